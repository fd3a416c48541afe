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
constexpr Paint named_paint{.fill = Ink::accent, .stroke = Ink::dark, .width = 3};
constexpr Paint gate_paint{.stroke = Ink::other, .width = 2};
constexpr Paint exit_paint{.stroke = Ink::good, .width = 3};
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
std::vector<Figure> figures_of(const BoardLayout& layout, const Piece& piece,
                               const std::string& name, bool stands_out) {
  constexpr double inset = 0.07;
  const std::vector<Cell>& cells = piece.cells;
  const Paint paint = stands_out ? named_paint : plain_paint;
  std::vector<Figure> figures;
  const auto add_name = [&](Spot spot) {
    figures.emplace_back(
        Label{.at = spot,
              .text = name,
              .size = std::min(std::clamp(layout.side() * 0.4, 8.0, 22.0),
                               1.3 * layout.side() / static_cast<double>(name.size())),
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

/// Where every piece has a goal, as with tiles, marks for the goals would only hide the names.
bool marks_goals(const Puzzle& puzzle) {
  return puzzle.pieces.size() < 3 ||
         !std::ranges::all_of(
             puzzle.pieces, [](const Piece& piece) { return piece.goal.has_value(); });
}

Panel empty_board(std::string heading, const Puzzle& puzzle) {
  const BoardLayout layout = layout_of(puzzle);
  Grid<Ink> inks{puzzle.walls.rows(), puzzle.walls.columns(), Ink::paper};
  for (const Cell cell : cells_holding(puzzle.walls, block_search::wall_cell)) {
    inks[cell] = Ink::dark;
  }
  Panel panel = layout.panel(std::move(inks));
  panel.heading = std::move(heading);
  for (const Cell cell : cells_holding(puzzle.walls, block_search::gate_cell)) {
    panel.add(layout.box(cell, {.fill = Ink::other_soft}));
    for (const double share : {0.25, 0.5, 0.75}) {
      const Spot top = layout.corner(cell) + Spot{share, 0.1} * layout.side();
      panel.add(Stroke{.spots = {top, top + Spot{0, 0.8} * layout.side()}, .paint = gate_paint});
    }
  }
  return panel;
}

/// An arrow across the edge, which no piece can cover.
void mark_exit(Panel& panel, const BoardLayout& layout, const Piece& target, Direction exit) {
  const Cell outside = beyond_exit(target, exit);
  const Spot step =
      (layout.centre(next_cell(outside, exit)) - layout.centre(outside)) * (1 / layout.side());
  const Spot edge = layout.centre(outside) - step * (layout.side() / 2);
  const Spot across = Spot{step.y, step.x} * (layout.side() / 2);
  const Spot beyond = edge + step * 14;
  panel.overlay.emplace_back(Stroke{.spots = {edge + across * 0.5, beyond, edge - across * 0.5},
                                    .paint = {.fill = Ink::good, .stroke = Ink::paper},
                                    .closed = true});
  if (exit == Direction::down) {
    panel.size.y += 8;
  }
}

/// Each piece is the sprite with its index.
Panel position_panel(std::string heading, const Puzzle& position, const NamedPuzzle& named) {
  const BoardLayout layout = layout_of(position);
  Panel panel = empty_board(std::move(heading), position);
  for (std::size_t index = 0; index < position.pieces.size(); ++index) {
    const Piece& piece = position.pieces[index];
    const bool stands_out = piece.goal && marks_goals(position);
    panel.sprites.push_back({.figures = figures_of(layout, piece, named.names[index], stands_out)});
    if (stands_out) {
      outline_goal(panel, layout, goal_cells(piece));
    }
  }
  if (named.exit) {
    mark_exit(panel, layout, position.pieces.front(), *named.exit);
  }
  return panel;
}

std::vector<LegendItem> legend_of(const NamedPuzzle& named) {
  const Puzzle& puzzle = named.puzzle;
  const auto with_goals = std::ranges::count_if(
      puzzle.pieces, [](const Piece& piece) { return piece.goal.has_value(); });
  std::vector<LegendItem> legend;
  if (with_goals > 0 && marks_goals(puzzle)) {
    legend.push_back(
        {Swatch::box, named_paint, named.exit ? "the car that must leave" : "a piece with a goal"});
    legend.push_back({Swatch::box, goal_paint, "where it must end"});
  }
  if (named.exit) {
    legend.push_back({Swatch::line, exit_paint, "the exit, at the arrow"});
  }
  if (std::cmp_less(with_goals, puzzle.pieces.size())) {
    legend.push_back({Swatch::box, plain_paint, "a piece that may end anywhere"});
  }
  if (std::ranges::count(puzzle.walls.values(), block_search::wall_cell) > 0) {
    legend.push_back({Swatch::box, {.fill = Ink::dark}, "a wall"});
  }
  if (std::ranges::count(puzzle.walls.values(), block_search::gate_cell) > 0) {
    legend.push_back({Swatch::box,
                      {.fill = Ink::other_soft, .stroke = Ink::other},
                      "a gate, with bars: only a piece with a goal may enter"});
  }
  return legend;
}

std::vector<Direction> way_back(std::span<const Direction> route) {
  std::vector<Direction> back{route.rbegin(), route.rend()};
  for (Direction& direction : back) {
    direction = static_cast<Direction>((static_cast<int>(direction) + 2) % 4);
  }
  return back;
}

}  // namespace

Scene solution_scene(std::string title, const NamedPuzzle& named, std::span<const Move> moves) {
  const Puzzle& puzzle = named.puzzle;
  const BoardLayout layout = layout_of(puzzle);
  Scene scene{.title = std::move(title),
              .panels = {position_panel(moves.empty() ? "" : "From the start", puzzle, named)},
              .legend = legend_of(named),
              .step_notes = {"the start"}};
  Replay replay{named};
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
    scene.step_notes.push_back(
        concat(named.names[move.piece], " goes ", route_in_words(move.route)));
    scene.undo_notes.push_back(
        concat(named.names[move.piece], " goes ", route_in_words(way_back(move.route))));
  }
  if (scene.steps == 0) {
    scene.step_notes.clear();
  } else {
    scene.panels.push_back(position_panel("The end", replay.now(), named));
  }
  return scene;
}

Scene unsolved_scene(std::string title, const NamedPuzzle& named) {
  const Puzzle& puzzle = named.puzzle;
  Scene scene{.title = std::move(title),
              .panels = {position_panel("The start", puzzle, named)},
              .legend = legend_of(named)};
  Panel goal = empty_board("The goal", puzzle);
  for (std::size_t index = 0; index < puzzle.pieces.size(); ++index) {
    Piece piece = puzzle.pieces[index];
    if (piece.goal) {
      piece.cells = goal_cells(piece);
      goal.sprites.push_back({.figures = figures_of(layout_of(puzzle), piece, named.names[index],
                                                    marks_goals(puzzle))});
    }
  }
  if (!goal.sprites.empty() && !named.exit) {
    scene.panels.push_back(std::move(goal));
  }
  return scene;
}

}  // namespace quod::sliding_pieces
