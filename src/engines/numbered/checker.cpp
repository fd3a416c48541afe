#include "engines/numbered/checker.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <vector>

#include "core/cells.hpp"
#include "core/checking.hpp"
#include "core/limits.hpp"
#include "engines/numbered/certificate.hpp"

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
    demand(puzzle.rule == Rule::by_step, "this kind of witness is only for Numbrix");
    demand_cells(count);
    for (const Cell cell : cells) {
      demand(board[cell].clue != 0, place_name(cell), " has no given number");
    }
  };
  // A path alternates colours, so a given tells the colour of the path's first cell.
  const auto first_colour = [&](Cell given) {
    return board[given].clue % 2 == 1 ? colour_sign(given) : -colour_sign(given);
  };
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
  }
  demand(false, "the witness is of no known kind");
}

void demand_solution(const Puzzle& puzzle, std::span<const Cell> path, std::string_view name) {
  const std::optional<std::string> fault = first_wrong_step(puzzle, path);
  demand(!fault, name, ": ", fault.value_or(""));
  const std::size_t length = cells_of(puzzle.board).size();
  demand(path.size() == length, name, " has ", path.size(), " of the ", length, " cells");
}

Proof proof_of(const Puzzle& puzzle, const Solution& claim) {
  const bool is_multiple = claim.uniqueness == Uniqueness::multiple;
  demand(claim.other_path.empty() || is_multiple, "only `multiple` has a second path");
  if (claim.count) {
    demand(is_plain_count(*claim.count), "the count is not a plain decimal number");
    demand(claim.path.empty() && !claim.witness, "a count has no witness");
    return Proof::none;
  }
  if (is_impossible(claim)) {
    demand(claim.path.empty(), "the answer is that there is no solution, yet there is a path");
    if (claim.witness) {
      demand_obstruction(puzzle, *claim.witness);
    }
    return claim.witness ? Proof::complete : Proof::none;
  }
  demand(!claim.witness, "the answer is that there is a solution, yet there is an obstruction");
  const std::size_t length = cells_of(puzzle.board).size();
  demand(claim.uniqueness || claim.length == length, "a solution has ", counted(length, "cell"));
  if (claim.path.empty() && claim.other_path.empty()) {
    return Proof::none;
  }
  demand_solution(puzzle, claim.path, "the path");
  if (is_multiple) {
    demand_solution(puzzle, claim.other_path, "the other path");
    demand(claim.path != claim.other_path, "the two paths are the same");
  }
  return !claim.uniqueness || is_multiple ? Proof::complete : Proof::none;
}

/// Follows a path, one cell at a time.
class Walk {
 public:
  explicit Walk(const Puzzle& puzzle)
      : puzzle_{&puzzle},
        length_{std::ssize(cells_of(puzzle.board))},
        numbered_{numbered_cells(puzzle.board)},
        visited_{puzzle.board.rows(), puzzle.board.columns()} {}

  /// Throws Refutation if the step breaks a rule.
  void enter(Cell cell) {
    const Board& board = puzzle_->board;
    ++step_;
    expect(board.contains(cell), "the cell is not on the board");
    expect(!board[cell].missing, place_name(cell), " is a missing cell");
    expect(visited_[cell] == 0, place_name(cell), " is visited twice");
    if (step_ > 1) {
      expect(share_a_side(last_, cell), place_name(cell), " shares no side with ",
             place_name(last_));
      expect(!wall_between(board, last_, cell), "a wall stands between ", place_name(last_),
             " and ", place_name(cell));
    }
    const int number = board[cell].clue;
    if (puzzle_->rule == Rule::in_order) {
      expect(step_ > 1 || number == 1, "the path starts at ", place_name(cell),
             ", not on number 1");
      expect(number == 0 || cell == numbered_[met_], place_name(cell), " has number ", number,
             ", but ", met_ + 1, " comes first");
      expect(cell != numbered_.back() || step_ == length_, place_name(cell),
             " has the last number, but cells are left");
    } else if (met_ < numbered_.size()) {
      const Cell due = numbered_[met_];
      expect(number == 0 || number == step_, place_name(cell), " is given as ", number);
      expect(board[due].clue != step_ || cell == due, step_, " is given at ", place_name(due),
             ", not at ", place_name(cell));
    }
    met_ += number != 0 ? 1 : 0;
    visited_[cell] = 1;
    last_ = cell;
  }

 private:
  void expect(bool condition, const auto&... cause) const {
    demand(condition, "step ", step_, " of ", length_, ": ", cause...);
  }

  const Puzzle* puzzle_;
  std::ptrdiff_t length_;
  std::vector<Cell> numbered_;
  Grid<std::uint8_t> visited_;
  std::ptrdiff_t step_ = 0;
  std::size_t met_ = 0;
  Cell last_;
};

}  // namespace

std::optional<std::string> first_wrong_step(const Puzzle& puzzle, std::span<const Cell> path) {
  Walk walk{puzzle};
  try {
    for (const Cell cell : path) {
      walk.enter(cell);
    }
  } catch (const Refutation& refutation) {
    return refutation.what();
  }
  return std::nullopt;
}

Verdict check_claim(const Puzzle& puzzle, Question question, const Solution& claim,
                    const Budget& budget) {
  require_valid(puzzle, question);
  checkpoint(budget);
  return verdict_of([&] {
    demand(claim.count.has_value() == (question == Question::count) &&
               claim.uniqueness.has_value() == (question == Question::unique),
           "the claim answers another question");
    return proof_of(puzzle, claim);
  });
}

}  // namespace quod::numbered
