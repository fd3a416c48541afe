#include <cstddef>
#include <iterator>
#include <string_view>

#include "core/solving/cells.hpp"
#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "problems/sliding/rules.hpp"
#include "problems/sliding/verify_best.hpp"
#include "quod/sliding.hpp"

namespace quod::sliding {
namespace {

void demand_legal_move(const Grid<Square>& board, Position& now, char letter, Moves number) {
  const std::size_t code = std::string_view{"urdlURDL^>v<"}.find(letter);
  demand(code != std::string_view::npos, "move ", number, " is not one of urdlURDL^>v<");
  const std::size_t way = code % 4;
  const std::size_t back = (way + 2) % 4;
  if (const std::size_t filled = code / 4; filled < now.open.size()) {
    const Cell pawn = neighbours(now.open[filled])[back];
    demand(board.contains(pawn) && board[pawn] != Square::obstacle && !covers(now.king, pawn) &&
               pawn != now.open[1 - filled],
           "move ", number, " finds no pawn at row ", pawn.row + 1, ", column ", pawn.column + 1);
    now.open[filled] = pawn;
    return;
  }
  now.king = neighbours(now.king)[way];
  for (Cell& open : now.open) {
    demand(covers(now.king, open), "move ", number,
           " pushes the king onto a square that is not open");
    open = neighbours(neighbours(open)[back])[back];
  }
}

}  // namespace

Verdict verify(const Instance& puzzle, const Solution& claim, const Budget& budget) {
  const Position start = require_valid(puzzle);
  return verdict_of([&] {
    demand(claim.length.value_or(0) >= 0, "the number of moves is negative");
    const auto search = [&](ProofEffort& effort) {
      return demand_no_shorter(puzzle.board, start, claim.length, budget, effort);
    };
    if (!claim.witness) {
      return claim.length ? Proof::none : complete_by(Proof::none, budget, search);
    }
    Position now = start;
    Pacer pacer{budget};
    Moves made = 0;
    for (const char letter : claim.witness->moves) {
      ++made;
      demand_legal_move(puzzle.board, now, letter, made);
      pacer.tick();
    }
    demand(now.king == Cell{0, 0}, "the king ends at row ", now.king.row + 1, ", column ",
           now.king.column + 1, ", not in the corner");
    demand(claim.length == made, "the witness has ", counted(made, "move"), ", not ",
           claim.length.value_or(-1));
    return complete_by(Proof::feasible, budget, search);
  });
}

}  // namespace quod::sliding
