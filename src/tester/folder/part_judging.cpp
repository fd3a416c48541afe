// How a PartRunner calls the checker and the interactor.
#include <array>

#include "core/text/numbers.hpp"
#include "core/text/tokens.hpp"
#include "platform/running/interaction.hpp"
#include "tester/folder/comparison.hpp"
#include "tester/folder/part_runner.hpp"

namespace quod::tester {

namespace {

constexpr int icpc_rejects = 43;
constexpr int testlib_fails = 3;
constexpr int testlib_gives_points = 7;

/// Whether a testlib checker gave full marks; empty if it gave a plain verdict. `_pc(N)` exits with
/// N, which may be 0.
std::optional<bool> gives_full_marks(const ProcessRun& run, const TestArguments& arguments) {
  const std::string said = last_line(run.error_tail);
  if (run.end.ending == Ending::exited && said.starts_with("partially correct")) {
    return false;
  }
  if (!run.exited_with(testlib_gives_points) || !said.starts_with("points ")) {
    return std::nullopt;
  }
  const std::optional<double> points = parse_real(tokens_of(said).at(1));
  if (points <= 0 && arguments.points != 0) {
    return false;
  }
  if (!arguments.points) {
    throw PartFailure{concat("the checker says ", in_quotes(said),
                             ", but nothing says how many points the test is worth")};
  }
  constexpr double rounding = 1e-9;
  return points >= *arguments.points - rounding;
}

Award award_in(const ProcessRun& run, const Part& judge) {
  const auto number_after = [&](const std::string& text,
                                std::size_t words) -> std::optional<double> {
    const std::vector<std::string_view> tokens = tokens_of(text);
    return words < tokens.size() ? parse_real(tokens[words]) : std::nullopt;
  };
  if (judge.convention == Convention::icpc && run.exited_with(icpc_accepts)) {
    return {.points = number_after(run.file_or("score.txt", ""), 0),
            .share = number_after(run.file_or("score_multiplier.txt", ""), 0)};
  }
  if (judge.convention == Convention::testlib && run.exited_with(testlib_gives_points)) {
    return {.points = number_after(last_line(run.error_tail), 1)};
  }
  return {};
}

}  // namespace

RunRequest PartRunner::judging_request(std::string_view role, const Part& part, const Test& test,
                                       std::string_view output) {
  const bool interacts = role == "interactor";
  std::vector<std::string> words{"input", "output"};
  if (part.convention == Convention::icpc) {
    words = {"input", "answer", "./"};
    words.insert(words.end(), test.arguments.checker.begin(), test.arguments.checker.end());
  } else if (part.convention == Convention::testlib &&
             (!interacts || (parts_->has_all_tests && test.answer))) {
    words.emplace_back("answer");
  }
  RunRequest call = request(role, part, part.convention == Convention::icpc ? output : "", words);
  call.files = {{"input", test.file.front()},
                {"answer", test.answer ? *test.answer : std::string_view{}}};
  if (part.convention == Convention::icpc) {
    call.result_files = {"judgemessage.txt", "score.txt", "score_multiplier.txt"};
  } else if (interacts) {
    call.result_files = {"output"};
  } else {
    call.files.push_back({"output", output});
  }
  return call;
}

std::optional<Difference> PartRunner::verdict_of(std::string_view role, const Part& part,
                                                 const ProcessRun& run, const Test& test) const {
  const bool is_icpc = part.convention == Convention::icpc;
  const std::optional<bool> full_marks =
      is_icpc ? std::nullopt : gives_full_marks(run, test.arguments);
  if (full_marks.value_or(run.exited_with(is_icpc ? icpc_accepts : 0))) {
    return std::nullopt;
  }
  const std::string exception = uncaught_exception(run);
  // An interactor that reads a solution's last line, and finds none, is no more at fault than one
  // that tests for it.
  const bool met_the_end = role == "interactor" && exception == "EOFError";
  const bool rejects = is_icpc
                           ? run.exited_with(icpc_rejects)
                           : full_marks.has_value() || failed_an_assertion(run) || met_the_end ||
                                 (run.end.ending == Ending::exited &&
                                  run.end.code != testlib_fails && exception.empty());
  if (!rejects) {
    blame(part_name(role, part), run, limits(), quoted_block("Input", test.file.front()));
  }
  std::string said = last_line(run.file_or("judgemessage.txt", run.error_tail));
  if (said.empty()) {
    said = last_line(run.output);
  }
  said.erase(said.find_last_not_of('.') + 1);
  if (constexpr std::string_view verdict = "wrong answer "; said.starts_with(verdict)) {
    said.erase(0, verdict.size());
  }
  return Difference{said.empty() ? concat("the ", role, " rejects it")
                                 : concat("the ", role, " says: ", said)};
}

Judgement PartRunner::run_checker(const Test& test, std::string_view output) {
  const Part& checker = *parts_->checker;
  RunRequest call = judging_request("checker", checker, test, output);
  std::array<std::string, 2> trimmed;
  if (parts_->trims_outputs) {
    trimmed = {without_end_blanks(test.answer.value_or("")), without_end_blanks(output)};
    call.files = {{"input", test.file.front()}, {"answer", trimmed[0]}, {"output", trimmed[1]}};
  }
  const ProcessRun run = toolchain_->launchers().run(call);
  try {
    return {verdict_of("checker", checker, run, test), award_in(run, checker)};
  } catch (const PartFailure& fault) {
    throw PartFailure{fault.what() + quoted_block("The output that it was judging", output)};
  }
}

void PartRunner::prove_checker(const Test& test) {
  // A right output may be empty, or have more text after it, but not both.
  for (const std::string_view wrong : {"#@! no right output looks like this -987654321987\n", ""}) {
    try {
      if (run_checker(test, wrong).difference) {
        return;
      }
    } catch (const PartFailure&) {
      return;  // A checker that breaks down on nonsense does not accept it.
    }
  }
  throw PartFailure{concat(part_name("checker", *parts_->checker),
                           " accepts both nonsense and an empty output, so it cannot tell right "
                           "from wrong. If it is no checker, rename it",
                           quoted_block("Input", test.file.front()))};
}

Judgement PartRunner::check(const Test& test, std::string_view output) {
  Judgement judgement = run_checker(test, output);
  const std::optional<Difference>& difference = judgement.difference;
  if (!difference && !is_checker_proved_) {
    prove_checker(test);
    is_checker_proved_ = true;
  }
  // A checker that rejects everything must not accuse the solution. In a judge's package, though,
  // an answer file need not be an output.
  if (difference && !parts_->has_all_tests && !test.answer->empty()) {
    if (const std::optional<Difference> own =
            output == test.answer ? difference : run_checker(test, *test.answer).difference) {
      throw PartFailure{concat(
          part_name("checker", *parts_->checker),
          " rejects the right output too, so it or that output is wrong: ", own->reason,
          quoted_block("Input", test.file.front()), quoted_block("Right output", *test.answer))};
    }
  }
  return judgement;
}

InteractiveRun PartRunner::interact(const Test& test, RunRequest solution,
                                    const CancelTest& is_cancelled) {
  const Part& interactor = *parts_->interactor;
  solution.input = "";
  solution.limits.output_bytes = limits().output_bytes;
  Interaction exchange = quod::interact(
      toolchain_->launchers(), solution, judging_request("interactor", interactor, test, ""),
      interactor.convention == Convention::icpc ? icpc_accepts : 0, is_cancelled);
  InteractiveRun run{.solution = std::move(exchange.solution),
                     .transcript = std::move(exchange.transcript)};
  const Ending ending = exchange.interactor.end.ending;
  const bool hangs = ending == Ending::cpu_limit || ending == Ending::wall_limit;
  // What an interactor does after a solution has failed says nothing, unless it never ends.
  if (ending == Ending::cancelled ||
      (!exchange.interactor_ended_first && !run.solution.exited_with(0) && !hangs)) {
    if (ending == Ending::cancelled) {
      run.solution.end.ending = ending;
    }
    return run;
  }
  run.judgement = {verdict_of("interactor", interactor, exchange.interactor, test),
                   award_in(exchange.interactor, interactor)};
  run.rejected_first = run.judgement.difference && exchange.interactor_ended_first;
  if (!run.judgement.difference && parts_->checker && run.solution.exited_with(0)) {
    run.judgement = check(test, exchange.interactor.files["output"]);
  }
  return run;
}

}  // namespace quod::tester
