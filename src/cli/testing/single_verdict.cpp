#include "cli/testing/single_verdict.hpp"

#include <algorithm>

#include "cli/console.hpp"
#include "cli/table.hpp"
#include "cli/testing/counterexample.hpp"
#include "cli/testing/event_printer.hpp"
#include "cli/testing/mark_tables.hpp"
#include "cli/testing/solution_flags.hpp"
#include "core/text/numbers.hpp"
#include "tester/campaign/doubts.hpp"

namespace quod::cli {

namespace {

using Trials = std::vector<tester::Trial>;

Trials run_unanswered(const tester::Parts& parts, const tester::Referee& referee) {
  Trials trials;
  for (const tester::TestSource& source : parts.unanswered_tests) {
    if (source.is_quick() || !parts.has_all_tests) {
      trials.push_back(referee.replayed(referee.try_test({.file = {source.stored_input()},
                                                          .arguments = source.arguments,
                                                          .name = source.name,
                                                          .is_unjudged = true})));
    }
  }
  return trials;
}

std::string table_of_trials(const Trials& trials) {
  std::vector<TableRow> rows;
  for (const tester::Trial& trial : trials) {
    const bool is_unknown = trial.test.is_unjudged && !trial.failed();
    rows.push_back({printable(trial.test.name),
                    concat(trial.doubts.any() ? "unconfirmed " : "",
                           is_unknown ? "no answer to compare" : name_of(trial.verdict)),
                    concat(Fixed{trial.run.end.cpu.count(), 3}, " s")});
    if (trial.failed()) {
      rows.back().push_back(trial.detail);
    }
  }
  return rows.size() > 1 ? '\n' + aligned(rows, "  ") : "";
}

std::string describe_trial(const tester::Referee& referee, const tester::Trial& trial) {
  std::vector<tester::Excerpt> excerpts = excerpts_of(referee.problem(), trial);
  if (trial.test.file.size() > 1) {
    excerpts.erase(excerpts.begin());  // The input has too many datasets to read.
  }
  return as_sections(excerpts) + describe_failing_case(referee, trial);
}

/// The table has the first difference of any that are left out.
void print_other_trials(const tester::Referee& referee, const Trials& trials,
                        std::string_view shown) {
  constexpr int most = 5;
  int count = 0;
  for (const tester::Trial& trial : trials) {
    if ((trial.failed() || trial.test.is_unjudged) && trial.test.name != shown && count++ < most) {
      print(concat("\n--- ", printable(trial.test.name), " ---\n", describe_trial(referee, trial)));
    }
  }
}

std::string describe_score(const std::optional<tester::Score>& score) {
  if (!score) {
    return "";
  }
  const std::string groups = describe_groups(*score);
  return concat("Score: ", tester::spelled_points(score->points),
                groups.empty() ? "" : concat(" (", groups, ')'), ".\n");
}

void print_next_steps(const Arguments& arguments, const ChosenProblem& chosen,
                      const std::string& debugger, std::uint64_t number) {
  if (!debugger.empty()) {
    print(concat("\nTo debug:\n", debugger, '\n'));
  }
  if (chosen.problem().oracle->answers_any_input()) {
    std::vector<std::string> flags;
    if (chosen.entry() != nullptr) {
      flags = {"--seeds", concat(number, "..", number)};
    }
    print(concat("\nTo get a small failing input, run:\n", stress_line(arguments, flags), '\n'));
  }
}

}  // namespace

Exit judge_one(const Arguments& arguments, const ChosenProblem& chosen,
               const tester::Solution& solution, tester::Cache& cache) {
  const tester::Problem& problem = chosen.problem();
  const tester::Referee referee{problem, solution};
  EventPrinter printer{arguments, chosen};
  auto [result, trials, score] = judge_solution(referee, printer.listener());
  std::uint64_t tests = problem.suite.judge_tests;
  for (tester::Trial& trial : run_unanswered(chosen.parts(), referee)) {
    if (trial.failed() && !result.failure) {
      result.failure = {++tests, trial};
    }
    trials.push_back(std::move(trial));
  }
  const std::string summary =
      concat(describe_score(score), describe_totals(result.totals, solution.limits),
             table_of_trials(trials));
  if (!result.failure && !result.unconfirmed) {
    if (tests > 0) {
      print(concat(
          "Verdict: accepted, on ", counted(tests, "test"),
          chosen.entry() != nullptr ? " with " + counted(result.totals.datasets, "dataset") : "",
          ".\n", summary));
    }
    print_other_trials(referee, trials, "");
    if (tests == 0) {
      require_tests(problem);
    }
    return Exit::success;
  }
  const auto& [number, trial] = result.failure ? *result.failure : *result.unconfirmed;
  print(concat("Verdict: ", result.failure ? "" : "unconfirmed ", name_of(trial.verdict),
               " on test ", number, " of ", tests, " (", printable(trial.test.name),
               "): ", trial.detail, ".\n", summary,
               trials.size() > 1 ? concat("\n--- ", printable(trial.test.name), " ---\n") : "",
               describe_trial(referee, trial), describe_doubts(problem, trial)));
  print_other_trials(referee, trials, trial.test.name);
  flush();
  print(sanitizer_section(referee.diagnose(trial)));
  print_next_steps(arguments, chosen,
                   debugger_line(solution, trial, cached_input(cache, problem, trial)), number);
  return result.failure ? Exit::rejected : Exit::unconfirmed;
}

}  // namespace quod::cli
