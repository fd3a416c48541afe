#include <algorithm>
#include <span>

#include "core/text/text.hpp"
#include "generated/spacing_tool.hpp"
#include "picture/scene.hpp"
#include "problems/spacing/tool/page.hpp"

namespace quod::spacing {
namespace {

constexpr Paint word_paint{.fill = Ink::answer};
constexpr Paint widest_paint{.fill = Ink::alert_soft, .stroke = Ink::alert};
constexpr double line_pitch = 28;
constexpr double word_height = 20;
constexpr double left_margin = 72;
constexpr double text_room = 760;

/// Draws the words of a line that start in the first `shown` columns.
void draw_line(Panel& panel, std::span<const SetWord> line, double top, Columns shown,
               Columns widest) {
  const double scale = std::min(32.0, text_room / shown);
  const auto add_run = [&](Columns column, Columns length, Paint paint, Ink ink) {
    const Spot corner{left_margin + (column * scale), top};
    const Spot size{std::min(length, shown - column) * scale, word_height};
    panel.add(Box{.corner = corner, .size = size, .paint = paint});
    const Label label{.at = corner + size * 0.5, .text = concat(length), .size = 12, .ink = ink};
    if (width_of(label) + 2 <= size.x) {
      panel.add(label);
    }
  };
  panel.add(Box{.corner = {left_margin, top},
                .size = {shown * scale, word_height},
                .paint = {.fill = Ink::faint}});
  if (line.back().column <= shown && static_cast<double>(line.size()) * 2 > text_room) {
    const Columns end = std::min(shown, line.back().column + line.back().length);
    const Box block{.corner = {left_margin, top},
                    .size = {end * scale, word_height},
                    .paint = {.fill = Ink::answer_soft}};
    panel.add(block);
    panel.add(Label{.at = {left_margin + 8, top + (word_height / 2)},
                    .text = concat(line.size(), " words, gaps up to ", line.front().gap_after),
                    .size = 12,
                    .align = Align::left});
    return;
  }
  for (const SetWord& word : line) {
    if (word.column < shown) {
      add_run(word.column, word.length, word_paint, Ink::paper);
    }
    if (word.gap_after == widest && word.column + word.length < shown) {
      add_run(word.column + word.length, word.gap_after, widest_paint, Ink::dark);
    }
  }
}

Panel lines_panel(const Page& page, std::size_t first, std::size_t end, Columns shown,
                  Columns widest) {
  Panel panel{.size = {left_margin + std::min(32.0 * shown, text_room) + 2,
                       static_cast<double>(end - first) * line_pitch}};
  for (std::size_t index = first; index < end; ++index) {
    const double top = (static_cast<double>(index - first) * line_pitch) + 4;
    const bool is_widest = index == page.widest_line();
    panel.add(Label{.at = {left_margin - 10, top + (word_height / 2)},
                    .text = concat(index + 1),
                    .size = 11,
                    .ink = is_widest ? Ink::alert : Ink::muted,
                    .align = Align::right,
                    .bold = is_widest});
    draw_line(panel, page.line(index), top, shown, widest);
  }
  return panel;
}

}  // namespace

Scene draw(const Instance& text, const Solution& solution) {
  constexpr std::size_t most_lines = 24;
  constexpr std::size_t words_in_close_up = 8;
  const Page page{text, solution};
  const std::size_t first = page.window_start(most_lines);
  const std::size_t end = std::min(page.lines(), first + most_lines);
  Scene scene{
      .title = concat("Beautiful Spacing: the widest gap is ", solution.widest_gap),
      .caption =
          concat(counted(text.word_lengths.size(), "word"), " on ", counted(page.lines(), "line"),
                 " of ", text.width, " columns. No layout has a narrower widest gap."),
      .reading_note = "Numbers are lengths.",
      .panels = {lines_panel(page, first, end, text.width, solution.widest_gap)},
      .legend = {{Swatch::box, word_paint, "a word"}, {Swatch::box, widest_paint, "a widest gap"}}};
  scene.panels[0].heading =
      end - first == page.lines() ? "The lines" : concat("Lines ", first + 1, " to ", end);

  const std::vector<SetWord> loosest = page.line(page.widest_line());
  if (loosest.size() > 4 * words_in_close_up) {
    scene.panels.push_back(lines_panel(page, page.widest_line(), page.widest_line() + 1,
                                       loosest[words_in_close_up].column, solution.widest_gap));
    scene.panels[1].heading = concat("The start of line ", page.widest_line() + 1, ", close up");
  }
  return scene;
}

}  // namespace quod::spacing
