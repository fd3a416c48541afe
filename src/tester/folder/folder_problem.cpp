#include "tester/folder/folder_problem.hpp"

#include <algorithm>

#include "catalog/decoded_source.hpp"
#include "core/text/numbers.hpp"
#include "tester/campaign/excerpt.hpp"
#include "tester/folder/comparison.hpp"

namespace quod::tester {

namespace {

bool is_quick(const TestSource& test) {
  constexpr std::uintmax_t largest = 2048;  // Even a brute force can be expected to answer it.
  return test.is_sample || (!test.generator && test.stored_size() <= largest);
}

}  // namespace

FolderProblem::FolderProblem(Parts parts, Toolchain& toolchain)
    : parts_{std::move(parts)}, toolchain_{&toolchain}, runner_{parts_, toolchain} {
  // Chosen, not measured: a second or so with a compiled reference, and several with a Python one.
  constexpr std::uint64_t generated_judge_tests = 30;
  constexpr std::uint64_t default_runs = 1000;
  if (const std::size_t unjudged = std::erase_if(parts_.tests, [&](const TestSource& test) {
        return !test.has_answer() && !can_judge_any_input();
      })) {
    parts_.notes.push_back(
        concat(counted(unjudged, "test"), " left out, for want of an answer or a reference"));
  }
  read_format();
  const bool generates =
      (!parts_.generators.empty() || (stated_ && is_format_binding_)) && can_judge_any_input();
  const bool may_guess = can_judge_any_input() && !parts_.has_all_tests && !parts_.tests.empty();
  suite_ = {.judge_tests =
                parts_.tests.size() + (generates && (!parts_.has_all_tests || parts_.tests.empty())
                                           ? generated_judge_tests
                                           : 0),
            .round_length =
                generates || may_guess ? std::max<std::size_t>(parts_.generators.size(), 1) : 0,
            .default_runs = default_runs,
            .validates_by_running = !parts_.validators.empty(),
            .input_file = parts_.input_file,
            .output_file = parts_.output_file,
            .may_name_files =
                !parts_.has_all_tests && parts_.input_file.empty() && parts_.output_file.empty(),
            .output_limit_bytes = parts_.output_limit_bytes,
            .has_checker = parts_.checker.has_value()};
  for (std::uint64_t number = 1; number <= parts_.tests.size(); ++number) {
    (is_quick(parts_.tests[number - 1]) ? suite_.first_tests : suite_.last_tests).push_back(number);
  }
}

bool FolderProblem::can_judge_any_input() const {
  // The checkers of judges' layouts read the answer, but a user's own may need none.
  return parts_.reference || parts_.interactor ||
         (parts_.checker && parts_.layout == Parts{}.layout);
}

Limits FolderProblem::limits() const {
  constexpr std::size_t usual_memory = std::size_t{256} << 20U;
  return {.time = parts_.time_limit.value_or(Seconds{5}),
          .memory_bytes = parts_.memory_limit_bytes.value_or(usual_memory)};
}

std::string FolderProblem::remembered(const Program& maker, const std::string& key,
                                      const std::function<std::string()>& make) const {
  if (maker.language == nullptr || maker.language->compile.empty()) {
    return make();
  }
  std::optional<std::string> text = toolchain_->cache().load(maker.identity + key);
  if (!text) {
    text = make();
    toolchain_->cache().store(maker.identity + key, *text);
  }
  return std::move(*text);
}

Generated FolderProblem::valid_input(const TestSource& source, std::uint64_t seed) const {
  const Part& generator = *source.generator;
  Generated made = runner_.generate(generator, seed);
  const std::string& input = made.input;
  const std::optional<std::string> refused = refusal(input, source.arguments);
  if (refused || (input.empty() && !parts_.has_all_tests)) {
    throw PartFailure{
        concat("the generator ", printable(generator.source.path.string()), ", when run as `",
               printable(generator_call(generator, seed)), "`, ",
               refused ? concat("made an input, but ", *refused, quoted_block("Input", input))
                       : "printed nothing")};
  }
  return made;
}

Test FolderProblem::suite_test(std::uint64_t number) const {
  if (number > parts_.tests.size()) {
    return further_test(number - parts_.tests.size());
  }
  const TestSource& source = parts_.tests[number - 1];
  Test test{.file = {""},
            .answer = source.stored_answer(),
            .arguments = source.arguments,
            .name = source.name,
            .is_sample = source.is_sample};
  if (source.generator) {
    std::string key = "test " + generator_call(*source.generator, 0);
    for (const Part& validator : parts_.validators) {
      key += runner_.program("validator", validator).identity;
    }
    // The input's size, a sign for whether the generator wrote an answer too, and both texts.
    const std::string made = remembered(runner_.program("generator", *source.generator), key, [&] {
      const Generated both = valid_input(source, 0);
      return concat(both.input.size(), both.answer ? '+' : '-', both.input,
                    both.answer.value_or(""));
    });
    const std::size_t mark = made.find_first_of("+-");
    test.file[0] = made.substr(mark + 1, parse_number<std::size_t>(made.substr(0, mark)).value());
    if (!test.answer && made[mark] == '+') {
      test.answer = made.substr(mark + 1 + test.file[0].size());
    }
  } else {
    test.file[0] = source.stored_input();
  }
  if (!test.answer && parts_.reference && !parts_.interactor) {
    test.answer =
        remembered(runner_.program("reference", *parts_.reference),
                   concat("answer", joined(source.arguments.solution, " "), hash_of(test.file[0])),
                   [&] { return answer(test); });
  }
  return test;
}

Test FolderProblem::further_test(std::uint64_t number) const {
  if (!parts_.generators.empty()) {
    return run_generator(number);
  }
  // Each round of the judge's tests climbs through the scales of a hunt, and ends with each shape
  // at the limits.
  constexpr std::uint64_t round = 30;
  const std::uint64_t step = (number - 1) % round;
  format::Recipe recipe = format::hunting_recipe(2 * (step + 1) * (step + 1));
  recipe.seed = number;
  if (step + format::shapes.size() >= round) {
    try {
      return made_test({.seed = number,
                        .fills_scale = true,
                        .shape = static_cast<format::Shape>(round - 1 - step)});
    } catch (const PartFailure&) {  // NOLINT(bugprone-empty-catch): its largest input is too large.
    }
  }
  return made_test(recipe);
}

Test FolderProblem::generate(std::uint64_t seed) const {
  return parts_.generators.empty() ? made_test(format::hunting_recipe(seed)) : run_generator(seed);
}

Test FolderProblem::run_generator(std::uint64_t seed) const {
  TestSource source =
      parts_.generators.at((seed + parts_.generators.size() - 1) % parts_.generators.size());
  Generated made;
  try {
    made = valid_input(source, seed);
  } catch (const PartFailure&) {
    if (!source.seed_is_guessed) {
      throw;
    }
    source.generator->arguments.pop_back();
    made = valid_input(source, seed);
  }
  return {.file = {std::move(made.input)},
          .answer = std::move(made.answer),
          .arguments = source.arguments,
          .name = generator_call(*source.generator, seed)};
}

// A generator takes no size, so this is the shortest of a few inputs. Their seeds are small, since
// many generators grow with the seed.
Test FolderProblem::generate(std::uint64_t seed, Size size) const {
  constexpr std::size_t large_input = 100'000;
  Random random{seed};
  if ((parts_.generators.empty() || !random.one_in(3)) && statement_fault_.empty() && model()) {
    // Small values, since a brute force has all the time here.
    return test_with_arguments(
        made_input({.seed = seed,
                    .scale = size == Size::tiny ? random.between(2, 3) : random.between(4, 6),
                    .has_small_values = true})
            .text);
  }
  Test shortest;
  for (int draws = size == Size::tiny ? 4 : 2; draws > 0 && !parts_.generators.empty(); --draws) {
    Test test = generate(random.between<std::uint64_t>(1, size == Size::tiny ? 50 : 1000));
    draws = test.file[0].size() > large_input ? 0 : draws;
    if (shortest.file.empty() || test.file[0].size() < shortest.file[0].size()) {
      shortest = std::move(test);
    }
  }
  return shortest;
}

Test FolderProblem::test_with_input(const std::string& input) const {
  for (std::size_t index = 0; index < parts_.tests.size(); ++index) {
    const TestSource& source = parts_.tests[index];
    if (source.has_answer() && !source.generator && source.stored_input() == input) {
      return suite_test(index + 1);
    }
  }
  return test_with_arguments(input);
}

Test FolderProblem::test_with_arguments(std::string input) const {
  return {.file = {std::move(input)}, .arguments = parts_.usual_arguments};
}

void FolderProblem::check_reference() const {
  for (const std::uint64_t number : suite_.first_tests) {
    if (!parts_.reference || parts_.interactor || !parts_.tests[number - 1].has_answer()) {
      continue;
    }
    const Test test = suite_test(number);
    if (const std::optional<Difference> difference = judge(test, answer(test))) {
      throw PartFailure{concat("the reference ", printable(parts_.reference->source.path.string()),
                               " is wrong on ", printable(test.name), ": ", difference->reason,
                               "\nIf several outputs are right, give --checker or --tolerance.")};
    }
  }
}

std::optional<std::string> FolderProblem::refusal(std::string_view input) const {
  return refusal(input, test_with_input(std::string{input}).arguments);
}

std::optional<std::string> FolderProblem::refusal(std::string_view input,
                                                  const TestArguments& arguments) const {
  if (stated_ && is_format_binding_ && !stated_->fitted(input)) {
    return concat("it does not fit ", stated_->origin, ", at ",
                  stated_->violation(tidied_input(input, true)).value_or(""));
  }
  return runner_.refusal(input, arguments);
}

TestFile FolderProblem::split(ByteSource& input) const {
  std::string text = decoded_text(read_all(input), Folding::line_ends);
  text += text.empty() || text.ends_with('\n') ? "" : "\n";
  if (const std::optional<std::string> refused = refusal(text)) {
    text = tidied_input(text);
    if (refusal(text)) {
      throw UsageError{concat(printable(input.name()), " is no valid input: ", *refused)};
    }
  }
  return {text};
}

bool FolderProblem::validate(const std::string& dataset, const TestArguments& arguments) const {
  return !refusal(dataset, arguments);
}

std::string FolderProblem::answer(const Test& test) const {
  if (!can_judge_any_input()) {
    throw PartFailure{"there is no reference to answer that input: give --brute PROGRAM"};
  }
  return parts_.reference && (!parts_.interactor || parts_.checker) ? runner_.answer(test, suite_)
                                                                    : "";
}

std::optional<Difference> FolderProblem::judge(const Test& test, std::string_view output) const {
  if (parts_.checker) {
    return runner_.check(test, output);
  }
  return compare_outputs(
      output, *test.answer,
      parts_.has_icpc_comparison ? icpc_comparison(test.arguments.checker) : parts_.comparison);
}

std::optional<InteractiveRun> FolderProblem::interact(const Test& test, const RunRequest& solution,
                                                      const CancelTest& is_cancelled) const {
  return parts_.interactor ? std::optional{runner_.interact(test, solution, is_cancelled)}
                           : std::nullopt;
}

}  // namespace quod::tester
