#include <algorithm>
#include <array>

#include "tester/folder/inputs/sources.hpp"

namespace quod::tester {

namespace {

bool has_usable_model(const FolderProblem& folder) {
  return folder.formats().statement_fault().empty() && folder.formats().model();
}

format::Recipe largest_recipe(std::uint64_t number) {
  return {.seed = number,
          .fills_scale = true,
          .shape = static_cast<format::Shape>((number - 1) % format::shapes.size())};
}

Test unjudged_test(const FolderProblem& folder, const format::Recipe& recipe) {
  Test test = folder.formats().make(recipe);
  test.is_unjudged = true;
  return test;
}

/// The source's inputs at other scales tell how the time grows.
InputSource scalable(const FolderProblem& folder, std::uint64_t count,
                     const std::function<format::Recipe(std::uint64_t)>& recipe_of) {
  return {.count = [&folder, count] { return has_trusted_format(folder) ? count : 0; },
          .make = [&folder, recipe_of](
                      std::uint64_t number) { return format_test(folder, recipe_of(number)); },
          .make_scaled =
              [&folder, recipe_of](std::uint64_t number, std::int64_t size) {
                format::Recipe recipe = recipe_of(number);
                recipe.scale = size;
                return unjudged_test(folder, recipe);
              }};
}

/// An invalid test would be a free mark, so it draws again.
Test valid_test(const FolderProblem& folder, format::Recipe recipe) {
  constexpr int most_draws = 5;
  Test test = format_test(folder, recipe);
  for (int draws = 1; draws < most_draws && test.is_invalid; ++draws) {
    recipe.seed = Random{recipe.seed}.bits();
    test = format_test(folder, recipe);
  }
  return test;
}

}  // namespace

Test format_test(const FolderProblem& folder, const format::Recipe& recipe) {
  Test test = folder.formats().make(recipe);
  folder.problem().oracle->answer_if_quick(test);
  return test;
}

// Each round climbs through the scales of a hunt, and ends with each shape at the limits.
Test format_judge_test(const FolderProblem& folder, std::uint64_t number) {
  const std::uint64_t step = (number - 1) % generated_judge_tests;
  if (const std::uint64_t left = generated_judge_tests - 1 - step; left < format::shapes.size()) {
    try {
      return valid_test(
          folder, {.seed = number, .fills_scale = true, .shape = static_cast<format::Shape>(left)});
    } catch (const PartFailure&) {  // NOLINT(bugprone-empty-catch): its largest input is too large.
    }
  }
  format::Recipe recipe = format::hunting_recipe(2 * (step + 1) * (step + 1));
  recipe.seed = number;
  return valid_test(folder, recipe);
}

// Beside a generator or a judge's tests, a statement that was only partly understood is used only
// if a validator has the last word.
bool has_trusted_format(const FolderProblem& folder) {
  const Parts& parts = folder.parts();
  return folder.formats().stated() != nullptr && !parts.interactor &&
         (folder.formats().is_read_in_full() || !parts.validators.empty() ||
          (parts.generators.empty() && !parts.has_secret_tests()));
}

bool can_make_inputs(const FolderProblem& folder) {
  const Parts& parts = folder.parts();
  // A guess is safe to use where a validator has the last word.
  const bool may_guess = !parts.validators.empty() ||
                         (folder.formats().stated() == nullptr && !parts.has_secret_tests());
  return has_trusted_format(folder) || (may_guess && !parts.interactor &&
                                        parts.can_judge_any_input() && has_usable_model(folder));
}

bool can_use_seeds(const FolderProblem& folder) {
  const Parts& parts = folder.parts();
  // With no reference, a judge's tests say more than crashes on others could.
  if (!parts.can_judge_any_input() && parts.has_all_tests) {
    return false;
  }
  const bool may_guess =
      !parts.has_all_tests && !parts.tests.empty() && parts.can_judge_any_input();
  return !parts.generators.empty() ||
         ((folder.formats().binds() || may_guess) && has_usable_model(folder));
}

InputSource format_inputs(const FolderProblem& folder) {
  const auto count = [&folder]() -> std::uint64_t {
    constexpr std::uint64_t runs = 1000;
    const Parts& parts = folder.parts();
    const bool is_in_seeds = parts.generators.empty() && can_use_seeds(folder);
    const bool is_mere_guess = folder.formats().stated() == nullptr && parts.validators.empty();
    return !is_in_seeds && (!is_mere_guess || parts.generators.empty()) && can_make_inputs(folder)
               ? runs
               : 0;
  };
  return {.count = count, .make = [&folder](std::uint64_t seed) {
            return format_test(folder, format::hunting_recipe(seed));
          }};
}

InputSource growing_inputs(const FolderProblem& folder) {
  // Each scale gets fewer inputs than the one before, since they take longer.
  static constexpr auto last_numbers = std::to_array<std::pair<std::uint64_t, int>>(
      {{40, 100}, {64, 300}, {80, 1000}, {88, 3000}, {96, 10'000}});
  return scalable(folder, last_numbers.back().first, [](std::uint64_t number) {
    format::Recipe recipe = largest_recipe(number);
    recipe.scale = std::ranges::lower_bound(last_numbers, number, {}, [](const auto& step) {
                     return step.first;
                   })->second;
    recipe.varies_sizes = true;
    return recipe;
  });
}

InputSource largest_inputs(const FolderProblem& folder) {
  return scalable(folder, format::shapes.size(), largest_recipe);
}

InputSource varied_large_inputs(const FolderProblem& folder) {
  return scalable(folder, 3 * format::shapes.size(), [](std::uint64_t number) {
    // Paths and stars tell most here, so they come often.
    using enum format::Shape;
    static constexpr std::array shapes{sorted,   random, highest, sorted,
                                       reversed, equal,  sorted,  caterpillar};
    return format::Recipe{.seed = number,
                          .fills_scale = true,
                          .shape = shapes[(number - 1) % shapes.size()],
                          .varies_sizes = true};
  });
}

InputSource inputs_of_all_scales(const FolderProblem& folder) {
  // Few, since a sanitized run takes some 20 ms to start.
  constexpr std::uint64_t small_inputs = 60;
  constexpr std::uint64_t stride = 15;
  const auto count = [&folder]() -> std::uint64_t {
    if (has_trusted_format(folder)) {
      return small_inputs + format::shapes.size();
    }
    return can_use_seeds(folder) && !folder.parts().can_judge_any_input() ? small_inputs : 0;
  };
  return {.count = count, .make = [&folder](std::uint64_t number) {
            if (!has_trusted_format(folder)) {
              return generated_test(folder, number);
            }
            return unjudged_test(folder, number <= small_inputs
                                             ? format::hunting_recipe(number * stride)
                                             : largest_recipe(number - small_inputs));
          }};
}

}  // namespace quod::tester
