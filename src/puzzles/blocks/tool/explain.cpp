#include <string>
#include <vector>

#include "core/text/text.hpp"
#include "families/sliding_pieces/checker.hpp"
#include "families/sliding_pieces/tool/draw.hpp"
#include "generated/blocks_tool.hpp"
#include "picture/explanation.hpp"
#include "puzzles/blocks/rules.hpp"
#include "puzzles/blocks/tool/format.hpp"

namespace quod::blocks {
namespace {

std::string goals_in_words(const NamedPuzzle& named) {
  constexpr std::size_t most_listed = 4;
  std::vector<std::string> goals;
  for (std::size_t index = 0; index < named.names.size(); ++index) {
    if (const std::optional<Cell> goal = named.puzzle.pieces[index].goal) {
      goals.push_back(concat('`', named.names[index], "` to row ", goal->row + 1, ", column ",
                             goal->column + 1));
    }
  }
  if (goals.size() > most_listed) {
    return concat("The goal gives a place to ", goals.size(), " pieces.");
  }
  return concat("The goal is to bring the first cell of ", joined(goals, ", and of "), '.');
}

std::string moves_in_short(const Witness& witness) {
  constexpr std::size_t most_listed = 12;
  std::vector<std::string> listed;
  for (const Move& move : witness.moves) {
    if (listed.size() < most_listed) {
      listed.push_back(concat(move.piece, ' ', abridged(move.route)));
    }
  }
  return concat(listed.size() < witness.moves.size() ? "The solution begins " : "The solution is ",
                joined(listed, ", "), '.');
}

std::string why_impossible(const NamedPuzzle& named) {
  if (sliding_pieces::has_wrong_parity(named.puzzle)) {
    return "Each move swaps the gap with a tile, and takes the gap to the other colour of a "
           "chessboard. The number of swaps that the goal needs does not fit the colour of its "
           "gap.";
  }
  return "No position that can be reached from the start meets it.";
}

}  // namespace

std::string metric_in_words(Metric metric) {
  if (metric == Metric::move) {
    return "A move takes one piece along any route, round corners too.";
  }
  return metric == Metric::slide ? "A slide takes one piece any distance in one direction."
                                 : "A step takes one piece one cell.";
}

Explanation explain(const Instance& puzzle, const Solution& solution) {
  const NamedPuzzle named = require_valid(puzzle);
  Explanation explanation{
      .answer = "",
      .picture = sliding_pieces::solution_picture(named, search_moves(solution, named))};
  if (solution.positions) {
    explanation.answer =
        concat(counted(*solution.positions, "position"), " can be reached, the start included.");
    explanation.reasons = {
        "Pieces of the same shape that the goal does not name are not told apart. Mirror images "
        "count separately. The number is the same in every metric."};
  } else if (!solution.witness) {
    explanation.answer = "The goal cannot be reached.";
    explanation.reasons = {goals_in_words(named), why_impossible(named)};
  } else if (solution.witness->moves.empty()) {
    explanation.answer = "The start already meets the goal.";
    explanation.reasons = {goals_in_words(named)};
  } else {
    explanation.answer =
        concat("The shortest solution has ",
               counted(solution.witness->moves.size(), name_of(puzzle.metric)), '.');
    explanation.reasons = {
        concat(goals_in_words(named), ' ', metric_in_words(puzzle.metric)),
        moves_in_short(*solution.witness),
        "None is shorter: the search ruled out every position that fewer moves reach."};
  }
  return explanation;
}

}  // namespace quod::blocks
