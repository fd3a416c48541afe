#include "core/contract/certificate_codec.hpp"
#include "families/sliding_pieces/tool/answers.hpp"
#include "generated/blocks_tool.hpp"
#include "problems/entry_for.hpp"
#include "puzzles/blocks/tool/format.hpp"

namespace quod::blocks {

// Users store these names; certificate.md describes them.
void fields(auto& visit, Move& move) {
  visit("piece", move.piece);
  visit("route", move.route);
}

void fields(auto& visit, Witness& witness) {
  visit("moves", witness.moves);
}

void fields(auto& visit, Solution& solution) {
  sliding_pieces::answer_field(visit, solution);
  if (!solution.positions) {
    visit("witness", solution.witness);
  }
}

bool is_impossible(const Solution& solution) {
  return !solution.positions && !solution.length;
}

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "blocks",
       .title = "Sliding blocks",
       .summary = "Solve Klotski, or any other sliding-block puzzle, in the fewest moves",
       .origin = "Traditional puzzles",
       .judge_ids = {},
       .is_puzzle = true,
       .hint = "add --draw FILE.html to watch the pieces slide",
       .reads = "a start and a goal, drawn in letters or numbers; a tile puzzle as numbers; or "
                "numbers with 1 for a wall and -1 for a gate"},
      generator()};
  return problem;
}

}  // namespace quod::blocks
