#include <optional>
#include <string>
#include <vector>

#include "families/sliding_pieces/tool/answers.hpp"
#include "generated/rush_tool.hpp"
#include "problems/entry_for.hpp"
#include "puzzles/rush/rules.hpp"
#include "puzzles/rush/tool/format.hpp"

namespace quod::rush {

// Users store these names; certificate.md describes them. Moves are spelled as in the output.
void fields(FieldEncoder& write, Witness& witness) {
  std::vector<std::string> texts;
  texts.reserve(witness.moves.size());
  for (const Move& move : witness.moves) {
    texts.push_back(spelled(move));
  }
  write("moves", texts);
}

void fields(const FieldDecoder& read, Witness& witness) {
  std::vector<std::string> texts;
  read("moves", texts);
  for (const std::string& text : texts) {
    const std::optional<Move> move = parse_move(text);
    if (!move) {
      throw MalformedValue{"a move such as `A+2`", in_quotes(text)}.inside(
          concat(".moves[", witness.moves.size(), ']'));
    }
    witness.moves.push_back(*move);
  }
}

void fields(auto& visit, Solution& solution) {
  sliding_pieces::answer_field(visit, solution);
  visit("witness", solution.witness);
}

bool is_impossible(const Solution& solution) {
  return !solution.positions && !solution.length;
}

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "rush",
       .title = "Rush Hour",
       .summary = "Slide cars along their lanes to free the target in the fewest moves",
       .origin = "The sliding-car puzzle, in Michael Fogleman's notation",
       .judge_ids = {},
       .datasets_per_file = {.tiny = 10, .small = 10, .max = 10},
       .is_puzzle = true,
       .reads = "boards as 36 characters or as rows, and a CSV list under "
                "`car,orientation,col,row,length`"},
      generator()};
  return problem;
}

}  // namespace quod::rush
