#include <algorithm>
#include <string_view>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "families/paths/tool/pictures.hpp"
#include "picture/board_layout.hpp"
#include "picture/walked_path.hpp"

namespace quod::numbered {

namespace {

constexpr Paint wall_paint{.stroke = Ink::dark, .width = 4};
constexpr Paint clue_paint{.fill = Ink::dark};
constexpr Paint head_paint{.fill = Ink::accent, .stroke = Ink::dark};
constexpr double room_alone = 760;
constexpr double room_in_pair = 400;

std::string_view name_of(const Puzzle& puzzle) {
  if (puzzle.rule == Rule::in_order) {
    return "Zip";
  }
  return puzzle.board.has_diagonals ? "Hidato" : "Numbrix";
}

/// In Numbrix every cell has a number, which must stay readable over the line.
Paint path_paint(const Puzzle& puzzle, const BoardLayout& layout) {
  return {
      .stroke = puzzle.rule == Rule::by_step && layout.is_roomy() ? Ink::answer_soft : Ink::answer,
      .width = (puzzle.board.has_diagonals ? 0.16 : 0.3) * layout.side()};
}

/// The side that two neighbours share. One of them may be off the board.
Stroke side_between(const BoardLayout& layout, Cell cell, Cell next, Paint paint) {
  const Spot step = layout.centre(next) - layout.centre(cell);
  const Spot middle = layout.centre(cell) + step * 0.5;
  const Spot along = Spot{step.y, step.x} * 0.5;
  return {.spots = {middle - along, middle + along}, .paint = paint};
}

/// Draws the outline and the walls, and says whether there is a wall.
bool add_walls(Panel& panel, const BoardLayout& layout, const Board& board) {
  const Paint outline{.stroke = Ink::dark, .width = std::min(2.0, layout.side() / 8)};
  const Paint wall{.stroke = wall_paint.stroke, .width = layout.side() / 8};
  bool has_wall = false;
  for (const Cell cell : cells_of(board)) {
    for (const Cell next : neighbours(cell)) {
      if (!has_cell(board, next)) {
        panel.add(side_between(layout, cell, next, outline));
      } else if (cell < next && wall_between(board, cell, next)) {
        panel.add(side_between(layout, cell, next, wall));
        has_wall = true;
      }
    }
  }
  return has_wall;
}

/// A label in whose size the largest number takes up at most this share of a cell's width.
Label number_style(const BoardLayout& layout, const Grid<int>& numbers, double share) {
  Label label{.at = {},
              .text = concat(std::ranges::max(numbers.values())),
              .size = 0.42 * layout.side(),
              .bold = true};
  label.size *= std::min(1.0, share * layout.side() / width_of(label));
  return label;
}

void add_numbers(Panel& panel, const BoardLayout& layout, const Puzzle& puzzle, const Path& path) {
  constexpr double least_readable = 4;
  const Grid<int> numbers = numbers_shown(puzzle, path);
  Label label = number_style(layout, numbers, 0.6);
  for (const Cell cell : cells_of(puzzle.board)) {
    const bool is_clue = puzzle.board[cell].clue != 0;
    if (is_clue) {
      panel.overlay.emplace_back(Disc{layout.centre(cell), 0.36 * layout.side(), clue_paint});
    }
    if (numbers[cell] != 0 && label.size >= least_readable) {
      label.at = layout.centre(cell);
      label.text = concat(numbers[cell]);
      label.ink = is_clue ? Ink::paper : Ink::dark;
      label.bold = is_clue;
      panel.overlay.emplace_back(label);
    }
  }
}

Grid<Ink> inks_of(const Board& board, const AnswerView& view) {
  Grid<Ink> inks{board.rows(), board.columns(), Ink::muted};
  for (const Cell cell : cells_of(board)) {
    inks[cell] = view.chequered && colour_sign(cell) < 0 ? Ink::line : Ink::paper;
  }
  return inks;
}

Paint mark_paint(const Solution& solution) {
  return solution.witness ? Paint{.stroke = Ink::alert, .width = 3}
                          : Paint{.fill = Ink::alert_soft};
}

}  // namespace

Scene draw_answer(const Puzzle& puzzle, const Solution& solution) {
  const Board& board = puzzle.board;
  const AnswerView view = view_of(puzzle, solution);
  const bool is_pair = !solution.other_path.empty();
  const BoardLayout layout{board.rows(), board.columns(), is_pair ? room_in_pair : room_alone};
  Scene scene{.title = concat(name_of(puzzle), ": ", view.verdict),
              .caption = view.reason,
              .legend = {{Swatch::disc, clue_paint, "a given number"}}};
  bool has_wall = false;
  const auto add_panel = [&](const Path& path, std::string_view heading) {
    Panel& panel = scene.panels.emplace_back(layout.panel(inks_of(board, view)));
    panel.heading = heading;
    for_each_cell(board, [&](Cell cell) {
      if (view.marked[cell] != 0) {
        panel.add(layout.box(cell, mark_paint(solution), 0.06));
      }
    });
    has_wall = add_walls(panel, layout, board);
    if (!path.empty()) {
      add_walked_path(panel, layout, path, path_paint(puzzle, layout), 0.44 * layout.side(),
                      head_paint);
    }
    add_numbers(panel, layout, puzzle, path);
  };
  add_panel(solution.path, is_pair ? "The first" : "");
  if (is_pair) {
    add_panel(solution.other_path, "The second");
  }

  const auto explain_if = [&](bool is_drawn, Swatch swatch, Paint paint, std::string_view meaning) {
    if (is_drawn) {
      scene.legend.push_back({swatch, paint, std::string{meaning}});
    }
  };
  explain_if(!solution.path.empty(), Swatch::line, path_paint(puzzle, layout), "the path");
  explain_if(!solution.path.empty(), Swatch::disc, head_paint, "its head");
  explain_if(has_wall, Swatch::line, wall_paint, "a wall");
  explain_if(std::ranges::any_of(board.values(), &Square::missing), Swatch::box,
             {.fill = Ink::muted}, "no cell");
  explain_if(view.chequered, Swatch::box, {.fill = Ink::line}, "a shaded cell");
  explain_if(!view.mark_meaning.empty(), Swatch::box, mark_paint(solution), view.mark_meaning);

  scene.steps = solution.path.empty() ? 0 : solution.path.size() - 1;
  for (std::size_t step = 0; step < solution.path.size(); ++step) {
    scene.step_notes.push_back(
        concat("cell ", step + 1, " is ", place_name(solution.path[step]),
               is_pair ? concat(" and ", place_name(solution.other_path[step])) : ""));
  }
  return scene;
}

Scene draw_sheet(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const BoardLayout layout{board.rows(), board.columns(), room_alone};
  // The layout keeps a margin for row numbers on the left; as much on the right centres the board.
  Panel panel{.size = layout.corner({board.rows(), board.columns()}) + layout.corner({})};
  const Grid<int> numbers = numbers_shown(puzzle, {});
  const bool is_zip = puzzle.rule == Rule::in_order;
  Label label = number_style(layout, numbers, is_zip ? 0.6 : 0.8);
  for_each_cell(board, [&](Cell cell) {
    const Ink fill = board[cell].missing ? Ink::dark : Ink::none;
    panel.add(layout.box(cell, {.fill = fill, .stroke = Ink::dark, .width = 0.6}));
    if (numbers[cell] == 0) {
      return;
    }
    if (is_zip) {
      panel.add(
          Disc{layout.centre(cell), 0.36 * layout.side(), {.stroke = Ink::dark, .width = 1.5}});
    }
    label.at = layout.centre(cell);
    label.text = concat(numbers[cell]);
    panel.add(label);
  });
  const bool has_wall = add_walls(panel, layout, board);
  const std::size_t cell_count = cells_of(board).size();
  const std::string rule =
      is_zip ? concat("Draw one line from 1 to ", std::ranges::max(numbers.values()),
                      " that meets the numbers in order and passes through every white cell once.")
             : concat("Write 1 to ", cell_count,
                      " in the white cells, each number once, so that they make one path.");
  return {.title = std::string{name_of(puzzle)},
          .caption = concat(rule,
                            board.has_diagonals ? " Steps go up, down, left, right or diagonally"
                                                : " Steps go up, down, left or right",
                            has_wall ? ", and never across a thick wall." : "."),
          .panels = {panel}};
}

}  // namespace quod::numbered
