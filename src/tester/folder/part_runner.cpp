#include "tester/folder/part_runner.hpp"

#include <algorithm>
#include <array>
#include <csignal>

#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/strings.hpp"
#include "core/text/utf8.hpp"
#include "platform/running/interaction.hpp"
#include "quod/errors.hpp"
#include "tester/campaign/excerpt.hpp"
#include "tester/campaign/referee.hpp"
#include "tester/folder/trust.hpp"

namespace quod::tester {

namespace {

constexpr int icpc_accepts = 42;
constexpr int icpc_rejects = 43;
constexpr int testlib_fails = 3;
constexpr int testlib_gives_points = 7;

std::string part_name(std::string_view role, const Part& part) {
  return concat("the ", role, ' ', printable(part.source.path.string()));
}

std::vector<std::string> arguments_for_seed(const Part& generator, std::uint64_t seed) {
  std::vector<std::string> arguments;
  arguments.reserve(generator.arguments.size());
  for (const std::string& word : generator.arguments) {
    arguments.push_back(replaced(replaced(word, "{seed}", concat(seed)), "{name}", "testcase"));
  }
  return arguments;
}

std::string last_line(std::string_view text) {
  constexpr std::size_t longest = 240;
  text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
  return printable(whole_characters(text.substr(text.rfind('\n') + 1, longest)));
}

std::string without_end_blanks(std::string_view text) {
  std::string trimmed;
  for (const std::string_view line : lines_of(text)) {
    append(trimmed, line.substr(0, line.find_last_not_of(" \t\r") + 1), '\n');
  }
  return trimmed.erase(trimmed.find_last_not_of('\n') + 1);
}

/// The name of the exception that ended a Python or Java program; empty if none did.
std::string uncaught_exception(const ProcessRun& run) {
  if (run.error_tail.find("Exception in thread \"main\"") != std::string::npos) {
    return run.error_tail.find("AssertionError") != std::string::npos ? "AssertionError"
                                                                      : "Exception";
  }
  const std::string line = last_line(run.error_tail);
  return run.error_tail.find("Traceback (most recent call last)") != std::string::npos
             ? line.substr(0, line.find(':'))
             : "";
}

/// Many checkers and validators say no by an assertion.
bool failed_an_assertion(const ProcessRun& run) {
  return uncaught_exception(run) == "AssertionError" ||
         (run.end.ending == Ending::signalled && run.end.code == SIGABRT &&
          run.error_tail.find("Assertion") != std::string::npos);
}

[[noreturn]] void blame(const std::string& who, const ProcessRun& run, const RunLimits& limits,
                        const std::string& context) {
  constexpr std::size_t lines_shown = 12;
  std::string errors = last_lines(run.error_tail, lines_shown);
  if (!errors.empty()) {
    errors.pop_back();
    errors.insert(0, "\nEnd of its standard error:\n");
  }
  throw PartFailure{concat(who, ' ', describe_ending(run, limits), run.attempt.empty() ? "" : "; ",
                           describe_attempt(run), context, errors)};
}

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

}  // namespace

std::string generator_call(const Part& generator, std::uint64_t seed) {
  std::vector<std::string> words = arguments_for_seed(generator, seed);
  words.insert(words.begin(), generator.source.path.filename());
  return joined(words, " ");
}

std::string quoted_block(std::string_view heading, std::string_view text) {
  constexpr std::size_t lines_shown = 10;
  const std::string lines = text.empty() ? "[nothing]\n" : first_lines(text, lines_shown);
  return concat('\n', heading, ":\n", lines.substr(0, lines.size() - 1));
}

RunLimits PartRunner::limits() const {
  // A brute force is slow, but a person should not wait long to hear that it hangs. A judge's own
  // programs make far larger tests.
  const Seconds time = std::max(Seconds{parts_->has_all_tests ? 60 : 10},
                                2 * parts_->time_limit.value_or(Seconds{}));
  return {.cpu = time,
          .wall = time,
          .memory_bytes = std::size_t{4} << 30U,
          .stack_bytes = std::size_t{1} << 30U,
          .output_bytes = std::size_t{parts_->has_all_tests ? 512U : 128U} << 20U};
}

const Program& PartRunner::program(std::string_view role, const Part& part) {
  std::unique_lock lock{mutex_};
  Built& built = built_[concat(part.source.path.string(), '\n', part.source.companions.size())];
  lock.unlock();
  const std::scoped_lock building{built.mutex};
  if (!built.program && built.fault.empty()) {
    try {
      built.program = toolchain_->build(part.source, parts_->context, trust_in_parts(*parts_));
    } catch (const CompileError& fault) {
      built.fault =
          concat("the ", role, std::string_view{fault.what()}.starts_with("cannot") ? ": " : " ",
                 fault.what());
    } catch (const std::runtime_error& fault) {
      built.fault = concat(part_name(role, part), " cannot be built: ", fault.what());
    }
  }
  if (!built.program) {
    throw PartFailure{built.fault};
  }
  return *built.program;
}

RunRequest PartRunner::request(std::string_view role, const Part& part, std::string_view input,
                               const std::vector<std::string>& arguments) {
  std::vector<std::string> all = part.arguments;
  all.insert(all.end(), arguments.begin(), arguments.end());
  return program(role, part).request(input, limits(), all);
}

Generated PartRunner::generate(const Part& generator, std::uint64_t seed) {
  // Some editors give the seed on standard input.
  const std::string seed_line = concat(seed, '\n');
  RunRequest call = program("generator", generator)
                        .request(parts_->has_all_tests ? std::string_view{} : seed_line, limits(),
                                 arguments_for_seed(generator, seed));
  call.result_files = {"testcase.in", "testcase.ans"};
  ProcessRun run = toolchain_->launchers().run(call);
  if (!run.exited_with(0)) {
    blame(part_name("generator", generator), run, limits(),
          concat(", when run as `", printable(generator_call(generator, seed)), '`'));
  }
  Generated made{.input = run.file_or("testcase.in", run.output)};
  if (run.files.contains("testcase.ans")) {
    made.answer = std::move(run.files.at("testcase.ans"));
  }
  return made;
}

std::optional<std::string> PartRunner::refusal(std::string_view input,
                                               const TestArguments& arguments) {
  for (const Part& validator : parts_->validators) {
    std::vector<std::string> words;
    for (const auto& [name, given] : arguments.validators) {
      if (name.empty() || name == validator.source.path.stem() ||
          name == validator.source.path.filename()) {
        words = given;
      }
    }
    const ProcessRun run =
        toolchain_->launchers().run(request("validator", validator, input, words));
    if (run.exited_with(icpc_accepts) ||
        (run.exited_with(0) && validator.convention != Convention::icpc)) {
      continue;
    }
    // These are how a plain Python validator meets a missing line or a word in place of a number.
    constexpr std::array<std::string_view, 7> signs_of_bad_input{
        "",          "ValueError",        "EOFError", "IndexError", "StopIteration",
        "Exception", "UnicodeDecodeError"};
    if (!failed_an_assertion(run) &&
        (run.end.ending != Ending::exited ||
         std::ranges::count(signs_of_bad_input, uncaught_exception(run)) == 0)) {
      blame(part_name("validator", validator), run, limits(), quoted_block("Input", input));
    }
    const std::string said = last_line(run.error_tail.empty() ? run.output : run.error_tail);
    return concat(part_name("validator", validator), " refuses it", said.empty() ? "" : ": ", said);
  }
  return std::nullopt;
}

std::string PartRunner::answer(const Test& test, const Suite& suite, std::optional<double> seconds,
                               std::optional<std::size_t> memory_bytes) {
  const Part& reference = *parts_->reference;
  RunRequest call = request("reference", reference, test.file.front(), test.arguments.solution);
  call.limits.cpu = call.limits.wall = Seconds{seconds.value_or(call.limits.cpu.count())};
  call.limits.memory_bytes = memory_bytes.value_or(call.limits.memory_bytes);
  ProcessRun run;
  std::string answer;
  if (parts_->interactor) {
    Interaction exchange =
        quod::interact(toolchain_->launchers(), call,
                       judging_request("interactor", *parts_->interactor, test, ""), 0, {});
    run = std::move(exchange.solution);
    answer = exchange.interactor.files["output"];
  } else {
    run = run_solution(toolchain_->launchers(), call, suite);
    answer = std::move(run.output);
  }
  if (seconds && (run.end.ending == Ending::cpu_limit || run.end.ending == Ending::wall_limit)) {
    throw OutOfBudget{"gave up at the time limit"};
  }
  if (memory_bytes && run.end.ending == Ending::memory_limit) {
    throw OutOfBudget{"gave up at the memory limit"};
  }
  if (!run.exited_with(0)) {
    blame(part_name("reference", reference), run, limits(),
          concat(test.name.empty() ? "" : " on ", printable(test.name),
                 quoted_block("Input", test.file.front())));
  }
  return answer;
}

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
    call.result_files = {"judgemessage.txt"};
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

std::optional<Difference> PartRunner::run_checker(const Test& test, std::string_view output) {
  const Part& checker = *parts_->checker;
  RunRequest call = judging_request("checker", checker, test, output);
  std::array<std::string, 2> trimmed;
  if (parts_->trims_outputs) {
    trimmed = {without_end_blanks(test.answer.value_or("")), without_end_blanks(output)};
    call.files = {{"input", test.file.front()}, {"answer", trimmed[0]}, {"output", trimmed[1]}};
  }
  const ProcessRun run = toolchain_->launchers().run(call);
  try {
    return verdict_of("checker", checker, run, test);
  } catch (const PartFailure& fault) {
    throw PartFailure{fault.what() + quoted_block("The output that it was judging", output)};
  }
}

void PartRunner::prove_checker(const Test& test) {
  // A right output may be empty, or have more text after it, but not both.
  for (const std::string_view wrong : {"#@! no right output looks like this -987654321987\n", ""}) {
    try {
      if (run_checker(test, wrong)) {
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

std::optional<Difference> PartRunner::check(const Test& test, std::string_view output) {
  std::optional<Difference> difference = run_checker(test, output);
  if (!difference && !is_checker_proved_) {
    prove_checker(test);
    is_checker_proved_ = true;
  }
  // A checker that rejects everything must not accuse the solution. In a judge's package, though,
  // an answer file need not be an output.
  if (difference && !parts_->has_all_tests && !test.answer->empty()) {
    if (const std::optional<Difference> own =
            output == test.answer ? difference : run_checker(test, *test.answer)) {
      throw PartFailure{concat(
          part_name("checker", *parts_->checker),
          " rejects the right output too, so it or that output is wrong: ", own->reason,
          quoted_block("Input", test.file.front()), quoted_block("Right output", *test.answer))};
    }
  }
  return difference;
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
  run.difference = verdict_of("interactor", interactor, exchange.interactor, test);
  run.rejected_first = run.difference && exchange.interactor_ended_first;
  if (!run.difference && parts_->checker && run.solution.exited_with(0)) {
    run.difference = check(test, exchange.interactor.files["output"]);
  }
  return run;
}

}  // namespace quod::tester
