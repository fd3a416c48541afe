#include "families/sliding_pieces/tool/draw.hpp"

#include <string>

#include "core/text/text.hpp"
#include "generated/blocks_tool.hpp"
#include "picture/scene.hpp"
#include "puzzles/blocks/rules.hpp"
#include "puzzles/blocks/tool/format.hpp"

namespace quod::blocks {
namespace {

std::string headline(const Instance& puzzle, const Solution& solution) {
  if (solution.positions) {
    return counted(*solution.positions, "position");
  }
  return solution.length ? counted(*solution.length, name_of(puzzle.metric)) : "no solution";
}

}  // namespace

Scene draw(const Instance& puzzle, const Solution& solution) {
  const NamedPuzzle named = require_valid(puzzle);
  Scene scene = sliding_pieces::solution_scene(
      concat("Sliding blocks: ", headline(puzzle, solution)), named, search_moves(solution, named));
  scene.caption = solution.length ? metric_in_words(puzzle.metric) : "The starting position.";
  return scene;
}

Scene draw_unsolved(const Instance& puzzle) {
  const NamedPuzzle named = require_valid(puzzle);
  Scene scene = sliding_pieces::unsolved_scene("Sliding blocks", named);
  scene.caption = "Slide the pieces, without lifting or turning any, until the goal is met.";
  return scene;
}

}  // namespace quod::blocks
