#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/solving/limits.hpp"
#include "families/paths/answers.hpp"
#include "families/paths/branch_search.hpp"

namespace quod::numbered {

namespace {

/// `marks` is scratch space, in which no cell may hold the number of `from` yet.
bool are_near_enough(const Board& board, Cell from, Cell to, Grid<int>& marks, Pacer& pacer) {
  const int mark = board[from].clue;
  std::vector<Cell> ring{from};
  marks[from] = mark;
  for (int number = mark; number < board[to].clue && marks[to] != mark; ++number) {
    std::vector<Cell> wider;
    for (const Cell cell : ring) {
      for (const Cell next : exits(board, cell)) {
        if (marks[next] != mark) {
          marks[next] = mark;
          wider.push_back(next);
        }
      }
    }
    pacer.tick(20 * ring.size());
    ring.swap(wider);
  }
  return marks[to] == mark;
}

// If each given fits the next, then every pair fits.
std::optional<Witness> clashing_givens(const Board& board, Pacer& pacer) {
  const std::vector<Cell> givens = numbered_cells(board);
  Grid<int> marks{board.rows(), board.columns()};
  for (std::size_t index = 1; index < givens.size(); ++index) {
    const Cell from = givens[index - 1];
    const Cell to = givens[index];
    if (!are_near_enough(board, from, to, marks, pacer)) {
      return Witness{Obstruction::too_far, {from, to}};
    }
    if (!board.has_diagonals &&
        ((board[to].clue - board[from].clue) % 2 == 0) != (colour_sign(from) == colour_sign(to))) {
      return Witness{Obstruction::pair_colours, {from, to}};
    }
  }
  return std::nullopt;
}

std::optional<Witness> wrong_colours(const Puzzle& puzzle, const std::vector<Cell>& ends) {
  const int lead = colour_lead(puzzle.board);
  if (std::abs(lead) >= 2) {
    return Witness{Obstruction::colours, {}};
  }
  if (ends.size() == 2 && colour_sign(ends[0]) + colour_sign(ends[1]) != 2 * lead) {
    return Witness{Obstruction::end_colours, ends};
  }
  if (puzzle.rule == Rule::by_step && lead != 0) {
    for (const Cell given : numbered_cells(puzzle.board)) {
      if ((colour_sign(given) == lead) != (puzzle.board[given].clue % 2 == 1)) {
        return Witness{Obstruction::given_colour, {given}};
      }
    }
  }
  return std::nullopt;
}

std::optional<Witness> spare_dead_ends(const Board& board, std::span<const Cell> ends) {
  std::vector<Cell> found;
  for (const Cell cell : cells_of(board)) {
    if (exits(board, cell).size() > 1 || std::ranges::count(ends, cell) > 0) {
      continue;
    }
    if (board[cell].clue != 0) {
      return Witness{Obstruction::dead_ends, {cell}};
    }
    found.push_back(cell);
    if (found.size() + ends.size() > 2) {
      return Witness{Obstruction::dead_ends, found};
    }
  }
  return std::nullopt;
}

// Round a face, the numbers must rise from the least and then fall back to it. So any other number
// that lies between two greater ones makes a crossing.
std::optional<Witness> crossing_round(const Board& board, std::span<const Cell> face) {
  std::vector<Cell> ring;
  std::set<Cell> met;
  for (const Cell cell : face) {
    if (board[cell].clue != 0 && !met.contains(cell)) {
      met.insert(cell);
      ring.push_back(cell);
    }
  }
  const auto number = [&](Cell cell) { return board[cell].clue; };
  std::ranges::rotate(ring, std::ranges::min_element(ring, {}, number));
  for (std::size_t index = 2; index + 1 < ring.size(); ++index) {
    if (number(ring[index]) < std::min(number(ring[index - 1]), number(ring[index + 1]))) {
      return Witness{Obstruction::crossing,
                     {ring[0], ring[index - 1], ring[index], ring[index + 1]}};
    }
  }
  return std::nullopt;
}

std::optional<Witness> crossing(const Board& board, Pacer& pacer) {
  std::set<std::pair<Cell, Cell>> walked;
  for (const Cell from : numbered_cells(board)) {
    for (const Cell to : exits(board, from)) {
      if (walked.contains({from, to})) {
        continue;
      }
      const std::vector<Cell> face = walk_round_face(board, from, to);
      pacer.tick(100 * face.size());
      for (std::size_t index = 0; index < face.size(); ++index) {
        if (board[face[index]].clue != 0) {
          walked.emplace(face[index], face[(index + 1) % face.size()]);
        }
      }
      if (std::optional<Witness> found = crossing_round(board, face)) {
        return found;
      }
    }
  }
  return std::nullopt;
}

/// The branches of one gate.
struct Behind {
  int pieces = 0;
  int pieces_without_end = 0;
  int ends = 0;
};

/// Two cells in different pieces, or else a cell that cuts off more pieces than can have an end.
std::optional<Witness> bad_pieces(const Board& board, std::span<const Cell> ends, Pacer& pacer) {
  const std::vector<Cell> cells = cells_of(board);
  const auto can_step = [&](Cell from, Cell to) {
    return has_cell(board, to) && !(share_a_side(from, to) && wall_between(board, from, to));
  };
  Grid<Behind> behind{board.rows(), board.columns()};
  paths::BranchSearch search{board.rows(), board.columns(), board.has_diagonals, ends};
  search.explore(cells.front(), can_step, pacer, [&](const paths::Branch& branch) {
    Behind& gate = behind[branch.gate];
    ++gate.pieces;
    gate.ends += branch.fixed_ends;
    if (branch.fixed_ends == 0) {
      ++gate.pieces_without_end;
    }
  });
  for (const Cell cell : cells) {
    if (!search.has_reached(cell)) {
      return Witness{Obstruction::disconnected, {cells.front(), cell}};
    }
  }
  const auto fixed = std::ssize(ends);
  for (const Cell cell : cells) {
    const Behind& gate = behind[cell];
    const int above = cell == cells.front() ? 0 : 1;
    const bool end_above = gate.ends + std::ranges::count(ends, cell) < fixed;
    const int without_end = gate.pieces_without_end + (end_above ? 0 : above);
    if (gate.pieces + above >= 2 && without_end + fixed > 2) {
      return Witness{Obstruction::cut_cell, {cell}};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Witness> find_obstruction(const Puzzle& puzzle, const Budget& budget) {
  Pacer pacer{budget};
  const std::vector<Cell> ends = fixed_ends(puzzle);
  std::optional<Witness> in_pieces = bad_pieces(puzzle.board, ends, pacer);
  if (in_pieces && in_pieces->kind == Obstruction::disconnected) {
    return in_pieces;
  }
  std::optional<Witness> found;
  if (puzzle.rule == Rule::by_step) {
    found = clashing_givens(puzzle.board, pacer);
  }
  if (!found && !puzzle.board.has_diagonals) {
    found = wrong_colours(puzzle, ends);
  }
  if (!found) {
    found = spare_dead_ends(puzzle.board, ends);
  }
  if (!found) {
    found = std::move(in_pieces);
  }
  return found || puzzle.board.has_diagonals ? found : crossing(puzzle.board, pacer);
}

}  // namespace quod::numbered
