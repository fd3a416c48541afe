// Judging solutions on a problem's tests.
#pragma once

#include <string>
#include <vector>

#include "tester/campaign/events.hpp"
#include "tester/campaign/excerpt.hpp"
#include "tester/campaign/marking/scoring.hpp"

namespace quod::tester {

inline constexpr std::string_view compile_error = "compile error";
/// A checker failed, or a compiler is missing. It says nothing about the solution.
inline constexpr std::string_view not_judged = "judge error";

/// A failure that may be no fault of the solution. The test counts as passed.
inline constexpr std::string_view not_confirmed = "unconfirmed";

struct Marks {
  std::string submission;
  /// Of the first test that surely failed, or else `unconfirmed` if one may have.
  std::string_view verdict = name_of(RunVerdict::accepted);
  /// One for each test; none if it was not run.
  std::vector<std::string_view> test_verdicts{};
  std::size_t passed = 0;
  Seconds worst_time{};
  std::size_t peak_memory_bytes = 0;
  std::optional<Limits> limits{};
  /// One line: the test, and what went wrong.
  std::string first_failure{};
  /// The whole message, if it did not compile or could not be judged.
  std::string fault{};
  std::vector<Excerpt> excerpts{};
  /// If the verdict is `unconfirmed`, why.
  std::string doubts{};
  /// Empty if the problem has no scores, or the solution could not be judged.
  std::optional<Score> score{};

  [[nodiscard]] std::string seconds() const { return concat(Fixed{worst_time.count(), 3}); }
  [[nodiscard]] std::string points() const { return score ? spelled_points(score->points) : ""; }
  [[nodiscard]] std::string mib() const {
    return concat(Fixed{static_cast<double>(peak_memory_bytes) / (1U << 20U), 1});
  }
};

struct MarkSheet {
  std::string title{};
  std::vector<std::string> test_names{};
  std::vector<Marks> rows;
  bool has_scores = false;
};

struct Submission {
  std::string name;
  /// Throws CompileError, or another error if the fault is not the submission's.
  std::function<Solution()> build;
};

/// Of one solution.
struct Verdicts {
  HuntResult result{};
  /// A trial for each of the suite's samples.
  std::vector<Trial> samples{};
  std::optional<Score> score{};
};

/// Throws UsageError if there is no test, and PartFailure if the answers cannot be trusted.
void require_tests(const Problem& problem);

/// Runs the samples, and then the other tests up to the first sure failure, and any that the score
/// depends on. It runs one at a time, so that the runs do not slow each other. The totals include
/// the failed run.
[[nodiscard]] Verdicts judge_solution(const Referee& referee, const Listener& listener);

/// The line of a fault's message that says most.
[[nodiscard]] std::string gist_of_fault(std::string_view verdict, std::string_view message);

/// Runs each on every test. Throws PartFailure only if a test cannot be made.
[[nodiscard]] MarkSheet mark_all(const Problem& problem, const std::vector<Submission>& submissions,
                                 unsigned threads, const Listener& listener);

}  // namespace quod::tester
