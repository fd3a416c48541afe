#include <optional>

#include "catalog/decoded_source.hpp"
#include "catalog/judging.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/engine_options.hpp"
#include "cli/input_file.hpp"
#include "cli/supervisor.hpp"
#include "cli/testing/chosen_problem.hpp"
#include "platform/files.hpp"
#include "tester/documents/documents.hpp"

namespace quod::cli {
namespace {

Exit run_check(const Arguments& arguments) {
  const Entry& entry = arguments.problem();
  arguments.require_one_standard_input();
  const Options options = engine_options(entry, arguments);
  const Supervisor supervisor{arguments};
  InputFile input{arguments.text("INPUT")};
  InputFile output{arguments.text("OUTPUT")};
  std::optional<FileSource> answer;
  if (arguments.has("ANSWER")) {
    answer.emplace(arguments.text("ANSWER"));
  }
  DecodedSource saved_output{output, Folding::spacing};
  Mismatch mismatch;
  with_wrong_file_hint(entry, input, &output, [&] {
    mismatch = judge_output(entry, input, saved_output, answer ? &*answer : nullptr,
                            supervisor.budget(), warn, options);
  });
  print(mismatch ? concat("wrong answer: ", *mismatch, '\n') : "accepted\n");
  return mismatch ? Exit::rejected : Exit::success;
}

Exit check_folder(const Arguments& arguments) {
  arguments.require_one_standard_input();
  const std::string input = tester::read_text_file(arguments.text("INPUT"));
  std::string output;
  try {
    output = decoded_text(read_whole_file(arguments.text("OUTPUT")), Folding::line_ends);
  } catch (const UnreadableText& fault) {
    print(concat("wrong answer: ", fault.what(), '\n'));
    return Exit::rejected;
  }
  const auto answer = arguments.has("ANSWER")
                          ? std::optional{tester::read_text_file(arguments.text("ANSWER"))}
                          : std::nullopt;
  const OpenFolder folder{arguments, {"--time-limit"}};
  if (folder->parts().interactor) {
    throw UsageError{
        "the problem is interactive, so there is no output to check; `quod judge` runs a solution"};
  }
  const tester::Problem& problem = folder->problem();
  tester::Test test = problem.inputs->test_of({input});
  if (answer) {
    test.answer = answer;
  }
  if (!test.answer) {
    TextSource source{input, arguments.text("INPUT")};
    test.file = problem.validator->split(source);
    test.answer = problem.oracle->answer(test);
  }
  const std::optional<tester::Difference> difference =
      problem.checker->judge(test, output).difference;
  print(difference ? concat("wrong answer: ", difference->reason, '\n') : "accepted\n");
  return difference ? Exit::rejected : Exit::success;
}

}  // namespace

Command check_command() {
  using enum Parameter::Kind;
  return {.name = "check",
          .summary = "Judge anyone's output; any right answer passes",
          .parameters = with_part_parameters(with_engine_parameters(
              {any_problem_parameter,
               {required, "INPUT", "", "The input"},
               {required, "OUTPUT", "", "The output to judge; - is standard input"},
               {optional, "ANSWER", "", "A right output, to save solving the input"},
               time_limit_parameter,
               memory_limit_parameter,
               threads_parameter})),
          .examples =
              "  ./mine < examples/snake.txt | quod check snake examples/snake.txt -\n"
              "  oj test --judge-command 'quod check light'\n",
          .run = run_check,
          .run_on_folder = check_folder};
}

}  // namespace quod::cli
