#include <algorithm>
#include <optional>
#include <utility>

#include "families/paths/refute.hpp"
#include "problems/snake/obstructions.hpp"
#include "problems/snake/rules.hpp"
#include "problems/snake/task.hpp"
#include "problems/snake/verify_conjecture.hpp"
#include "quod/snake.hpp"
#include "search/hamilton/hamilton.hpp"

namespace quod::snake {
namespace {

std::optional<Witness> search_obstruction(const Instance& snake, const Budget& budget) {
  const hamilton::Obstruction found = hamilton::find_obstruction(task_of(snake), budget);
  if (!found.crowded.empty()) {
    return Witness{.kind = Obstruction::crowded, .cells = {found.crowded}};
  }
  Witness witness{.kind = Obstruction::windows};
  for (const auto& [first, last] : found.windows) {
    witness.cells.push_back({first,
                             {std::min(last.row, snake.board.rows() - 1),
                              std::min(last.column, snake.board.columns() - 1)}});
  }
  return witness.cells.empty() ? std::nullopt : std::optional{witness};
}

/// The first obstruction that `verify` accepts: a window may be too large for it to search.
std::optional<Witness> checked_obstruction(Instance snake, const Budget& budget) {
  snake.question = Question::solve;
  for (const auto find : {plain_obstruction, wide_cut, search_obstruction}) {
    Solution claim{.witness = find(snake, budget)};
    if (claim.witness && verify(snake, claim, budget).accepted) {
      return std::move(claim.witness);
    }
  }
  return std::nullopt;
}

}  // namespace

Solution solve_with_witness(const Instance& snake, const Budget& budget) {
  Solution solution = solve(snake, budget);
  if (solution.count && solution.count != "0") {
    Instance example = snake;
    example.question = Question::solve;
    solution.path = solve(example, budget).path;
  } else if (solution.path.empty()) {
    solution.witness = checked_obstruction(snake, budget);
  }
  const bool is_unproved = solution.uniqueness == Uniqueness::unique ||
                           (solution.path.empty() && !solution.witness && !solution.count);
  if (is_unproved) {
    solution.refutation = numbered::refute(conjecture_of(snake, solution.path), budget);
  }
  return solution;
}

}  // namespace quod::snake
