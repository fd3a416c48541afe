#include "families/sliding_pieces/tool/draw.hpp"

#include "generated/rush_tool.hpp"
#include "problems/rush/rules.hpp"

namespace quod::rush {

Scene draw(const Instance& puzzle, const Solution& solution) {
  const Layout layout = layout_of(puzzle.board);
  Scene scene = sliding_pieces::solution_scene("Rush Hour", layout.puzzle, layout.letters,
                                               routes_of(layout, moves_of(solution)));
  scene.caption = explain(puzzle, solution).answer;
  return scene;
}

Scene draw_unsolved(const Instance& puzzle) {
  const Layout layout = layout_of(puzzle.board);
  Scene scene = sliding_pieces::unsolved_scene("Rush Hour", layout.puzzle, layout.letters);
  scene.caption = "Slide the cars along their lanes until A touches the right edge.";
  return scene;
}

}  // namespace quod::rush
