#include <algorithm>
#include <array>
#include <iterator>
#include <string>
#include <string_view>

#include "core/text/text.hpp"
#include "generated/sliding_tool.hpp"
#include "picture/explanation.hpp"
#include "problems/sliding/rules.hpp"
#include "problems/sliding/tool/king_route.hpp"

namespace quod::sliding {
namespace {

TextPicture text_picture_of(const Grid<Square>& board, const KingRoute& king_route) {
  constexpr std::array<std::string_view, 4> glyphs{"o ", "* ", ". ", "X "};
  constexpr std::array inks{Ink::muted, Ink::none, Ink::good, Ink::accent};
  const int rows = std::min(board.rows(), 50);
  const int columns = std::min(board.columns(), 50);
  const Cell origin = window_origin(board, king_route.places.front(), rows, columns);
  TextPicture picture;
  for (int row = 0; row < rows; ++row) {
    picture.row();
    for (int column = 0; column < columns; ++column) {
      const auto kind = static_cast<std::size_t>(board[{origin.row + row, origin.column + column}]);
      picture.add(glyphs[kind], inks[kind]);
    }
  }
  // Arrows go between the squares' own glyphs, so that they hide nothing.
  for (std::size_t index = 1; index < king_route.places.size(); ++index) {
    const Cell from = king_route.places[index - 1];
    const Cell to = king_route.places[index];
    const Cell shown{from.row - origin.row, from.column - origin.column};
    const std::string_view sideways = to.column < from.column ? "<" : ">";
    const std::string_view upright = to.row < from.row ? "^" : "v";
    if (shown.row >= 0 && shown.row < rows && shown.column >= 0 && shown.column < columns) {
      picture.put(shown.row, (2 * shown.column) + 1, to.row == from.row ? sideways : upright,
                  Ink::answer);
    }
  }
  if (rows < board.rows() || columns < board.columns()) {
    picture.row(concat("(rows ", origin.row + 1, " to ", origin.row + rows, ", columns ",
                       origin.column + 1, " to ", origin.column + columns, ')'),
                Ink::muted);
  }
  picture.row().row("X king   o pawn   * obstacle   . open", Ink::muted);
  if (king_route.places.size() > 1) {
    picture.row("^ > v < the king's route, marked beside its top left quarter", Ink::muted);
  }
  return picture;
}

std::string how_it_goes(const Solution& solution, Moves moves, const KingRoute& king_route) {
  if (!solution.witness) {
    return "The moves are too many to list, so they were only counted.";
  }
  const Moves pushes = std::ssize(king_route.places) - 1;
  std::string text =
      concat("The king makes ", counted(pushes, "move"), " and the pawns ", moves - pushes,
             ": before each of the king's, both open squares must be in front of it.");
  if (king_route.longest_wait > 0) {
    append(text, " The longest wait is ", counted(king_route.longest_wait, "pawn move"),
           ", with the king at row ", king_route.longest_wait_at.row + 1, ", column ",
           king_route.longest_wait_at.column + 1, '.');
  }
  return text;
}

}  // namespace

Explanation explain(const Instance& puzzle, const Solution& solution) {
  const KingRoute king_route = king_route_of(puzzle, solution);
  Explanation explanation{.answer = "The king cannot reach the corner.",
                          .picture = text_picture_of(puzzle.board, king_route)};
  if (!solution.length) {
    explanation.reasons = {why_stuck(puzzle)};
    return explanation;
  }
  explanation.answer =
      concat("The king reaches the corner in ", counted(*solution.length, "move"), '.');
  if (*solution.length == 0) {
    explanation.reasons = {"It starts there."};
  } else {
    explanation.reasons = {
        how_it_goes(solution, *solution.length, king_route),
        "No solution is shorter: with the shortest walks of the open squares before each push, "
        "every route of the king takes at least this many moves."};
  }
  return explanation;
}

}  // namespace quod::sliding
