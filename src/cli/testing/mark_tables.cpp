#include "cli/testing/mark_tables.hpp"

#include <algorithm>

#include "catalog/json/value_text.hpp"
#include "cli/table.hpp"
#include "core/contract/certificate_codec.hpp"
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

std::string as_table(const MarkSheet& sheet) {
  std::vector<TableRow> rows{
      {"submission", "verdict", "passed", "seconds", "MiB", "first failure"}};
  for (const Marks& marks : sheet.rows) {
    rows.push_back({printable(marks.submission), std::string{marks.verdict},
                    concat(marks.passed, '/', sheet.test_names.size()), marks.seconds(),
                    marks.mib()});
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
  std::string text = "submission,verdict,passed,total,seconds,mib,first_failure\n";
  for (const Marks& marks : sheet.rows) {
    append(text, csv_cell(marks.submission, marks.submission.starts_with('/') ? "/." : "./"), ',',
           marks.verdict, ',', marks.passed, ',', sheet.test_names.size(), ',', marks.seconds(),
           ',', marks.mib(), ',', csv_cell(marks.first_failure, "at "), '\n');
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
    if (marks.limits) {
      record("time_limit_seconds", marks.limits->time.count());
      record("memory_limit_mib", marks.limits->memory_bytes >> 20U);
    }
    record("tests", Value{std::move(tests)});
    append_json(text, Value{std::move(record.members)});
    text += '\n';
  }
  return text;
}

}  // namespace quod::cli
