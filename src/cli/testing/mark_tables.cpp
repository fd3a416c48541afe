#include "cli/testing/mark_tables.hpp"

#include <algorithm>

#include "cli/table.hpp"
#include "cli/testing/event_json.hpp"
#include "core/text/numbers.hpp"
#include "core/text/strings.hpp"

namespace quod::cli {

namespace {

/// A spreadsheet would run a cell like `=1+1.py`, and turn `007` or `1-2` into a number or a date.
/// The `guard` before such a text keeps it text.
std::string csv_cell(std::string_view raw, std::string_view guard) {
  std::string text = printable(raw);
  const bool starts_like_formula =
      !text.empty() && std::string_view{"=+-@ '"}.find(text.front()) != std::string_view::npos;
  const bool looks_like_value =
      !text.empty() && text.find_first_not_of("0123456789eE.,:/-+% ") == std::string::npos;
  if (starts_like_formula || looks_like_value) {
    text.insert(0, guard);
  }
  // Some spreadsheets split at semicolons too.
  return text.find_first_of(",;\"") == std::string::npos
             ? text
             : concat('"', replaced(text, "\"", "\"\""), '"');
}

}  // namespace

Exit exit_for(std::span<const std::string_view> verdicts) {
  const auto count = [&](std::string_view verdict) {
    return std::ranges::count(verdicts, verdict);
  };
  if (count(tester::not_judged) > 0) {
    return Exit::bad_usage_or_input;
  }
  if (count(Marks{}.verdict) + count(tester::survives) + count(tester::not_confirmed) <
      std::ssize(verdicts)) {
    return Exit::rejected;
  }
  return count(tester::not_confirmed) > 0 ? Exit::unconfirmed : Exit::success;
}

std::string describe_groups(const tester::Score& score) {
  std::vector<std::string> groups;
  groups.reserve(score.groups.size());
  for (const auto& [name, points] : score.groups) {
    groups.push_back(concat(printable(name), ": ", tester::spelled_points(points)));
  }
  return joined(groups, ", ");
}

std::string describe_hunt(const tester::Problem& problem, const tester::JointResult& result,
                          std::span<const std::string> kept) {
  constexpr std::size_t lines = 12;
  std::string text;
  for (std::size_t index = 0; index < result.new_tests.size(); ++index) {
    const tester::Test& test = result.new_tests[index];
    append(text, "New test ", index + 1, ":\n",
           tester::first_lines(problem.validator->join(test.file), lines),
           test.is_unjudged ? "" : "\nRight output:\n" + tester::first_lines(*test.answer, lines),
           kept[index], '\n');
  }
  std::vector<TableRow> rows{{"submission", "verdict", "test", "detail"}};
  std::vector<std::string> survivors;
  std::size_t stored = 0;
  std::size_t fresh = 0;
  for (const tester::Quarry& quarry : result.quarries) {
    rows.push_back({printable(quarry.submission), std::string{quarry.verdict}});
    if (quarry.verdict == tester::survives) {
      survivors.push_back(printable(quarry.submission));
      continue;
    }
    stored += quarry.stored_test.empty() ? 0 : 1;
    fresh += quarry.new_test > 0 ? 1 : 0;
    rows.back().push_back(quarry.new_test > 0 ? concat("new test ", quarry.new_test)
                                              : printable(quarry.stored_test));
    rows.back().push_back(quarry.detail);
  }
  append(text, aligned(rows), "Of ", counted(result.quarries.size(), "solution"),
         ", the stored tests fail ", stored, ", and ", counted(result.new_tests.size(), "new test"),
         result.new_tests.size() == 1 ? " fails " : " fail ", fresh, " more.\n");
  if (!survivors.empty()) {
    append(text, "Surviving, which is no proof: ", joined(survivors, ", "), ".\n");
  }
  if (std::ranges::count(result.quarries, tester::not_confirmed, &tester::Quarry::verdict) > 0) {
    text += "To see an unconfirmed input, run stress on that solution alone.\n";
  }
  return text;
}

std::string as_table(const MarkSheet& sheet) {
  std::vector<TableRow> rows{
      {"submission", "verdict", "passed", "seconds", "MiB", "first failure"}};
  if (sheet.has_scores) {
    rows.front().insert(rows.front().end() - 1, "score");
  }
  for (const Marks& marks : sheet.rows) {
    rows.push_back({printable(marks.submission), std::string{marks.verdict},
                    concat(marks.passed, '/', sheet.test_names.size()), marks.seconds(),
                    marks.mib()});
    if (sheet.has_scores) {
      rows.back().push_back(marks.points());
    }
    if (!marks.first_failure.empty()) {
      rows.back().push_back(marks.first_failure);
    }
  }
  const auto unconfirmed = std::ranges::count(sheet.rows, tester::not_confirmed, &Marks::verdict);
  return concat(aligned(rows), std::ranges::count(sheet.rows, Marks{}.verdict, &Marks::verdict),
                " of ", sheet.rows.size(), " accepted",
                unconfirmed > 0 ? concat(", and ", unconfirmed, " unconfirmed") : "", ".\n");
}

std::string as_csv(const MarkSheet& sheet) {
  std::string text = concat("submission,verdict,passed,total,seconds,mib,first_failure",
                            sheet.has_scores ? ",score\n" : "\n");
  for (const Marks& marks : sheet.rows) {
    append(text, csv_cell(marks.submission, marks.submission.starts_with('/') ? "/." : "./"), ',',
           marks.verdict, ',', marks.passed, ',', sheet.test_names.size(), ',', marks.seconds(),
           ',', marks.mib(), ',', csv_cell(marks.first_failure, "at "),
           sheet.has_scores ? "," + marks.points() : "", '\n');
  }
  return text;
}

std::string as_json(const MarkSheet& sheet) {
  std::string text;
  for (const Marks& marks : sheet.rows) {
    Value::List tests;
    for (const std::string_view verdict : marks.test_verdicts) {
      tests.emplace_back(Value::Record{{"name", Value{sheet.test_names[tests.size()]}},
                                       {"verdict", Value{std::string{verdict}}}});
    }
    FieldEncoder record;
    record("submission", marks.submission);
    record("verdict", std::string{marks.verdict});
    record("passed", marks.passed);
    record("total", sheet.test_names.size());
    record("seconds", parse_real(marks.seconds()));
    record("mib", parse_real(marks.mib()));
    record("first_failure", marks.first_failure);
    if (marks.score) {
      Value::List groups;
      for (const auto& [name, points] : marks.score->groups) {
        groups.emplace_back(Value::Record{{"name", Value{name}}, {"score", Value{points}}});
      }
      record("score", parse_real(marks.points()));
      record("groups", Value{std::move(groups)});
    }
    if (marks.limits) {
      record("time_limit_seconds", marks.limits->time.count());
      record("memory_limit_mib", marks.limits->memory_bytes >> 20U);
    }
    record("tests", Value{std::move(tests)});
    text += json_line(std::move(record));
  }
  return text;
}

}  // namespace quod::cli
