// What a FolderProblem does with the format of its inputs.
#include <algorithm>

#include "format/making/shrinking.hpp"
#include "quod/errors.hpp"
#include "tester/campaign/excerpt.hpp"
#include "tester/folder/folder_problem.hpp"
#include "tester/folder/text_shrinking.hpp"

namespace quod::tester {

void FolderProblem::read_format() {
  is_format_binding_ =
      !parts_.format_file.empty() || (parts_.generators.empty() && !parts_.has_all_tests);
  try {
    if (std::optional<InputModel> model = stated_model(parts_)) {
      stated_ = std::make_shared<const InputModel>(std::move(*model));
      parts_.format_file = parts_.format_file.empty() ? parts_.statement : parts_.format_file;
      std::ranges::copy(stated_->caveats(), std::back_inserter(parts_.notes));
    }
  } catch (const UsageError& error) {
    if (!parts_.format_file.empty()) {
      throw;
    }
    // A statement that merely lies in the folder must not stop a command that needs no format.
    statement_fault_ = error.what();
  }
}

std::shared_ptr<const InputModel> FolderProblem::guess(const std::string& further_example) const {
  // Enough that a property which all of them share is seldom chance. Chosen, not measured.
  constexpr std::uint64_t outputs = 60;
  constexpr std::size_t most_bytes = 200'000;
  std::vector<std::string> examples = stored_examples(parts_);
  std::string origin = counted(examples.size(), "sample");
  std::size_t bytes = 0;
  for (std::uint64_t seed = 1; seed <= outputs && bytes < most_bytes && !parts_.generators.empty();
       ++seed) {
    try {
      examples.push_back(run_generator(seed).file.front());
    } catch (const PartFailure&) {
      break;
    }
    bytes += examples.back().size();
    origin = "the generator's outputs";
  }
  examples.insert(examples.end(), further_example.empty() ? 0 : 1, further_example);
  std::optional<InputModel> model = guessed_model(std::move(examples), std::move(origin));
  return model ? std::make_shared<const InputModel>(std::move(*model)) : nullptr;
}

std::shared_ptr<const InputModel> FolderProblem::model() const {
  const std::scoped_lock lock{mutex_};
  if (!stated_ && !guessed_) {
    guessed_ = guess("");
  }
  return stated_ ? stated_ : *guessed_;
}

std::shared_ptr<const InputModel> FolderProblem::required_model() const {
  if (!statement_fault_.empty()) {
    throw UsageError{statement_fault_};
  }
  if (std::shared_ptr<const InputModel> found = model()) {
    return found;
  }
  throw UsageError{
      "the format of the input is not known, and no guess fits the samples: give --statement FILE "
      "or --gen PROGRAM"};
}

std::vector<std::string> FolderProblem::caveats() const {
  const std::scoped_lock lock{mutex_};
  std::vector<std::string> all = stated_ ? stated_->caveats() : std::vector<std::string>{};
  // A validator has the last word on what is valid.
  if (guessed_ && *guessed_ && parts_.validators.empty()) {
    std::ranges::copy((*guessed_)->caveats(), std::back_inserter(all));
  }
  return all;
}

format::MadeInput FolderProblem::made_input(format::Recipe recipe) const {
  constexpr int most_refusals = 30;
  const std::shared_ptr<const InputModel> known = required_model();
  for (int refusals = 1;; ++refusals) {
    format::MadeInput made;
    try {
      made = format::generate(known->format, recipe);
    } catch (const format::FormatError& error) {
      throw PartFailure{concat(known->origin, ':', error.what())};
    }
    const std::optional<std::string> refused = runner_.refusal(made.text, parts_.usual_arguments);
    if (!refused) {
      return made;
    }
    if (refusals == (recipe.fills_scale ? 3 : most_refusals)) {
      throw PartFailure{concat(
          "the format from ", known->origin, " lacks a constraint: ", counted(refusals, "input"),
          " in a row fit it, but ", *refused, quoted_block("Input", made.text))};
    }
    recipe.seed = Random{recipe.seed}.bits();
    recipe.scale = format::plus(recipe.scale, refusals % 5 == 0 ? 1 : 0);
  }
}

Test FolderProblem::made_test(const format::Recipe& recipe) const {
  format::MadeInput made = made_input(recipe);
  Test test = test_with_arguments(std::move(made.text));
  test.name =
      recipe.fills_scale ? "max" : concat("sizes up to ", format::spelled(made.largest_size));
  test.shape = format::shapes[static_cast<std::size_t>(recipe.shape)].name;
  test.is_at_limits = recipe.fills_scale;
  const auto digits = [](format::Integer value) {
    return static_cast<format::Integer>(format::spelled(value).size());
  };
  answer_in_time(test,
                 {std::min<format::Integer>(made.largest_size, 30) + digits(made.largest_size),
                  digits(made.largest_value), digits(made.largest_item)});
  return test;
}

void FolderProblem::answer_in_time(Test& test, const Load& load) const {
  std::unique_lock lock{mutex_};
  test.is_unjudged =
      !can_judge_any_input() || std::ranges::any_of(too_heavy_, [&](const Load& known) {
        return std::ranges::equal(known, load, std::less_equal{});
      });
  // Each wait teaches less than the last.
  const double seconds = std::max(0.5, 3.0 / static_cast<double>(1 + too_heavy_.size()));
  lock.unlock();
  if (test.is_unjudged || !parts_.reference || parts_.interactor) {
    return;
  }
  try {
    test.answer = runner_.answer(test, suite_, seconds,
                                 std::max(limits().memory_bytes, std::size_t{1} << 30U));
  } catch (const OutOfBudget&) {
    test.is_unjudged = true;
    lock.lock();
    too_heavy_.push_back(load);
  } catch (const PartFailure&) {
    // A brute force may run out of stack on a large input, and a guessed one may not be valid.
    constexpr std::size_t modest_input = 1000;
    if (stated_ && test.file[0].size() < modest_input && load[1] + load[2] < 6) {
      throw;
    }
    test.is_unjudged = true;
  }
}

void FolderProblem::answer_if_quick(Test& test) const {
  test.answer.reset();
  answer_in_time(test, {});
  test.answer = test.answer.value_or("");
}

void FolderProblem::simplify(const std::string& dataset, const Offer& is_taken) const {
  // An input's parts take some hundred bytes for each value.
  constexpr std::size_t largest = std::size_t{4} << 20U;
  std::string best = dataset;
  const Offer offer = [&](const std::string& text) {
    const bool taken = is_taken(text);
    best = taken ? text : best;
    return taken;
  };
  if (dataset.size() <= largest) {
    std::shared_ptr<const InputModel> known = model();
    if (!known || !known->fitted(dataset)) {
      const std::scoped_lock lock{mutex_};
      known = guessed_ && *guessed_ && (*guessed_)->fitted(dataset) ? *guessed_
                                                                    : *(guessed_ = guess(dataset));
    }
    if (const std::optional<std::string> fitted = known ? known->fitted(dataset) : std::nullopt) {
      format::simplify(known->format, *fitted, offer);
    }
  }
  // A guess can be too strict, and a validator makes blind edits safe.
  if (best == dataset && !parts_.validators.empty() && !(stated_ && is_format_binding_)) {
    simplify_text(dataset, is_taken);
  }
}

}  // namespace quod::tester
