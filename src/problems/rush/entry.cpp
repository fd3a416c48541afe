#include "problems/rush/entry.hpp"

#include <optional>
#include <string>
#include <vector>

#include "problems/entry_for.hpp"
#include "problems/rush/format.hpp"
#include "problems/rush/rules.hpp"

namespace quod::rush {

/// A certificate spells moves as the output does.
struct StoredMoves {
  std::vector<std::string> moves;
};

// Users store these names; certificate.md describes them.
void fields(auto& visit, StoredMoves& stored) {
  visit("moves", stored.moves);
}

void answer_field(auto& visit, Solution& solution) {
  if (solution.positions) {
    visit("answer", *solution.positions, as_string);
  } else {
    visit("answer", solution.length, or_minus_one);
  }
}

void fields(FieldEncoder& write, Solution& solution) {
  answer_field(write, solution);
  if (solution.length) {
    StoredMoves stored;
    stored.moves.reserve(solution.moves.size());
    for (const Move move : solution.moves) {
      stored.moves.push_back(spelled(move));
    }
    write("witness", stored);
  }
}

void fields(const FieldDecoder& read, Solution& solution) {
  answer_field(read, solution);
  std::optional<StoredMoves> stored;
  read("witness", stored);
  for (const std::string& text : stored.value_or(StoredMoves{}).moves) {
    const std::optional<Move> move = parse_move(text);
    if (!move) {
      throw MalformedValue{"a move such as `A+2`", in_quotes(text)}.inside(
          concat(".witness.moves[", solution.moves.size(), ']'));
    }
    solution.moves.push_back(*move);
  }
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
       .is_puzzle = true},
      generator()};
  return problem;
}

}  // namespace quod::rush
