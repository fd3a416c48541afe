// Inputs that are not drawn blindly: the smallest, attacks, and variants of others.
#include <algorithm>
#include <set>

#include "core/text/numbers.hpp"
#include "tester/folder/inputs/sources.hpp"
#include "tester/statement/text/pattern.hpp"
#include "tester/tree/attacks.hpp"
#include "tester/tree/edits.hpp"
#include "tester/tree/enumeration.hpp"

namespace quod::tester {

namespace {

using Constants = std::vector<std::int64_t>;

format::Integer value_of(const format::Match& literal) {
  constexpr int hexadecimal = 16;
  constexpr format::Integer largest_exponent = 62;
  const auto number = [&](std::size_t group) {
    return format::read_number(literal.groups[group]).value_or(0);
  };
  if (!literal.groups[1].empty()) {
    return std::stoull(literal.groups[1], nullptr, hexadecimal);
  }
  const std::string& sign = literal.groups[3];
  const format::Integer exponent = std::min(number(4), largest_exponent);
  format::Integer value = number(2);
  if (sign == "**") {
    value = format::power(value, exponent);
  } else if (!sign.empty()) {
    value = format::times(value, format::power(sign == "<<" ? 2 : 10, exponent));
  }
  return literal.groups[5] == "-" ? value - number(6) : format::plus(value, number(6));
}

/// Such as `1e9+7`, `1<<17`, `10**18` and `0x3f3f3f3f`, if some value of the input can be as large.
Constants constants_in(const std::string& sources, const format::Schema& schema) {
  constexpr format::Integer least = 10;
  format::Integer most = 0;
  for (const format::Variable& variable : schema.variables) {
    most = std::max({most, variable.range.most, -variable.range.least});
  }
  std::set<std::int64_t> found;
  for (
      const format::Match& literal : format::find_all(
          sources,
          R"(\b(?:0[xX]([\da-fA-F]{1,16})|(\d{1,19})[uUlL]*(?: *([eE]|<<|\*\*) *(\d{1,2})\)?(?: *([-+]) *(\d{1,3})\b)?)?))")) {
    const format::Integer value = value_of(literal);
    if (value >= least && value <= std::min<format::Integer>(most, INT64_MAX)) {
      found.insert(static_cast<std::int64_t>(value));
    }
  }
  return {found.begin(), found.end()};
}

std::string with_reference_text(const FolderProblem& folder, std::string_view solution) {
  const std::optional<Part>& reference = folder.parts().reference;
  return concat(solution, '\n', reference ? text_of_source(reference->source.path) : "");
}

/// One input gets one or two, so that its values meet each other.
Constants some_of(const Constants& all, Random& random) {
  Constants some;
  while (!all.empty() && some.size() < 2 && random.one_in(2)) {
    some.push_back(random.pick(all));
  }
  return some;
}

Test answered(const FolderProblem& folder, Test test) {
  if (!test.file.empty()) {
    folder.problem().oracle->answer_if_quick(test);
  }
  return test;
}

}  // namespace

InputSource smallest_inputs(const FolderProblem& folder) {
  constexpr std::size_t most = 400;
  const auto inputs = std::make_shared<std::vector<format::MadeInput>>();
  return {.count =
              [&folder, inputs] {
                if (can_make_inputs(folder)) {
                  *inputs = format::smallest_inputs(folder.formats().model()->format, most);
                }
                return inputs->size();
              },
          .make =
              [&folder, inputs](std::uint64_t number) {
                return answered(folder, folder.formats().test_of(inputs->at(number - 1)));
              }};
}

InputSource attack_inputs(const FolderProblem& folder, std::string_view solution) {
  std::vector<format::Attack> attacks;
  std::ranges::copy_if(
      format::attacks(), std::back_inserter(attacks),
      [&](const format::Attack& attack) { return format::has(solution, attack.sign); });
  return {
      .count = [&folder, count = attacks.size()] { return has_trusted_format(folder) ? count : 0; },
      .make =
          [&folder, attacks](std::uint64_t number) {
            const format::Attack& attack = attacks.at(number - 1);
            Test test = folder.formats().test_by(
                [&](const format::Schema& schema) { return attack_input(schema, attack); });
            test.note = concat(attack.aim, ' ', attack.cure);
            return answered(folder, std::move(test));
          }};
}

InputSource varied_inputs(const FolderProblem& folder, std::string_view solution) {
  constexpr std::uint64_t most_rounds = 20'000;
  constexpr std::uint64_t seeds_of_small_scales = 900;
  const auto constants = std::make_shared<Constants>();
  const auto count = [&folder, constants, text = std::string{solution}]() -> std::uint64_t {
    if (!can_make_inputs(folder)) {
      return 0;
    }
    *constants = constants_in(with_reference_text(folder, text), folder.formats().model()->format);
    return most_rounds;
  };
  const auto make = [&folder, constants](std::uint64_t number) {
    const std::vector<TestSource>& tests = folder.parts().tests;
    if (number <= tests.size() && tests[number - 1].is_quick()) {
      return stored_test(folder, tests[number - 1]);
    }
    Random random{number, 3};
    if (!folder.parts().generators.empty() && random.one_in(2)) {
      return short_generated_test(folder, random, Size::small);
    }
    const Constants some = some_of(*constants, random);
    format::Recipe recipe = format::hunting_recipe(random.below(seeds_of_small_scales));
    recipe.seed = random.bits();
    recipe.constants = some;
    return folder.formats().make(recipe);
  };
  const auto vary = [&folder, constants](const Test& parent, std::uint64_t number) {
    Random random{number, 4};
    const Constants some = some_of(*constants, random);
    const std::string input = folder.formats().model()->fitted(parent.file.front()).value_or("");
    return folder.formats().test_by(
        [&](const format::Schema& schema) { return mutated(schema, input, number, some); });
  };
  const auto enlarge = [&folder](const Test& small, std::uint64_t number) {
    if (!has_trusted_format(folder)) {
      return Test{};
    }
    const auto way = number == 1 ? format::Enlarging::stretch : format::Enlarging::repeat;
    Test test = folder.formats().test_by(
        [&](const format::Schema& schema) { return enlarged(schema, small.file.front(), way); });
    return answered(folder, std::move(test));
  };
  return {.count = count, .make = make, .vary = vary, .enlarge = enlarge};
}

InputSource inputs_with_cases(const FolderProblem& folder) {
  constexpr std::uint64_t runs = 150;
  const auto split = [&folder](const Test& test) {
    return folder.problem().inputs->cases_of(test);
  };
  const auto count = [&folder, split]() -> std::uint64_t {
    const Parts& parts = folder.parts();
    if (parts.can_judge_any_input() || folder.formats().stated() == nullptr ||
        !can_make_inputs(folder)) {
      return 0;
    }
    // What a statement calls cases may depend on each other, unless a sample can show otherwise.
    const bool is_sure = folder.formats().stated()->source == FormatSource::format ||
                         std::ranges::any_of(parts.tests, [&](const TestSource& test) {
                           return test.is_quick() && split(stored_test(folder, test)).size() > 1;
                         });
    return is_sure ? runs : 0;
  };
  const auto make = [&folder, split](std::uint64_t number) {
    format::Recipe recipe = format::hunting_recipe(2 * number);
    recipe.shape = format::Shape::many_cases;
    recipe.scale = std::max<format::Integer>(recipe.scale, 2);
    Test test = folder.formats().make(recipe);
    return split(test).size() > 1 ? test : Test{};
  };
  return {.count = count, .make = make};
}

}  // namespace quod::tester
