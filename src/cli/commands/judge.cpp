#include "catalog/generation.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/testing_bench.hpp"
#include "lab/schedule.hpp"

namespace quod::cli {
namespace {

Exit run_judge(const Arguments& arguments) {
  // One run at a time, so that the runs do not slow each other.
  TestingBench bench{arguments, 1};
  const Schedule schedule{bench.entry()};
  const std::uint64_t tests = schedule.suite_length();
  HuntResult result =
      hunt(bench.referees(),
           {.last_seed = tests, .isolate_timeouts = false, .on_progress = [&](const Tally& tally) {
              show_progress(concat("passed ", tally.runs, " of ", tests, " tests"));
            }});
  const JudgeLimits limits = bench.referees().front().limits();
  if (!result.failure) {
    print(concat("Verdict: accepted, on ", tests, " tests with ",
                 counted(result.tally.datasets, "dataset"), ".\n",
                 describe_tally(result.tally, limits)));
    return Exit::success;
  }
  const auto& [seed, trial] = *result.failure;
  result.tally.add(trial);
  print(concat("Verdict: ", name_of(trial.ruling), " on test ", seed, " of ", tests, " (",
               name_of(schedule.size_of(seed)), "): ", trial.detail, ".\n",
               describe_tally(result.tally, limits),
               trial.ruling == Ruling::crash ? error_section(trial) : ""));
  flush();
  print(concat(bench.sanitizer_section(trial), "\nTo get a small failing input, run:\n",
               bench.stress_line({"--seeds", concat(seed, "..", seed)}), '\n'));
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
