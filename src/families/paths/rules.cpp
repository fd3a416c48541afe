#include "families/paths/rules.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/solving/cells.hpp"
#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"

namespace quod::numbered {

std::vector<Cell> cells_of(const Board& board) {
  return cells_where(board, [](const Square& square) { return !square.missing; });
}

std::vector<Cell> numbered_cells(const Board& board) {
  std::vector<Cell> cells = cells_of(board);
  std::erase_if(cells, [&](Cell cell) { return board[cell].clue == 0; });
  std::ranges::stable_sort(cells, {}, [&](Cell cell) { return board[cell].clue; });
  return cells;
}

std::vector<Cell> fixed_ends(const Puzzle& puzzle) {
  std::vector<Cell> ends = numbered_cells(puzzle.board);
  const auto last =
      puzzle.rule == Rule::in_order ? std::ssize(ends) : std::ssize(cells_of(puzzle.board));
  std::erase_if(ends, [&](Cell cell) {
    return puzzle.board[cell].clue != 1 && puzzle.board[cell].clue != last;
  });
  return ends;
}

bool has_cell(const Board& board, Cell cell) {
  return board.contains(cell) && !board[cell].missing;
}

bool are_neighbours(const Board& board, Cell first, Cell second) {
  return share_a_side(first, second) ||
         (board.has_diagonals && std::abs(first.row - second.row) == 1 &&
          std::abs(first.column - second.column) == 1);
}

bool wall_between(const Board& board, Cell first, Cell second) {
  const Square& earlier = board[std::min(first, second)];
  return first.row == second.row ? earlier.wall_right : earlier.wall_below;
}

std::vector<Cell> exits(const Board& board, Cell cell) {
  std::vector<Cell> reached;
  reached.reserve(8);
  for (const Cell next : neighbours(cell)) {
    if (has_cell(board, next) && !wall_between(board, cell, next)) {
      reached.push_back(next);
    }
  }
  if (board.has_diagonals) {
    for (const Cell step : {Cell{-1, 1}, Cell{1, 1}, Cell{1, -1}, Cell{-1, -1}}) {
      if (const Cell next{cell.row + step.row, cell.column + step.column}; has_cell(board, next)) {
        reached.push_back(next);
      }
    }
  }
  return reached;
}

std::vector<Cell> walk_round_face(const Board& board, Cell from, Cell to) {
  std::vector<Cell> walk;
  Cell behind = from;
  Cell here = to;
  do {
    walk.push_back(behind);
    // The exits are listed clockwise, so the one after the way back is the leftmost.
    const std::vector<Cell> ways = exits(board, here);
    const auto back = static_cast<std::size_t>(std::ranges::find(ways, behind) - ways.begin());
    behind = std::exchange(here, ways[(back + 1) % ways.size()]);
  } while (behind != from || here != to);
  return walk;
}

int colour_lead(const Board& board) {
  int lead = 0;
  for (const Cell cell : cells_of(board)) {
    lead += colour_sign(cell);
  }
  return lead;
}

Grid<int> steps_of(const Board& board, std::span<const Cell> path) {
  Grid<int> steps{board.rows(), board.columns()};
  int step = 0;
  for (const Cell cell : path) {
    steps[cell] = ++step;
  }
  return steps;
}

std::optional<Flaw> flaw_of(const Puzzle& puzzle) {
  const auto cell_count = std::ssize(cells_of(puzzle.board));
  const std::vector<Cell> numbered = numbered_cells(puzzle.board);
  int previous = 0;
  Cell previous_cell;
  for (const Cell cell : numbered) {
    const int number = puzzle.board[cell].clue;
    if (number == previous) {
      return Flaw{cell, concat("expected each number once, found ", number,
                               " twice: it is also at ", place_name(previous_cell))};
    }
    if (puzzle.rule == Rule::in_order && number != previous + 1) {
      return Flaw{cell, concat("expected numbers from 1 up with no gap, found ", number, " but no ",
                               previous + 1)};
    }
    if (number > cell_count) {
      return Flaw{cell, concat("expected a number of at most ", cell_count,
                               ", the number of cells, found ", number)};
    }
    previous = number;
    previous_cell = cell;
  }
  if (puzzle.rule == Rule::in_order && numbered.size() < 2) {
    return Flaw{previous_cell, concat("expected at least the numbers 1 and 2, found ",
                                      numbered.empty() ? "no number" : "only 1")};
  }
  if (cell_count == 0) {
    return Flaw{{}, "expected at least one cell that is not missing, found none"};
  }
  return std::nullopt;
}

Question question_of(const Solution& solution) {
  if (solution.count) {
    return Question::count;
  }
  return solution.uniqueness ? Question::unique : Question::solve;
}

void require_valid(const Puzzle& puzzle, Question question) {
  require(question <= Question::unique, "expected the question to be solve, count or unique");
  for (const int side : {puzzle.board.rows(), puzzle.board.columns()}) {
    require(side >= 1 && side <= longest_side, "expected sides from 1 to ", longest_side,
            ", found ", side);
  }
  for (const Square& square : puzzle.board.values()) {
    require(square.clue >= 0, "expected no negative number, found ", square.clue);
    require(square.clue == 0 || !square.missing, "expected no number on a missing cell, found ",
            square.clue);
  }
  if (const std::optional<Flaw> flaw = flaw_of(puzzle)) {
    throw InvalidInstance{flaw->cause};
  }
}

bool is_impossible(const Solution& solution) {
  if (solution.uniqueness) {
    return solution.uniqueness == Uniqueness::none;
  }
  return !solution.count && !solution.length;
}

}  // namespace quod::numbered
