#include "families/sliding_pieces/tool/advice.hpp"

#include <tuple>
#include <utility>

#include "core/contract/certificate_codec.hpp"

namespace quod::sliding_pieces {

Advice advice_from(const NamedPuzzle& named, const std::optional<std::vector<Move>>& solution,
                   std::string_view unit) {
  FieldEncoder write;
  if (!solution || solution->empty()) {
    write("kind", std::string{solution ? "solved" : "impossible"});
    return {.text = solution ? "The puzzle is solved." : "No moves lead from here to the goal.",
            .fields = std::move(write.members)};
  }
  const Move& move = solution->front();
  const std::size_t left = solution->size() - 1;
  write("kind", std::string{"move"});
  write("piece", named.names[move.piece]);
  write("route", letters_of(move.route));
  write("remaining", left);
  return {.text = concat("Move ", named.names[move.piece], ' ', route_in_words(move.route), ". ",
                         left == 0 ? "That solves it."
                                   : concat("After that, ", counted(left, unit),
                                            left == 1 ? " remains." : " remain.")),
          .fields = std::move(write.members)};
}

Puzzle with_moves_left(const NamedPuzzle& named, std::span<const Move> solution,
                       std::int64_t most) {
  Replay replay{named};
  for (; std::ssize(solution) > most; solution = solution.subspan(1)) {
    std::ignore = replay.play(solution.front());
  }
  return replay.now();
}

}  // namespace quod::sliding_pieces
