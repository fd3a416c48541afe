#include "picture/booklet.hpp"

#include "core/text/text.hpp"
#include "picture/html.hpp"
#include "picture/svg.hpp"
#include "picture/svg_figures.hpp"

namespace quod {
namespace {

// Within these margins, both A4 and Letter leave 180 by 249 mm.
constexpr std::string_view booklet_style = R"(
@page { margin: 15mm; }
body { font: 10.5pt/1.35 system-ui, sans-serif; color: #23272d; background: #fff; margin: 0 auto;
       max-width: 180mm; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
@media screen { body { padding: 16px; } }
h1 { font-size: 16pt; margin: 0 0 3mm; break-after: avoid; }
h2 { font-size: 12pt; margin: 0; }
p { margin: 1mm 0 2mm; }
section { break-inside: avoid; }
.puzzle { min-height: 116mm; }
.puzzle:nth-of-type(even) { break-after: page; }
.panels { display: flex; gap: 4mm; justify-content: center; }
.panels svg { height: 96mm; width: auto; min-width: 0; max-width: 100%; }
#solutions { break-before: page; }
#solutions section { display: inline-block; vertical-align: top; width: 48%; margin: 0 1% 3mm 0; }
#solutions svg { height: 68mm; width: auto; max-width: 100%; }
#solutions p { font-size: 9pt; }
)";

/// A drawn path shows itself, and moves need words.
std::string solution_in_html(const Scene& solution) {
  if (solution.step_notes.empty() || !solution.panels.front().trails.empty()) {
    return render_panel_svg(solution.panels.front(), solution.title);
  }
  std::string text;
  for (std::size_t step = 1; step < solution.step_notes.size(); ++step) {
    append(text, "<b>", step, ".</b>&nbsp;", svg::escaped(solution.step_notes[step]), ". ");
  }
  return concat("<p>", text, "</p>");
}

}  // namespace

std::string render_booklet(std::span<const BookletItem> items, std::string_view difficulty) {
  const std::string title =
      concat(items.front().sheet.title, difficulty.empty() ? "" : ": ", difficulty);
  std::string page = concat("<main>\n<h1>", svg::escaped(title), "</h1>\n");
  for (std::size_t index = 0; index < items.size(); ++index) {
    const Scene& sheet = items[index].sheet;
    append(page, "<section class=\"puzzle\">\n<h2>Puzzle ", index + 1,
           items[index].difficulty.empty() ? "" : ": ", items[index].difficulty, "</h2>\n<p>",
           svg::escaped(sheet.caption), "</p>\n<div class=\"panels\">\n");
    for (const Panel& panel : sheet.panels) {
      page += render_panel_svg(panel, concat("Puzzle ", index + 1));
    }
    page += "</div>\n</section>\n";
  }
  page += "<div id=\"solutions\">\n<h1>Solutions</h1>\n";
  for (std::size_t index = 0; index < items.size(); ++index) {
    append(page, "<section>\n<h2>Solution ", index + 1, "</h2>\n",
           solution_in_html(items[index].solution), "</section>\n");
  }
  return html_page(title, booklet_style, page + "</div>\n</main>\n");
}

}  // namespace quod
