#include <algorithm>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "families/paths/checker_refutation.hpp"
#include "problems/snake/rules.hpp"
#include "problems/snake/steps.hpp"
#include "problems/snake/verify_conjecture.hpp"
#include "problems/snake/verify_obstruction.hpp"
#include "quod/snake.hpp"

namespace quod::snake {
namespace {

void demand_path(const Instance& snake, const std::vector<Cell>& path, Pacer& pacer) {
  demand(body_length(without(snake.board, path, pacer)) == 0, "the path has ", path.size(),
         " of the ", body_length(snake.board), " cells");
  const auto jump =
      std::ranges::adjacent_find(path, [](Cell from, Cell to) { return !share_a_side(from, to); });
  if (jump != path.end()) {
    demand(false, "step ", jump - path.begin() + 2, ": ", place_name(jump[1]),
           " shares no side with ", place_name(jump[0]));
  }
  if (const auto fault = fault_in_ends(snake, path.front(), path.back())) {
    demand(false, *fault);
  }
}

/// Returns whether the answer says that there is a solution.
bool demand_fitting_answer(const Instance& snake, const Solution& claim) {
  demand(claim.count.has_value() == (snake.question == Question::count) &&
             claim.uniqueness.has_value() == (snake.question == Question::unique),
         "the answer is to another question");
  demand(claim.other_path.empty() || claim.uniqueness == Uniqueness::multiple,
         "only the answer `multiple` has a second solution");
  if (claim.length) {
    demand(*claim.length == body_length(snake.board), "the board has ",
           counted(body_length(snake.board), "cell"), ", not ", *claim.length);
  }
  if (claim.count) {
    demand(is_plain_count(*claim.count), "the count is not a plain decimal number");
    return *claim.count != "0";
  }
  return claim.uniqueness ? *claim.uniqueness != Uniqueness::none : claim.length.has_value();
}

}  // namespace

Verdict verify(const Instance& snake, const Solution& claim, const Budget& budget) {
  require_valid(snake);
  const std::uint64_t area = snake.board.values().size();
  const bool compares = claim.witness || !claim.other_path.empty();
  require_memory(budget, (2 * area) + (compares ? 3 * area * sizeof(Cell) : 0));
  return verdict_of([&] {
    Pacer pacer{budget};
    if (demand_fitting_answer(snake, claim)) {
      demand(!claim.witness, "the answer is a path, but the witness an obstruction");
    } else {
      demand(claim.path.empty(), "the answer is that there is none, but the witness a path");
    }
    if (claim.refutation) {
      const bool is_unique = claim.uniqueness == Uniqueness::unique && !claim.path.empty();
      demand(!claim.witness && !claim.count && (is_unique || !demand_fitting_answer(snake, claim)),
             "a refutation is for no solution, or for `unique` with its path");
      if (is_unique) {
        demand_path(snake, claim.path, pacer);
      }
      require_memory(budget, area * sizeof(numbered::Square));
      numbered::demand_refutation(conjecture_of(snake, claim.path), *claim.refutation, budget);
      return Proof::complete;
    }
    if (claim.witness) {
      demand_obstruction(snake, *claim.witness, budget);
    } else if (!claim.path.empty() || !claim.other_path.empty()) {
      demand_path(snake, claim.path, pacer);
    } else {
      return Proof::none;
    }
    if (!claim.other_path.empty()) {
      demand_path(snake, claim.other_path, pacer);
      demand(!steps_only_in(claim.path, claim.other_path, snake).empty(),
             "the two solutions take the same steps");
      return Proof::complete;
    }
    // One solution shows neither how many there are nor whether there is another.
    return claim.count || (claim.uniqueness && !claim.witness) ? Proof::none : Proof::complete;
  });
}

}  // namespace quod::snake
