#include "families/sliding_pieces/tool/draw.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "picture/board_layout.hpp"

namespace quod::sliding_pieces {
namespace {

constexpr double board_room = 400;
constexpr Paint plain_paint{.fill = Ink::answer_soft, .stroke = Ink::answer, .width = 1.2};
constexpr Paint named_paint{.fill = Ink::accent, .stroke = Ink::dark, .width = 1.2};
constexpr Paint goal_paint{.stroke = Ink::good, .width = 3, .dashed = true};

bool holds(std::span<const Cell> cells, Cell cell) {
  return std::ranges::binary_search(cells, cell);
}

/// Whether the cells, in reading order, include the whole rectangle from `first` to `last`.
bool fills(std::span<const Cell> cells, Cell first, Cell last) {
  for (int row = first.row; row <= last.row; ++row) {
    for (int column = first.column; column <= last.column; ++column) {
      if (!holds(cells, {row, column})) {
        return false;
      }
    }
  }
  return true;
}

bool is_rectangle(std::span<const Cell> cells) {
  const int rows = cells.back().row - cells.front().row + 1;
  const int columns = cells.back().column - cells.front().column + 1;
  return std::cmp_equal(cells.size(), rows * columns) && fills(cells, cells.front(), cells.back());
}

Box box_over(const BoardLayout& layout, Cell first, Cell last, Paint paint, double inset) {
  Box box = layout.box(first, paint, inset);
  box.size = box.size + (layout.corner(last) - layout.corner(first));
  return box;
}

/// Covers a shape with boxes of up to two cells a side, which overlap so that no seam shows.
void add_patches(std::vector<Figure>& figures, const BoardLayout& layout,
                 std::span<const Cell> cells, Ink ink, double inset) {
  for (const Cell cell : cells) {
    const Cell right = next_cell(cell, Direction::right);
    const Cell below = next_cell(cell, Direction::down);
    for (const Cell last : {cell, right, below, next_cell(below, Direction::right)}) {
      if (fills(cells, cell, last)) {
        Box patch = box_over(layout, cell, last, {.fill = ink}, inset);
        patch.rounding = 0;
        figures.emplace_back(patch);
      }
    }
  }
}

/// A rectangle has its name in the middle; any other shape, in each of its cells.
std::vector<Figure> figures_of(const BoardLayout& layout, const Piece& piece, char name) {
  constexpr double inset = 0.07;
  const std::vector<Cell>& cells = piece.cells;
  const Paint paint = piece.goal ? named_paint : plain_paint;
  std::vector<Figure> figures;
  const auto add_name = [&](Spot spot) {
    figures.emplace_back(Label{.at = spot,
                               .text = concat(name),
                               .size = std::clamp(layout.side() * 0.4, 8.0, 22.0),
                               .bold = true,
                               .monospace = true});
  };
  if (is_rectangle(cells)) {
    figures.emplace_back(box_over(layout, cells.front(), cells.back(), paint, inset));
    add_name((layout.centre(cells.front()) + layout.centre(cells.back())) * 0.5);
    return figures;
  }
  const double rim = paint.width / layout.side() / 2;
  add_patches(figures, layout, cells, paint.stroke, inset - rim);
  add_patches(figures, layout, cells, paint.fill, inset + rim);
  for (const Cell cell : cells) {
    add_name(layout.centre(cell));
  }
  return figures;
}

void outline_goal(Panel& panel, const BoardLayout& layout, std::span<const Cell> cells) {
  if (is_rectangle(cells)) {
    panel.overlay.emplace_back(box_over(layout, cells.front(), cells.back(), goal_paint, 0));
    return;
  }
  for (const Cell cell : cells) {
    // Clockwise from the top left, so that side k faces neighbour k.
    const std::array<Cell, 4> corners{{cell,
                                       {cell.row, cell.column + 1},
                                       {cell.row + 1, cell.column + 1},
                                       {cell.row + 1, cell.column}}};
    for (std::size_t side = 0; side < corners.size(); ++side) {
      if (!holds(cells, neighbours(cell)[side])) {
        panel.overlay.emplace_back(
            Stroke{.spots = {layout.corner(corners[side]), layout.corner(corners[(side + 1) % 4])},
                   .paint = goal_paint});
      }
    }
  }
}

BoardLayout layout_of(const Puzzle& puzzle) {
  return {puzzle.walls.rows(), puzzle.walls.columns(), board_room};
}

Panel empty_board(std::string heading, const Puzzle& puzzle) {
  Grid<Ink> inks{puzzle.walls.rows(), puzzle.walls.columns()};
  for_each_cell(inks,
                [&](Cell cell) { inks[cell] = puzzle.walls[cell] != 0 ? Ink::dark : Ink::paper; });
  Panel panel = layout_of(puzzle).panel(std::move(inks));
  panel.heading = std::move(heading);
  return panel;
}

/// Each piece is the sprite with its index.
Panel position_panel(std::string heading, const Puzzle& position, std::string_view names) {
  const BoardLayout layout = layout_of(position);
  Panel panel = empty_board(std::move(heading), position);
  for (std::size_t index = 0; index < position.pieces.size(); ++index) {
    const Piece& piece = position.pieces[index];
    panel.sprites.push_back({.figures = figures_of(layout, piece, names[index])});
    if (piece.goal) {
      outline_goal(panel, layout, goal_cells(piece));
    }
  }
  return panel;
}

std::vector<LegendItem> legend_of(const Puzzle& puzzle) {
  const auto named = std::ranges::count_if(
      puzzle.pieces, [](const Piece& piece) { return piece.goal.has_value(); });
  std::vector<LegendItem> legend;
  if (named > 0) {
    legend.push_back({Swatch::box, named_paint, "a piece with a goal"});
    legend.push_back({Swatch::box, goal_paint, "where it must end"});
  }
  if (std::cmp_less(named, puzzle.pieces.size())) {
    legend.push_back({Swatch::box, plain_paint, "a piece that may end anywhere"});
  }
  if (std::ranges::count(puzzle.walls.values(), 1) > 0) {
    legend.push_back({Swatch::box, {.fill = Ink::dark}, "a wall"});
  }
  return legend;
}

}  // namespace

Scene solution_scene(std::string title, const Puzzle& puzzle, std::string_view names,
                     std::span<const Move> moves) {
  const BoardLayout layout = layout_of(puzzle);
  Scene scene{.title = std::move(title),
              .panels = {position_panel(moves.empty() ? "" : "From the start", puzzle, names)},
              .legend = legend_of(puzzle),
              .step_notes = {"the start"}};
  Replay replay{puzzle, names};
  for (const Move& move : moves) {
    if (move.piece >= puzzle.pieces.size()) {
      break;
    }
    Cell place = replay.now().pieces[move.piece].cells.front();
    if (replay.play(move)) {
      break;
    }
    ++scene.steps;
    const Spot home = layout.corner(puzzle.pieces[move.piece].cells.front());
    for (const Direction direction : move.route) {
      place = next_cell(place, direction);
      scene.panels[0].sprites[move.piece].route.push_back(
          {scene.steps, layout.corner(place) - home});
    }
    scene.step_notes.push_back(concat(names[move.piece], " goes ", route_in_words(move.route)));
  }
  if (scene.steps == 0) {
    scene.step_notes.clear();
  } else {
    scene.panels.push_back(position_panel("The end", replay.now(), names));
  }
  return scene;
}

Scene unsolved_scene(std::string title, const Puzzle& puzzle, std::string_view names) {
  Scene scene{.title = std::move(title),
              .panels = {position_panel("The start", puzzle, names)},
              .legend = legend_of(puzzle)};
  Panel goal = empty_board("The goal", puzzle);
  for (std::size_t index = 0; index < puzzle.pieces.size(); ++index) {
    Piece piece = puzzle.pieces[index];
    if (piece.goal) {
      piece.cells = goal_cells(piece);
      goal.sprites.push_back({.figures = figures_of(layout_of(puzzle), piece, names[index])});
    }
  }
  if (!goal.sprites.empty()) {
    scene.panels.push_back(std::move(goal));
  }
  return scene;
}

}  // namespace quod::sliding_pieces
