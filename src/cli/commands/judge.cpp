#include "catalog/generation.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/test_session.hpp"
#include "lab/built_in_problem.hpp"

namespace quod::cli {
namespace {

Exit run_judge(const Arguments& arguments) {
  // One run at a time, so that the runs do not slow each other.
  const lab::BuiltInProblem problem{arguments.problem()};
  TestSession session{arguments, problem, 1};
  const std::uint64_t tests = problem.suite().judge_tests;
  lab::HuntResult result = hunt(
      session.referees(), {.last_seed = tests,
                           .isolate_timeouts = false,
                           .on_progress = [&](const lab::RunTotals& totals) {
                             show_progress(concat("passed ", totals.runs, " of ", tests, " tests"));
                           }});
  const lab::Limits limits = session.referees().front().limits();
  if (!result.failure) {
    print(concat("Verdict: accepted, on ", tests, " tests with ",
                 counted(result.totals.datasets, "dataset"), ".\n",
                 describe_totals(result.totals, limits)));
    return Exit::success;
  }
  const auto& [seed, trial] = *result.failure;
  result.totals.add(trial);
  print(concat("Verdict: ", name_of(trial.verdict), " on test ", seed, " of ", tests, " (",
               name_of(problem.kind_of(seed).size), "): ", trial.detail, ".\n",
               describe_totals(result.totals, limits),
               trial.verdict == lab::RunVerdict::crash ? error_section(trial) : ""));
  flush();
  print(concat(session.sanitizer_section(trial), "\nTo get a small failing input, run:\n",
               session.stress_line({"--seeds", concat(seed, "..", seed)}), '\n'));
  return Exit::said_no;
}

}  // namespace

Command judge_command() {
  return {.name = "judge",
          .summary = "Judge your solution on a fixed suite: the verdict, the time and the memory",
          .parameters = candidate_parameters(),
          .examples =
              "  quod judge spacing examples/greedy.cpp\n"
              "  quod judge boj16989 Main.java\n"
              "  quod judge light --time-limit 10 -- pypy3 mine.py\n",
          .run = run_judge};
}

}  // namespace quod::cli
