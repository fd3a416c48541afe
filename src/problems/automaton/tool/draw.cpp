#include <algorithm>
#include <cstddef>

#include "core/text/text.hpp"
#include "generated/automaton_tool.hpp"
#include "picture/explanation.hpp"
#include "picture/scene.hpp"
#include "problems/automaton/tool/history.hpp"

namespace quod::automaton {
namespace {

constexpr double label_size = 11;
constexpr double row_height = 22;

Paint shade_of(Residue value, std::uint64_t modulus) {
  if (value == 0) {
    return {.fill = Ink::faint};
  }
  // The darkest shade still lets dark digits show.
  return {.fill = Ink::answer,
          .opacity = 0.15 + (0.55 * static_cast<double>(value) / static_cast<double>(modulus - 1))};
}

Label axis_label(Spot at, std::uint64_t number, Align align) {
  return {.at = at, .text = concat(number), .size = label_size, .ink = Ink::muted, .align = align};
}

void draw_cells(Panel& panel, const Snapshot& snapshot, Spot corner, double cell_width,
                std::uint64_t modulus) {
  const bool numbered = width_of(axis_label({}, modulus - 1, Align::centre)) + 3 <= cell_width;
  for (const Residue value : snapshot.cells) {
    const Box box{.corner = corner,
                  .size = {cell_width - 1, row_height - 1},
                  .paint = shade_of(value, modulus)};
    panel.add(box);
    if (numbered && value != 0) {
      panel.add(Label{.at = corner + (box.size * 0.5), .text = concat(value), .size = label_size});
    }
    corner.x += cell_width;
  }
}

Panel history_panel(const Instance& row, const History& history) {
  constexpr double room = 760;
  const std::size_t shown = history.snapshots.front().cells.size();
  const double widest_value = width_of(axis_label({}, row.modulus - 1, Align::centre));
  const double cell_width =
      std::min(room / static_cast<double>(shown), std::max(36.0, widest_value + 8));
  const double width = cell_width * static_cast<double>(shown);
  Spot corner{width_of(axis_label({}, row.steps, Align::right)) + 16, row_height};
  Panel panel{
      .heading = concat("Cells ", history.first_cell + 1, " to ", history.first_cell + shown,
                        " of ", row.cells.size(), " across, steps down"),
      .size = {}};
  const std::size_t stride = shown > 20 ? 5 : 1;
  for (std::size_t cell = 0; cell < shown; cell += stride) {
    const Spot at{corner.x + (cell_width * (static_cast<double>(cell) + 0.5)), row_height / 2};
    panel.add(axis_label(at, history.first_cell + cell + 1, Align::centre));
  }
  for (const Snapshot& snapshot : history.snapshots) {
    if (snapshot.after_gap) {
      panel.add(Label{.at = corner + Spot{0, row_height * 0.75},
                      .text = "and so on, until:",
                      .size = 12,
                      .ink = Ink::muted,
                      .align = Align::left});
      corner.y += row_height * 1.5;
    }
    panel.add(axis_label(corner + Spot{-8, row_height / 2}, snapshot.time, Align::right));
    draw_cells(panel, snapshot, corner, cell_width, row.modulus);
    corner.y += row_height;
  }
  panel.add(Box{.corner = corner - Spot{1, row_height + 1},
                .size = {width + 1, row_height + 1},
                .paint = {.stroke = Ink::accent, .width = 2.5}});
  panel.size = {corner.x + std::max(width, 260.0) + 16, corner.y + 4};
  return panel;
}

}  // namespace

Scene draw(const Instance& row, const Solution& solution) {
  constexpr std::size_t most_cells = 64;
  constexpr std::size_t most_steps = 32;
  const Explanation words = explain(row, solution);
  Scene scene{.title = concat("Cellular Automaton: the row after ", counted(row.steps, "step")),
              .caption = concat(words.answer, ' ', words.reasons.front()),
              .panels = {history_panel(row, history_of(row, solution, most_cells, most_steps))},
              .legend = {{.paint = {.stroke = Ink::accent, .width = 2.5}, .meaning = "the answer"},
                         {.paint = shade_of(0, row.modulus), .meaning = "0"}}};
  if (row.modulus > 2) {
    scene.legend.push_back({.paint = shade_of(1, row.modulus), .meaning = "1, and darker up to"});
  }
  if (row.modulus > 1) {
    scene.legend.push_back(
        {.paint = shade_of(row.modulus - 1, row.modulus), .meaning = concat(row.modulus - 1)});
  }
  return scene;
}

}  // namespace quod::automaton
