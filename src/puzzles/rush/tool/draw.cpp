#include "families/sliding_pieces/tool/draw.hpp"

#include "core/text/text.hpp"
#include "generated/rush_tool.hpp"
#include "puzzles/rush/rules.hpp"

namespace quod::rush {

Scene draw(const Instance& puzzle, const Solution& solution) {
  const NamedPuzzle named = require_valid(puzzle);
  Scene scene =
      sliding_pieces::solution_scene("Rush Hour", named, routes_of(named, moves_of(solution)));
  scene.caption = explain(puzzle, solution).answer;
  return scene;
}

Scene draw_unsolved(const Instance& puzzle) {
  const NamedPuzzle named = require_valid(puzzle);
  Scene scene = sliding_pieces::unsolved_scene("Rush Hour", named);
  scene.caption =
      concat("Slide the cars along their lanes until ", puzzle.target, " reaches the exit.");
  return scene;
}

}  // namespace quod::rush
