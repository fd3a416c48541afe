#include "problems/snake/verify_obstruction.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <span>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "problems/snake/rules.hpp"

namespace quod::snake {
namespace {

using Cells = std::span<const Cell>;

bool same_colour(Cell one, Cell other) {
  return colour_sign(one) == colour_sign(other);
}

int times_fixed(const Instance& snake, Cell cell) {
  return snake.cycle ? 0 : (cell == snake.from ? 1 : 0) + (cell == snake.to ? 1 : 0);
}

/// Erases the piece that holds the cell, and returns its cells.
std::vector<Cell> erase_piece(Grid<Square>& board, Cell start, Pacer& pacer) {
  std::vector<Cell> piece{start};
  board[start] = Square::hole;
  for (std::size_t index = 0; index < piece.size(); ++index) {
    for (const Cell next : neighbours(piece[index])) {
      if (is_body(board, next)) {
        board[next] = Square::hole;
        piece.push_back(next);
      }
    }
    pacer.tick();
  }
  return piece;
}

/// How many more cells have this cell's chessboard colour than the other.
int colour_lead(const Grid<Square>& board, Cell sample) {
  int lead = 0;
  for_each_cell(board, [&](Cell cell) {
    if (is_body(board, cell)) {
      lead += same_colour(cell, sample) ? 1 : -1;
    }
  });
  return lead;
}

// Colours alternate, so a colour that leads by -1, 0 or 1 has 0, 1 or 2 of a path's ends.
int ends_coloured_like(const Instance& snake, Cell sample) {
  return snake.cycle ? 0 : std::clamp(1 + colour_lead(snake.board, sample), 0, 2);
}

void demand_lists(const Witness& witness, std::size_t lists, std::size_t least, std::size_t most) {
  demand(witness.cells.size() == lists, "this obstruction needs ", counted(lists, "list"),
         " of cells");
  for (const std::vector<Cell>& list : witness.cells) {
    demand(list.size() >= least && list.size() <= most, "this obstruction cannot have a list of ",
           counted(list.size(), "cell"));
  }
}

void demand_dead_end(const Grid<Square>& board, Cell end) {
  const auto ways =
      std::ranges::count_if(neighbours(end), [&](Cell next) { return is_body(board, next); });
  demand(ways < 2, place_name(end), " has ", ways, " neighbours, so it is no dead end");
}

void demand_dead_ends(const Instance& snake, Cells ends, Pacer& pacer) {
  without(snake.board, ends, pacer);
  for (const Cell end : ends) {
    demand_dead_end(snake.board, end);
    demand(times_fixed(snake, end) == 0, place_name(end), " is a fixed end");
  }
}

void demand_clashing_ends(const Instance& snake, Cells ends, Pacer& pacer) {
  without(snake.board, ends, pacer);
  for (const Cell end : ends) {
    if (times_fixed(snake, end) == 0) {
      demand_dead_end(snake.board, end);
    }
  }
  demand(same_colour(ends.front(), ends.back()), "the ends differ in colour");
  demand(std::ssize(ends) > ends_coloured_like(snake, ends.front()), "the colour counts allow ",
         counted(ends.size(), "end"), " of that colour");
}

void demand_apart(const Grid<Square>& board, Cells pair, Pacer& pacer) {
  without(board, pair, pacer);
  Grid<Square> rest = board;
  erase_piece(rest, pair[0], pacer);
  demand(is_body(rest, pair[1]), place_name(pair[0]), " and ", place_name(pair[1]),
         " are connected");
}

void demand_cut(const Instance& snake, const std::vector<Cell>& cut, Pacer& pacer) {
  Grid<Square> rest = without(snake.board, cut, pacer);
  std::size_t pieces = 0;
  for_each_cell(rest, [&](Cell cell) {
    if (is_body(rest, cell)) {
      erase_piece(rest, cell, pacer);
      ++pieces;
    }
  });
  demand(pieces > most_pieces_without(snake, cut), "removing ", counted(cut.size(), "cell"),
         " leaves only ", counted(pieces, "piece"));
}

// A path passes a gate once, so it has an end in any piece that only the gate leads to.
void demand_branches(const Instance& snake, const Witness& witness, Pacer& pacer) {
  Grid<Square> unclaimed = snake.board;
  for (const std::vector<Cell>& branch : witness.cells) {
    Grid<Square> rest = without(snake.board, branch, pacer);
    for (const Cell cell : erase_piece(rest, branch[1], pacer)) {
      demand(is_body(unclaimed, cell), "two branches share row ", cell.row + 1, ", column ",
             cell.column + 1);
      demand(times_fixed(snake, cell) == 0, "a branch holds a fixed end");
      unclaimed[cell] = Square::hole;
    }
    demand(!snake.cycle || body_length(rest) > 0, "the branch is the whole board");
  }
}

// Cells of one colour share no side, so all their steps go to other cells, which take two at most.
void demand_crowded(const Instance& snake, Cells crowd, Pacer& pacer) {
  const Grid<Square> rest = without(snake.board, crowd, pacer);
  demand(std::ranges::all_of(crowd, [&](Cell cell) { return same_colour(cell, crowd.front()); }),
         "the crowded cells differ in colour");
  const auto in_crowd = [&](Cell cell) {
    return is_body(snake.board, cell) && !is_body(rest, cell);
  };
  std::int64_t ends_within = ends_coloured_like(snake, crowd.front());
  for (const Cell end : fixed_ends(snake)) {
    if (same_colour(end, crowd.front()) && !in_crowd(end)) {
      --ends_within;
    }
  }
  const std::int64_t needed = (2 * std::ssize(crowd)) - std::max<std::int64_t>(ends_within, 0);
  std::int64_t offered = 0;
  for_each_cell(rest, [&](Cell cell) {
    if (is_body(rest, cell)) {
      offered += std::min<std::int64_t>(std::ranges::count_if(neighbours(cell), in_crowd),
                                        2 - times_fixed(snake, cell));
    }
    pacer.tick();
  });
  demand(needed > offered, "the crowded cells need ", needed, " steps, and can get ", offered);
}

void demand_windows(const Instance& snake, const Witness& witness, const Budget& budget) {
  for (const std::vector<Cell>& corners : witness.cells) {
    demand(snake.board.contains(corners[0]) && snake.board.contains(corners[1]) &&
               lies_between(corners[0], corners[0], corners[1]),
           "a window needs its top left and bottom right corners, on the board");
  }
  bool any_outside = false;
  for_each_cell(snake.board, [&](Cell cell) {
    const auto holders =
        std::ranges::count_if(witness.cells, [&](const std::vector<Cell>& corners) {
          return lies_between(cell, corners[0], corners[1]);
        });
    demand(holders < 2, "two windows overlap");
    demand(holders == 0 || times_fixed(snake, cell) == 0, "a window holds a fixed end");
    any_outside = any_outside || (holders == 0 && is_body(snake.board, cell));
  });
  // A cycle's one window might hold the whole cycle as a loop.
  demand(!snake.cycle || any_outside, "the window holds every cell");
  for (const std::vector<Cell>& corners : witness.cells) {
    demand_window_needs_end(snake.board, corners[0], corners[1], budget);
  }
}

}  // namespace

Grid<Square> without(const Grid<Square>& board, Cells cells, Pacer& pacer) {
  Grid<Square> rest = board;
  for (const Cell cell : cells) {
    if (!is_body(rest, cell)) {
      demand(false, place_name(cell),
             is_body(board, cell) ? " is listed twice" : " is not a `#` cell");
    }
    rest[cell] = Square::hole;
    pacer.tick();
  }
  return rest;
}

void demand_obstruction(const Instance& snake, const Witness& witness, const Budget& budget) {
  const std::size_t area = snake.board.values().size();
  const std::size_t too_many = free_ends(snake) + 1;
  Pacer pacer{budget};
  switch (witness.kind) {
    case Obstruction::colours: {
      demand_lists(witness, 0, 0, 0);
      const int difference = std::abs(colour_lead(snake.board, {}));
      demand(difference > (snake.cycle ? 0 : 1), "the colours differ by only ", difference);
      return;
    }
    case Obstruction::disconnected:
      demand_lists(witness, 1, 2, 2);
      demand_apart(snake.board, witness.cells[0], pacer);
      return;
    case Obstruction::dead_ends:
      demand_lists(witness, 1, too_many, too_many);
      demand_dead_ends(snake, witness.cells[0], pacer);
      return;
    case Obstruction::end_colours:
      demand_lists(witness, 1, 1, 2);
      demand_clashing_ends(snake, witness.cells[0], pacer);
      return;
    case Obstruction::cut_cells:
      demand_lists(witness, 1, 1, area);
      demand_cut(snake, witness.cells[0], pacer);
      return;
    case Obstruction::branches:
      demand_lists(witness, too_many, 2, 2);
      demand_branches(snake, witness, pacer);
      return;
    case Obstruction::crowded:
      demand_lists(witness, 1, 1, area);
      demand_crowded(snake, witness.cells[0], pacer);
      return;
    case Obstruction::windows:
      demand_lists(witness, too_many, 2, 2);
      demand_windows(snake, witness, budget);
      return;
    case Obstruction::same_ends:
      demand_lists(witness, 0, 0, 0);
      demand(snake.to && snake.from == snake.to && body_length(snake.board) > 1,
             "the ends are not fixed on one cell among several");
      return;
  }
  demand(false, "the obstruction is of no known kind");
}

}  // namespace quod::snake
