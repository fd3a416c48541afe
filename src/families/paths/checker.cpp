#include "families/paths/checker.hpp"

#include <vector>

#include "core/solving/cells.hpp"
#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "families/paths/checker_refutation.hpp"

namespace quod::numbered {

namespace {

void demand_solution(const Puzzle& puzzle, std::span<const Cell> path, std::string_view name) {
  const std::optional<std::string> fault = first_wrong_step(puzzle, path);
  demand(!fault, name, ": ", fault.value_or(""));
  const std::size_t length = cells_of(puzzle.board).size();
  demand(path.size() == length, name, " has ", path.size(), " of the ", length, " cells");
}

Proof proof_of(const Puzzle& puzzle, const Solution& claim, const Budget& budget) {
  const bool is_multiple = claim.uniqueness == Uniqueness::multiple;
  demand(claim.other_path.empty() || is_multiple, "only `multiple` has a second path");
  demand(!claim.refutation || is_impossible(claim) ||
             (claim.uniqueness == Uniqueness::unique && !claim.path.empty()),
         "a refutation is for no solution, or for `unique` with its path");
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
    if (claim.refutation) {
      demand_refutation({.puzzle = puzzle}, *claim.refutation, budget);
    }
    return claim.witness || claim.refutation ? Proof::complete : Proof::none;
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
  if (claim.refutation) {
    demand_refutation({.puzzle = puzzle, .known = {claim.path}}, *claim.refutation, budget);
  }
  return !claim.uniqueness || is_multiple || claim.refutation ? Proof::complete : Proof::none;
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
      expect(are_neighbours(board, last_, cell), place_name(cell),
             board.has_diagonals ? " does not touch " : " shares no side with ", place_name(last_));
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
    if (number != 0) {
      ++met_;
    }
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
    return proof_of(puzzle, claim, budget);
  });
}

}  // namespace quod::numbered
