#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "core/text/text.hpp"
#include "families/sliding_pieces/tool/draw.hpp"
#include "generated/rush_tool.hpp"
#include "problems/rush/rules.hpp"

namespace quod::rush {
namespace {

std::string why_stuck(std::string_view board) {
  const std::size_t front = board.rfind(target);
  for (std::size_t index = front + 1; cell_of(index).row == cell_of(front).row; ++index) {
    const char symbol = board[index];
    if (symbol == wall) {
      return concat("The wall in column ", cell_of(index).column + 1,
                    " stands between A and the edge.");
    }
    if (is_car(symbol) && board[index - 1] == symbol) {
      return concat("Car ", symbol, " lies in the lane ahead of A, and can never leave it.");
    }
  }
  return "The search visited every position that can be reached, and A touches the right edge in"
         " none of them. --count says how many there are.";
}

std::string moves_in_words(std::span<const Move> moves) {
  std::string text = "With + for right or down and - for left or up, the moves are";
  for (const Move move : moves) {
    append(text, ' ', spelled(move));
  }
  return text + '.';
}

}  // namespace

Explanation explain(const Instance& puzzle, const Solution& solution) {
  const Layout layout = layout_of(puzzle.board);
  Explanation explanation{
      .answer = {},
      .picture = sliding_pieces::solution_picture(layout.puzzle, layout.letters,
                                                  routes_of(layout, moves_of(solution)))};
  if (solution.positions) {
    explanation.answer =
        concat("The cars can reach ", counted(*solution.positions, "position"), '.');
    explanation.reasons = {
        "The start is one of them. A never leaves the board, so play goes on through the positions"
        " in which it touches the right edge."};
  } else if (!solution.length) {
    explanation.answer = "A cannot reach the right edge.";
    explanation.reasons = {why_stuck(puzzle.board)};
  } else if (solution.length == 0) {
    explanation.answer = "No move is needed.";
    explanation.reasons = {"A touches the right edge already."};
  } else {
    explanation.answer =
        concat("A reaches the right edge in ", counted(*solution.length, "move"), '.');
    explanation.reasons = {moves_in_words(moves_of(solution)),
                           "A slide of any distance is one move. The search visited every position"
                           " that fewer moves reach, and none of them is solved."};
  }
  return explanation;
}

}  // namespace quod::rush
