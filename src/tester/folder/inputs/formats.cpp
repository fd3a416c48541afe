#include "tester/folder/inputs/formats.hpp"

#include <algorithm>

#include "core/text/numbers.hpp"
#include "core/text/tokens.hpp"
#include "tester/spec/notation/notation.hpp"
#include "tester/tree/edits.hpp"

namespace quod::tester {

namespace {

format::MadeInput drawn_input(const InputModel& model, const format::Recipe& recipe) {
  try {
    return format::generate(model.format, recipe);
  } catch (const format::FormatError& error) {
    throw PartFailure{concat(model.origin, ':', error.what())};
  }
}

void fill_with_made(Test& test, format::MadeInput made) {
  test.file.push_back(std::move(made.text));
  test.name = concat("sizes up to ", format::spelled(made.largest_size));
  test.extent = {.largest_size = static_cast<std::int64_t>(
                     std::min<format::Integer>(made.largest_size, INT32_MAX)),
                 .size_name = std::move(made.size_name),
                 .value_digits = format::spelled(made.largest_value).size(),
                 .item_digits = format::spelled(made.largest_item).size()};
}

void fill_with_drawn(Test& test, format::MadeInput made, const format::Recipe& recipe) {
  fill_with_made(test, std::move(made));
  test.shape = format::shapes[static_cast<std::size_t>(recipe.shape)].name;
  test.is_at_limits = recipe.fills_scale && recipe.scale == format::unbounded;
  if (test.is_at_limits) {
    test.name = "max";
  }
}

/// Its variables are not known, so its tokens stand for them.
void fill_with_grown(Test& test, std::string input) {
  for (const std::string_view token : tokens_of(input)) {
    ++test.extent.largest_size;
    test.extent.value_digits = std::max(test.extent.value_digits, token.size());
  }
  test.extent.item_digits = test.extent.value_digits;
  test.file.push_back(std::move(input));
  test.name = "grown from an accepted input";
}

}  // namespace

Formats::Formats(Parts& parts, PartRunner& runner, Generate generate)
    : parts_{&parts},
      runner_{&runner},
      generate_{std::move(generate)},
      is_binding_{!parts.format_file.empty() ||
                  (parts.generators.empty() && !parts.has_all_tests)} {
  try {
    if (std::optional<InputModel> model = stated_model(parts)) {
      stated_ = std::make_shared<const InputModel>(std::move(*model));
      if (parts.format_file.empty()) {
        parts.format_file = parts.statement;
      }
    }
  } catch (const UsageError& error) {
    if (!parts.format_file.empty()) {
      throw;
    }
    // A statement that merely lies in the folder must not stop a command that needs no format.
    statement_fault_ = error.what();
    parts.notes.push_back(concat("the statement gives no usable format: ",
                                 statement_fault_.substr(0, statement_fault_.find('\n'))));
  }
}

std::shared_ptr<const InputModel> Formats::guess(const std::string& further_example) const {
  // Enough that a property which all of them share is seldom chance.
  constexpr std::uint64_t outputs = 60;
  constexpr std::size_t most_bytes = 200'000;
  std::vector<std::string> examples = stored_examples(*parts_);
  std::string origin = counted(examples.size(), "sample");
  std::size_t bytes = 0;
  for (std::uint64_t seed = 1; seed <= outputs && bytes < most_bytes && !parts_->generators.empty();
       ++seed) {
    try {
      examples.push_back(generate_(seed));
    } catch (const PartFailure&) {
      break;
    }
    bytes += examples.back().size();
    origin = "the generator's outputs";
  }
  if (!further_example.empty()) {
    examples.push_back(further_example);
  }
  // What a generator makes is valid, and a shrunk input must not stray from that, unless a
  // validator has the last word.
  const format::Reach reach = parts_->generators.empty() || !parts_->validators.empty()
                                  ? format::Reach::wider
                                  : format::Reach::seen;
  std::optional<InputModel> model = guessed_model(std::move(examples), origin, reach);
  if (!model && !further_example.empty()) {
    model = loose_model(further_example, std::move(origin));
  }
  if (model && !parts_->generators.empty()) {
    model->source = FormatSource::generator;
  }
  return model ? std::make_shared<const InputModel>(std::move(*model)) : nullptr;
}

std::shared_ptr<const InputModel> Formats::model() const {
  const std::scoped_lock lock{guessing_};
  if (!stated_ && !guessed_) {
    guessed_ = guess("");
  }
  return stated_ ? stated_ : *guessed_;
}

std::shared_ptr<const InputModel> Formats::required_model() const {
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

std::vector<std::string> Formats::caveats() const {
  const std::scoped_lock lock{guessing_};
  std::vector<std::string> all = stated_ ? stated_->caveats() : std::vector<std::string>{};
  // A validator has the last word on what is valid.
  if (guessed_ && *guessed_ && parts_->validators.empty()) {
    std::ranges::copy((*guessed_)->caveats(), std::back_inserter(all));
  }
  return all;
}

bool Formats::is_read_in_full() const {
  return stated_ && stated_->not_understood.empty();
}

Origin Formats::origin() const {
  if (!parts_->validators.empty()) {
    return Origin::validator;
  }
  if (!stated_) {
    return Origin::guess;
  }
  return is_read_in_full() ? Origin::stated_format : Origin::partly_read_statement;
}

const InputPool& Formats::pool(const std::shared_ptr<const InputModel>& known) const {
  // Spread over the scales that any brute force can answer.
  constexpr std::uint64_t draws = 40;
  constexpr std::uint64_t stride = 7;
  const std::scoped_lock lock{pooling_};
  if (pool_) {
    return *pool_;
  }
  std::vector<std::string> candidates;
  for (const std::string& example : stored_examples(*parts_)) {
    if (std::optional<std::string> fitted = known->fitted(example)) {
      candidates.push_back(std::move(*fitted));
    }
  }
  for (std::uint64_t draw = 1; draw <= draws; ++draw) {
    candidates.push_back(drawn_input(*known, format::hunting_recipe(draw * stride)).text);
  }
  return pool_.emplace(
      candidates,
      [known](const std::string& input, std::uint64_t seed) -> std::optional<std::string> {
        const std::optional<format::MadeInput> made = mutated(known->format, input, seed);
        return made ? std::optional{made->text} : std::nullopt;
      },
      [this](const std::string& input) {
        return !runner_->refusal(input, parts_->usual_arguments);
      });
}

Test Formats::make(const format::Recipe& recipe) const {
  constexpr int draws_before_growing = 5;
  constexpr int draws_at_one_scale = 5;
  constexpr int small_scale = 6;
  const int most_draws = recipe.fills_scale ? 3 : 30;
  const std::shared_ptr<const InputModel> known = required_model();
  Test test{.file = {}, .origin = origin(), .arguments = parts_->usual_arguments};
  format::Recipe next = recipe;
  for (int draws = 1;; ++draws) {
    format::MadeInput made = drawn_input(*known, next);
    const std::optional<std::string> refused = runner_->refusal(made.text, test.arguments);
    if (!refused) {
      fill_with_drawn(test, std::move(made), recipe);
      return test;
    }
    if (draws == most_draws) {
      throw PartFailure{concat(
          "the format from ", known->origin, " lacks a constraint: ", counted(draws, "input"),
          " in a row fit it, but ", *refused, quoted_block("Input", made.text))};
    }
    if (draws == draws_before_growing && !pool(known).empty()) {
      fill_with_grown(test, pool(known).grow(next.seed, recipe.scale <= small_scale));
      return test;
    }
    next.seed = Random{next.seed}.bits();
    if (draws % draws_at_one_scale == 0) {
      next.scale = format::plus(next.scale, 1);
    }
  }
}

Test Formats::test_of(format::MadeInput made) const {
  Test test{.file = {}, .origin = origin(), .arguments = parts_->usual_arguments};
  if (!runner_->refusal(made.text, test.arguments)) {
    fill_with_made(test, std::move(made));
  }
  return test;
}

Test Formats::test_by(
    const std::function<std::optional<format::MadeInput>(const format::Schema&)>& make) const {
  std::optional<format::MadeInput> made;
  try {
    made = make(required_model()->format);
  } catch (const format::FormatError&) {  // NOLINT(bugprone-empty-catch): it would be huge.
  }
  return made ? test_of(std::move(*made)) : Test{};
}

void Formats::simplify(const std::string& input, const Validator::Offer& is_taken) const {
  // An input's parts take some hundred bytes for each value.
  constexpr std::size_t largest = std::size_t{4} << 20U;
  if (input.size() > largest) {
    return;
  }
  std::shared_ptr<const InputModel> known = model();
  if (!known || !known->fitted(input)) {
    const std::scoped_lock lock{guessing_};
    if (!guessed_ || !*guessed_ || !(*guessed_)->fitted(input)) {
      guessed_ = guess(input);
    }
    known = *guessed_;
  }
  if (const std::optional<std::string> fitted = known ? known->fitted(input) : std::nullopt) {
    format::simplify(known->format, *fitted, is_taken);
  }
}

std::string notation_of(const InputModel& model) {
  return to_text(model.format.spec);
}

}  // namespace quod::tester
