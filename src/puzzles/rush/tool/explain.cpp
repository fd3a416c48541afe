#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "families/sliding_pieces/tool/draw.hpp"
#include "generated/rush_tool.hpp"
#include "puzzles/rush/rules.hpp"

namespace quod::rush {
namespace {

std::string why_stuck(const Instance& puzzle) {
  const Picture& picture = puzzle.board;
  const auto cars = sliding_pieces::pieces_in(picture);
  const auto way = static_cast<block_search::Direction>(puzzle.exit);
  for (Cell cell = cars.at(puzzle.target).front(); picture.contains(cell);
       cell = sliding_pieces::next_cell(cell, way)) {
    const std::string& name = picture[cell];
    if (name == sliding_pieces::wall_name) {
      return concat("The wall at ", place_name(cell), " stands between ", puzzle.target,
                    " and the exit.");
    }
    if (name != puzzle.target && cars.contains(name) &&
        is_horizontal(cars.at(name)) == is_horizontal(puzzle.exit)) {
      return concat("Car ", name, " lies in the lane ahead of ", puzzle.target,
                    ", and can never leave it.");
    }
  }
  return concat("The search visited every position that can be reached, and ", puzzle.target,
                " is at the exit in none of them.");
}

std::string moves_in_words(std::span<const Move> moves) {
  std::string text = "With + for right or down and - for left or up, the moves are";
  for (const Move& move : moves) {
    append(text, ' ', spelled(move));
  }
  return text + '.';
}

}  // namespace

Explanation explain(const Instance& puzzle, const Solution& solution) {
  constexpr std::array<std::string_view, 4> sides{"top", "right", "bottom", "left"};
  const std::string edge = concat("the ", sides[static_cast<std::size_t>(puzzle.exit)], " edge");
  const NamedPuzzle named = require_valid(puzzle);
  Explanation explanation{
      .answer = {},
      .picture = sliding_pieces::solution_picture(named, routes_of(named, moves_of(solution)))};
  if (solution.positions) {
    explanation.answer =
        concat("The cars can reach ", counted(*solution.positions, "position"), '.');
    explanation.reasons = {concat(
        "The start is one of them. ", puzzle.target,
        " never leaves the board, so play goes on through the positions in which it touches ", edge,
        '.')};
  } else if (!solution.length) {
    explanation.answer = concat(puzzle.target, " cannot reach ", edge, '.');
    explanation.reasons = {why_stuck(puzzle)};
  } else if (solution.length == 0) {
    explanation.answer = "No move is needed.";
    explanation.reasons = {concat(puzzle.target, " touches ", edge, " already.")};
  } else {
    explanation.answer =
        concat(puzzle.target, " reaches ", edge, " in ", counted(*solution.length, "move"), '.');
    explanation.reasons = {moves_in_words(moves_of(solution)),
                           "A slide of any distance is one move. The search visited every position"
                           " that fewer moves reach, and none of them is solved."};
  }
  return explanation;
}

}  // namespace quod::rush
