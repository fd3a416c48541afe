// Judging many solutions on every test, and the tables of the results.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/testing/counterexample.hpp"
#include "cli/testing/test_session.hpp"

namespace quod::cli {

inline constexpr std::string_view compile_error = "compile error";
/// A checker failed, or a compiler is missing. It says nothing about the solution.
inline constexpr std::string_view not_judged = "judge error";

struct Marks {
  std::string submission;
  /// Of the first test that failed.
  std::string_view verdict = name_of(tester::RunVerdict::accepted);
  /// One for each test; none if it was not run.
  std::vector<std::string_view> test_verdicts{};
  std::size_t passed = 0;
  Seconds worst_time{};
  std::size_t peak_memory_bytes = 0;
  std::optional<tester::Limits> limits{};
  /// One line: the test, and what went wrong.
  std::string first_failure{};
  std::vector<Excerpt> excerpts{};

  [[nodiscard]] std::string seconds() const { return concat(Fixed{worst_time.count(), 3}); }
  [[nodiscard]] std::string mib() const {
    return concat(Fixed{static_cast<double>(peak_memory_bytes) / (1U << 20U), 1});
  }
};

struct MarkSheet {
  std::string title;
  std::vector<std::string> test_names;
  std::vector<Marks> rows;
};

/// Without sources, it judges the command. Throws PartFailure only if a test cannot be made.
[[nodiscard]] MarkSheet mark_all(const Arguments& arguments, const ChosenProblem& chosen,
                                 tester::Toolchain& toolchain,
                                 const std::vector<std::string>& sources);

[[nodiscard]] std::string as_table(const MarkSheet& sheet);
[[nodiscard]] std::string as_csv(const MarkSheet& sheet);
/// One object a line.
[[nodiscard]] std::string as_json(const MarkSheet& sheet);
/// One page that needs no network and no script.
[[nodiscard]] std::string as_html(const MarkSheet& sheet);

}  // namespace quod::cli
