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

namespace quod::numbered {

namespace {

/// `marks` is scratch space, in which no cell may hold the number of `from` yet.
bool is_within_reach(const Board& board, Cell from, Cell to, Grid<int>& marks, Pacer& pacer) {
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
    if (!is_within_reach(board, from, to, marks, pacer)) {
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
  std::ranges::copy_if(face, std::back_inserter(ring),
                       [&](Cell cell) { return board[cell].clue != 0 && met.insert(cell).second; });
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

/// A depth-first search with low points, which tells what pieces each cell's removal leaves.
class PieceSearch {
 public:
  PieceSearch(const Board& board, std::span<const Cell> ends)
      : board_{&board},
        ends_{ends},
        cells_{cells_of(board)},
        nodes_{board.rows(), board.columns()} {
    enter(cells_.front());
    while (!stack_.empty()) {
      Visit& top = stack_.back();
      if (top.untried.empty()) {
        leave();
        continue;
      }
      const Cell next = top.untried.back();
      top.untried.pop_back();
      if (nodes_[next].order == 0) {
        enter(next);
      } else {
        nodes_[top.cell].low = std::min(nodes_[top.cell].low, nodes_[next].order);
      }
    }
  }

  [[nodiscard]] std::optional<Witness> separate_cells() const {
    for (const Cell cell : cells_) {
      if (nodes_[cell].order == 0) {
        return Witness{Obstruction::disconnected, {cells_.front(), cell}};
      }
    }
    return std::nullopt;
  }

  /// The board must be connected.
  [[nodiscard]] std::optional<Witness> bad_cut() const {
    const auto fixed = std::ssize(ends_);
    for (const Cell cell : cells_) {
      const Node& node = nodes_[cell];
      const int above = cell == cells_.front() ? 0 : 1;
      const bool end_above = node.ends_cut_off + std::ranges::count(ends_, cell) < fixed;
      const int without_end = node.pieces_without_end + (end_above ? 0 : above);
      if (node.pieces + above >= 2 && without_end + fixed > 2) {
        return Witness{Obstruction::cut_cell, {cell}};
      }
    }
    return std::nullopt;
  }

 private:
  struct Node {
    int order = 0;  // From 1.
    int low = 0;
    int ends_below = 0;  // Fixed ends in the subtree.
    // Of the subtrees that only this cell joins to the rest:
    int pieces = 0;
    int pieces_without_end = 0;
    int ends_cut_off = 0;
  };
  struct Visit {
    Cell cell;
    std::vector<Cell> untried;
  };

  void enter(Cell cell) {
    ++entered_;
    nodes_[cell] = {.order = entered_,
                    .low = entered_,
                    .ends_below = static_cast<int>(std::ranges::count(ends_, cell))};
    stack_.push_back({cell, exits(*board_, cell)});
  }

  void leave() {
    const Node& child = nodes_[stack_.back().cell];
    stack_.pop_back();
    if (stack_.empty()) {
      return;
    }
    Node& parent = nodes_[stack_.back().cell];
    parent.low = std::min(parent.low, child.low);
    parent.ends_below += child.ends_below;
    if (child.low >= parent.order) {
      ++parent.pieces;
      parent.pieces_without_end += child.ends_below == 0 ? 1 : 0;
      parent.ends_cut_off += child.ends_below;
    }
  }

  const Board* board_;
  std::span<const Cell> ends_;
  std::vector<Cell> cells_;
  Grid<Node> nodes_;
  std::vector<Visit> stack_;
  int entered_ = 0;
};

}  // namespace

std::optional<Witness> find_obstruction(const Puzzle& puzzle, const Budget& budget) {
  Pacer pacer{budget};
  const std::vector<Cell> ends = fixed_ends(puzzle);
  const PieceSearch pieces{puzzle.board, ends};
  std::optional<Witness> found = pieces.separate_cells();
  if (!found && puzzle.rule == Rule::by_step) {
    found = clashing_givens(puzzle.board, pacer);
  }
  if (!found && !puzzle.board.has_diagonals) {
    found = wrong_colours(puzzle, ends);
  }
  if (!found) {
    found = spare_dead_ends(puzzle.board, ends);
  }
  if (!found) {
    found = pieces.bad_cut();
  }
  return found || puzzle.board.has_diagonals ? found : crossing(puzzle.board, pacer);
}

}  // namespace quod::numbered
