#include "tester/folder/inputs/sources.hpp"

namespace quod::tester {

namespace {

/// Beside a generator or a judge's tests, a statement that was only partly understood is not used.
bool has_trusted_format(const FolderProblem& folder) {
  const Parts& parts = folder.parts();
  return folder.formats().stated() != nullptr && !parts.interactor &&
         (folder.formats().is_read_in_full() || (parts.generators.empty() && !parts.has_all_tests));
}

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

bool can_use_seeds(const FolderProblem& folder) {
  const Parts& parts = folder.parts();
  if (!parts.can_judge_any_input()) {
    return false;
  }
  const bool may_guess = !parts.has_all_tests && !parts.tests.empty();
  return !parts.generators.empty() ||
         ((folder.formats().binds() || may_guess) && has_usable_model(folder));
}

InputSource format_inputs(const FolderProblem& folder) {
  const auto count = [&folder]() -> std::uint64_t {
    constexpr std::uint64_t runs = 500;
    const Parts& parts = folder.parts();
    if (!parts.can_judge_any_input() || (parts.generators.empty() && can_use_seeds(folder))) {
      return 0;
    }
    // A guess is safe to use where a validator has the last word.
    const bool may_guess = !parts.validators.empty() && !parts.interactor;
    return has_trusted_format(folder) || (may_guess && has_usable_model(folder)) ? runs : 0;
  };
  return {.count = count, .make = [&folder](std::uint64_t seed) {
            return format_test(folder, format::hunting_recipe(seed));
          }};
}

InputSource largest_inputs(const FolderProblem& folder) {
  // A judge's own tests are at the limits already.
  const bool is_wanted = has_trusted_format(folder) && !folder.parts().has_all_tests;
  return {
      .count = [is_wanted] { return is_wanted ? format::shapes.size() : 0; },
      .make =
          [&folder](std::uint64_t number) { return unjudged_test(folder, largest_recipe(number)); },
      .make_scaled =
          [&folder](std::uint64_t number, std::int64_t size) {
            format::Recipe recipe = largest_recipe(number);
            recipe.scale = size;
            return unjudged_test(folder, recipe);
          }};
}

InputSource inputs_of_all_scales(const FolderProblem& folder) {
  // Few, since a sanitized run takes some 20 ms to start.
  constexpr std::uint64_t small_inputs = 60;
  constexpr std::uint64_t stride = 15;
  return {.count = [] { return small_inputs + format::shapes.size(); },
          .make =
              [&folder](std::uint64_t number) {
                return unjudged_test(folder, number <= small_inputs
                                                 ? format::hunting_recipe(number * stride)
                                                 : largest_recipe(number - small_inputs));
              }};
}

}  // namespace quod::tester
