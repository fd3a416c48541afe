#include "lab/folder/folder_problem.hpp"

#include <algorithm>

#include "catalog/decoded_source.hpp"
#include "core/text/lines.hpp"
#include "lab/documents/documents.hpp"
#include "lab/excerpt.hpp"
#include "lab/folder/comparison.hpp"
#include "lab/folder/text_shrinking.hpp"

namespace quod::lab {

namespace {

bool is_quick(const TestSource& test) {
  constexpr std::uintmax_t largest = 2048;  // Even a brute force can be expected to answer it.
  std::error_code absent;
  return test.is_sample ||
         (!test.generator &&
          (test.input_text ? test.input_text->size()
                           : std::filesystem::file_size(test.input_file, absent)) <= largest);
}

/// With single spaces, plain characters, and no blank line at either end.
std::string tidied_input(std::string_view text) {
  std::string tidy;
  const std::string plain = decoded_text(text);
  for (const std::string_view line : lines_of(plain)) {
    append_line(tidy, tokens_of(line));
  }
  tidy.erase(0, tidy.find_first_not_of('\n'));
  return tidy.substr(0, tidy.find_last_not_of('\n') + 1) + '\n';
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
  const bool generates = !parts_.generators.empty() && can_judge_any_input();
  suite_ = {.judge_tests =
                parts_.tests.size() + (generates && (!parts_.has_all_tests || parts_.tests.empty())
                                           ? generated_judge_tests
                                           : 0),
            .round_length = generates ? parts_.generators.size() : 0,
            .default_runs = default_runs,
            .validates_by_running = !parts_.validators.empty(),
            .input_file = parts_.input_file,
            .output_file = parts_.output_file};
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

std::string FolderProblem::valid_input(const TestSource& source, std::uint64_t seed) const {
  const Part& generator = *source.generator;
  std::string input = runner_.generate(generator, seed);
  const std::optional<std::string> refused = runner_.refusal(input, source.arguments);
  if (refused || (input.empty() && !parts_.has_all_tests)) {
    throw PartFailure{
        concat("the generator ", printable(generator.source.path.string()), ", when run as `",
               printable(generator_call(generator, seed)), "`, ",
               refused ? concat("made an input, but ", *refused, quoted_block("Input", input))
                       : "printed nothing")};
  }
  return input;
}

Test FolderProblem::suite_test(std::uint64_t number) const {
  if (number > parts_.tests.size()) {
    return generate(number - parts_.tests.size());
  }
  const TestSource& source = parts_.tests[number - 1];
  Test test{.file = {""},
            .answer = source.answer_text,
            .arguments = source.arguments,
            .name = source.name,
            .is_sample = source.is_sample};
  if (source.generator) {
    std::string key = generator_call(*source.generator, 0);
    for (const Part& validator : parts_.validators) {
      key += runner_.program("validator", validator).identity;
    }
    test.file[0] = remembered(runner_.program("generator", *source.generator), key,
                              [&] { return valid_input(source, 0); });
  } else {
    test.file[0] = source.input_text ? *source.input_text : read_text_file(source.input_file);
  }
  if (!source.answer_file.empty()) {
    test.answer = read_text_file(source.answer_file);
  } else if (!test.answer && parts_.reference && !parts_.interactor) {
    test.answer =
        remembered(runner_.program("reference", *parts_.reference),
                   concat("answer", joined(source.arguments.solution, " "), hash_of(test.file[0])),
                   [&] { return answer(test); });
  }
  return test;
}

Test FolderProblem::generate(std::uint64_t seed) const {
  TestSource source =
      parts_.generators.at((seed + parts_.generators.size() - 1) % parts_.generators.size());
  std::string input;
  try {
    input = valid_input(source, seed);
  } catch (const PartFailure&) {
    if (!source.seed_is_guessed) {
      throw;
    }
    source.generator->arguments.pop_back();
    input = valid_input(source, seed);
  }
  return {.file = {std::move(input)},
          .arguments = source.arguments,
          .name = generator_call(*source.generator, seed)};
}

// A generator takes no size, so this is the shortest of a few inputs. Their seeds are small, since
// many generators grow with the seed.
Test FolderProblem::generate(std::uint64_t seed, Size size) const {
  constexpr std::size_t large_input = 100'000;
  Random random{seed};
  Test shortest;
  for (int draws = size == Size::tiny ? 4 : 2; draws > 0 && suite_.round_length > 0; --draws) {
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
    if (source.has_answer() && !source.generator &&
        (source.input_text ? *source.input_text : read_text_file(source.input_file)) == input) {
      return suite_test(index + 1);
    }
  }
  return {.file = {input},
          .arguments = {.checker = parts_.tests.empty() ? std::vector<std::string>{}
                                                        : parts_.tests.back().arguments.checker}};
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
  return runner_.refusal(input, test_with_input(std::string{input}).arguments);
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
  return !runner_.refusal(dataset, arguments);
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

void FolderProblem::simplify(const std::string& dataset, const Offer& is_taken) const {
  if (!parts_.validators.empty() && can_judge_any_input()) {
    simplify_text(dataset, is_taken);
  }
}

}  // namespace quod::lab
