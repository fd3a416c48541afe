#include <algorithm>
#include <cstdlib>
#include <set>
#include <span>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/solving/checking.hpp"
#include "families/paths/checker.hpp"

namespace quod::numbered {
namespace {

constexpr int unreached = -1;

/// Fills in the number of steps from the start to each unreached cell that can be reached.
void spread(const Board& board, Cell start, Grid<int>& distances) {
  std::vector<Cell> queue{start};
  distances[start] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const Cell next : exits(board, queue[head])) {
      if (distances[next] == unreached) {
        distances[next] = distances[queue[head]] + 1;
        queue.push_back(next);
      }
    }
  }
}

int steps_apart(const Board& board, Cell from, Cell to) {
  Grid<int> distances{board.rows(), board.columns(), unreached};
  spread(board, from, distances);
  return distances[to];
}

void demand_dead_ends(const Puzzle& puzzle, std::span<const Cell> cells) {
  const std::vector<Cell> ends = fixed_ends(puzzle);
  bool has_inner_number = false;
  for (const Cell cell : cells) {
    demand(exits(puzzle.board, cell).size() <= 1, place_name(cell), " is no dead end");
    demand(std::ranges::count(ends, cell) == 0, place_name(cell), " is numbered as an end");
    has_inner_number = has_inner_number || puzzle.board[cell].clue != 0;
  }
  demand(has_inner_number || cells.size() + ends.size() > 2, "the dead ends can all be ends");
}

// The path passes the cut once, so each of two or more pieces holds one of its ends.
void demand_cut(const Puzzle& puzzle, Cell cut) {
  const std::vector<Cell> ends = fixed_ends(puzzle);
  Grid<int> distances{puzzle.board.rows(), puzzle.board.columns(), unreached};
  distances[cut] = 0;
  const auto new_pieces = [&](std::span<const Cell> starts) {
    std::size_t pieces = 0;
    for (const Cell start : starts) {
      if (distances[start] == unreached) {
        spread(puzzle.board, start, distances);
        ++pieces;
      }
    }
    return pieces;
  };
  const std::size_t with_end = new_pieces(ends);
  const std::size_t without_end = new_pieces(cells_of(puzzle.board));
  demand(with_end + without_end >= 2, place_name(cut), " does not cut the board");
  demand(without_end + ends.size() > 2, "each piece around ", place_name(cut), " can have an end");
}

// The stretches between the two lesser and the two greater numbers share no cell. Both lie outside
// the face, so if their ends alternate round it, they cross.
void demand_crossing(const Board& board, std::span<const Cell> cells) {
  const auto number = [&](std::size_t index) { return board[cells[index]].clue; };
  demand(std::min(number(0), number(2)) > 0 &&
             std::max(number(0), number(2)) < std::min(number(1), number(3)),
         "the first and third cells do not have the lesser numbers");
  const auto meets_them_in_order = [&](Cell step) {
    std::size_t met = 0;
    for (const Cell cell : walk_round_face(board, cells[0], step)) {
      if (met < cells.size() && cell == cells[met]) {
        ++met;
      }
    }
    return met == cells.size();
  };
  demand(std::ranges::any_of(exits(board, cells[0]), meets_them_in_order),
         "the cells do not lie in this order round the edge or a gap");
}

}  // namespace

void demand_obstruction(const Puzzle& puzzle, const Witness& witness) {
  const Board& board = puzzle.board;
  const std::vector<Cell>& cells = witness.cells;
  for (const Cell cell : cells) {
    demand(has_cell(board, cell), "the witness has a cell that is not on the board");
  }
  demand(std::set(cells.begin(), cells.end()).size() == cells.size(), "the witness repeats a cell");
  const auto demand_cells = [&](std::size_t count) {
    demand(cells.size() == count, "this kind of witness has ", counted(count, "cell"));
  };
  const auto demand_givens = [&](std::size_t count) {
    demand(puzzle.rule == Rule::by_step, "this kind of witness is not for Zip");
    demand_cells(count);
    for (const Cell cell : cells) {
      demand(board[cell].clue != 0, place_name(cell), " has no given number");
    }
  };
  // A path alternates colours, so a given tells the colour of the path's first cell.
  const auto first_colour = [&](Cell given) {
    return board[given].clue % 2 == 1 ? colour_sign(given) : -colour_sign(given);
  };
  demand(!board.has_diagonals ||
             (witness.kind >= Obstruction::disconnected && witness.kind <= Obstruction::too_far),
         "this kind of witness does not hold with diagonal steps");
  switch (witness.kind) {
    case Obstruction::colours:
      demand_cells(0);
      demand(std::abs(colour_lead(board)) >= 2, "the colours differ by less than two");
      return;
    case Obstruction::end_colours:
      demand_cells(2);
      demand(cells == fixed_ends(puzzle), "the cells are not the path's first and last");
      demand(colour_sign(cells[0]) + colour_sign(cells[1]) != 2 * colour_lead(board),
             "the colours of the ends fit");
      return;
    case Obstruction::disconnected:
      demand_cells(2);
      demand(steps_apart(board, cells[0], cells[1]) == unreached, "the cells are connected");
      return;
    case Obstruction::dead_ends:
      demand_dead_ends(puzzle, cells);
      return;
    case Obstruction::cut_cell:
      demand_cells(1);
      demand_cut(puzzle, cells[0]);
      return;
    case Obstruction::too_far:
      demand_givens(2);
      demand(steps_apart(board, cells[0], cells[1]) >
                 std::abs(board[cells[0]].clue - board[cells[1]].clue),
             "the givens are not too far apart");
      return;
    case Obstruction::pair_colours:
      demand_givens(2);
      demand(first_colour(cells[0]) != first_colour(cells[1]), "the colours of the givens fit");
      return;
    case Obstruction::given_colour:
      demand_givens(1);
      demand(first_colour(cells[0]) * colour_lead(board) < 0, "the colour of the given fits");
      return;
    case Obstruction::crossing:
      demand_cells(4);
      demand_crossing(board, cells);
      return;
  }
  demand(false, "the witness is of no known kind");
}

}  // namespace quod::numbered
