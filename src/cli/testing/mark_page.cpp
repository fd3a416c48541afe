#include <map>

#include "cli/testing/mark_tables.hpp"
#include "core/text/lines.hpp"
#include "picture/html.hpp"
#include "picture/svg_figures.hpp"

namespace quod::cli {

namespace {

constexpr std::string_view report_policy =
    R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
)";

constexpr std::string_view report_style = R"(
:root { color-scheme: light dark; --good: #00694d; --bad: #b23b00; --line: #cdd1d6; --faint: #f3f4f6; --marked: #fff8dc; --mark: #b58900; }
@media (prefers-color-scheme: dark) { :root { --good: #5fd3ae; --bad: #ffa070; --line: #4a4f57; --faint: #22262b; --marked: #35301a; } }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 76em; margin: 0 auto; padding: 16px; }
h1, h2, p, td:first-child { overflow-wrap: anywhere; }
h2 { font-size: 1.1rem; margin: 1.6em 0 0; padding-top: .8em; border-top: 1px solid var(--line); }
h3 { font-size: .85rem; margin: 0 0 4px; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: 4px 14px 4px 0; border-bottom: 1px solid var(--line); }
td:first-child { min-width: 10em; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
.tests { font-family: monospace; min-width: 12em; word-break: break-all; }
.good { color: var(--good); white-space: nowrap; }
.bad { color: var(--bad); font-weight: 600; white-space: nowrap; }
.texts { display: grid; grid-template-columns: repeat(auto-fit, minmax(16em, 1fr)); gap: 12px; }
pre { margin: 0; padding: 8px; max-height: 22em; overflow: auto; background: var(--faint); }
section { padding: 0 8px 8px; margin: 0 -8px; }
section:target, tr:target { background: var(--marked); outline: 2px solid var(--mark); }
h2 a { font-size: .85rem; font-weight: 400; margin-left: .5em; white-space: nowrap; }
@media (max-width: 46em) {
  table, tbody { display: block; }
  tr { display: flex; flex-wrap: wrap; gap: 0 12px; padding: 6px 4px; border-bottom: 1px solid var(--line); }
  tr:first-child { display: none; }
  td { padding: 0; border: 0; }
  td:first-child, .tests { flex-basis: 100%; min-width: 0; }
  td[data-unit]::after { content: " " attr(data-unit); }
}
)";

std::string verdict_span(std::string_view verdict, std::string_view text,
                         std::string_view title = "") {
  return concat("<span class=\"", verdict == Marks{}.verdict ? "good" : "bad",
                title.empty() ? "" : "\" title=\"", svg::escaped(title), "\">", text, "</span>");
}

std::string report_row(const MarkSheet& sheet, std::size_t index) {
  const Marks& marks = sheet.rows[index];
  const std::string name = svg::escaped(marks.submission);
  const auto number = [](std::string_view unit, const std::string& text) {
    return concat(R"(<td class="number" data-unit=")", text.empty() ? "" : unit, "\">", text);
  };
  std::string row =
      concat("<tr id=\"r", index, "\"><td>",
             marks.excerpts.empty() ? name : concat("<a href=\"#s", index, "\">", name, "</a>"),
             "<td>", verdict_span(marks.verdict, marks.verdict),
             sheet.has_scores ? number("points", marks.points()) : "",
             number("passed", concat(marks.passed, '/', sheet.test_names.size())),
             number("s", marks.seconds()), number("MiB", marks.mib()), "<td class=\"tests\">");
  for (std::size_t test = 0; test < marks.test_verdicts.size(); ++test) {
    const std::string_view verdict = marks.test_verdicts[test];
    const std::string sign =
        verdict == Marks{}.verdict ? "." : concat(static_cast<char>(verdict.front() - 'a' + 'A'));
    append(row,
           verdict_span(verdict, sign,
                        concat("test ", test + 1, " (", sheet.test_names[test], "): ", verdict)),
           "<wbr>");
  }
  return row + '\n';
}

std::string report_section(const Marks& marks, std::size_t index) {
  const std::string groups = marks.score ? describe_groups(*marks.score) : "";
  std::string section = concat(
      "<section id=\"s", index, "\"><h2>", svg::escaped(marks.submission), " <a href=\"#r", index,
      "\">Back to the table</a></h2>\n<p>", verdict_span(marks.verdict, marks.verdict), ": ",
      svg::escaped(marks.first_failure), "</p>\n",
      groups.empty() ? "" : concat("<p>Points in ", svg::escaped(groups), ".</p>\n"),
      "<div class=\"texts\">\n");
  for (const auto& [heading, text] : marks.excerpts) {
    append(section, "<div><h3>", heading == "Your output" ? "Its output" : svg::escaped(heading),
           "</h3><pre tabindex=\"0\">\n");
    for (const std::string_view line : lines_of(text)) {
      append(section, svg::escaped(line), '\n');
    }
    section += "</pre></div>\n";
  }
  section += "</div>\n";
  if (!marks.doubts.empty()) {
    section += "<pre tabindex=\"0\">";
    for (const std::string_view line : lines_of(marks.doubts)) {
      append(section, svg::escaped(line), '\n');
    }
    section += "</pre>\n";
  }
  return section + "</section>\n";
}

}  // namespace

std::string as_html(const MarkSheet& sheet) {
  std::map<std::string_view, std::size_t> counts;
  std::string rows;
  std::string sections;
  for (std::size_t index = 0; index < sheet.rows.size(); ++index) {
    ++counts[sheet.rows[index].verdict];
    rows += report_row(sheet, index);
    if (!sheet.rows[index].excerpts.empty()) {
      sections += report_section(sheet.rows[index], index);
    }
  }
  std::vector<std::string> summary;
  summary.reserve(counts.size());
  for (const auto& [verdict, count] : counts) {
    summary.push_back(concat(count, ' ', verdict));
  }
  const std::string body = concat(
      "<main>\n<h1>", svg::escaped(sheet.title), "</h1>\n<p>",
      counted(sheet.rows.size(), "submission"), " on ", counted(sheet.test_names.size(), "test"),
      ": ", joined(summary, ", "), ".</p>\n",
      "<div class=\"scroll\" tabindex=\"0\"><table>\n<tr><th>Submission<th>Verdict",
      sheet.has_scores ? "<th class=\"number\">Score" : "",
      "<th class=\"number\">Passed<th class=\"number\">Seconds<th class=\"number\">MiB<th>Tests\n",
      rows,
      "</table></div>\n<p>Each sign is one test: . accepted, W wrong answer, C crash, T time "
      "limit, M memory limit, O output limit, U unconfirmed (counted as passed).</p>\n",
      sections, "</main>\n");
  return html_page(sheet.title + ": results", report_style, body, report_policy);
}

}  // namespace quod::cli
