#include "problems/sliding/tool/king_route.hpp"

#include <array>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "problems/sliding/terrain.hpp"

namespace quod::sliding {

Slide play(Position& now, char letter) {
  constexpr std::array<std::string_view, 4> ways{"up", "right", "down", "left"};
  const std::size_t code = std::string_view{"urdlURDL^>v<"}.find(letter);
  const std::size_t back = (code + 2) % 4;
  if (code / 4 < now.open.size()) {
    Cell& open = now.open[code / 4];
    const Slide slide{.from = neighbours(open)[back], .to = open, .way = ways[code % 4]};
    open = slide.from;
    return slide;
  }
  const Slide slide{.by_king = true,
                    .from = now.king,
                    .to = neighbours(now.king)[code % 4],
                    .way = ways[code % 4]};
  now.king = slide.to;
  for (Cell& open : now.open) {
    open = neighbours(neighbours(open)[back])[back];
  }
  return slide;
}

KingRoute king_route_of(const Instance& puzzle, const Solution& solution) {
  Position now = require_valid(puzzle);
  KingRoute king_route{.places = {now.king}, .longest_wait_at = now.king};
  if (!solution.witness) {
    return king_route;
  }
  Moves wait = 0;
  for (const char letter : solution.witness->moves) {
    const Slide slide = play(now, letter);
    if (slide.by_king) {
      king_route.places.push_back(slide.to);
      wait = 0;
    } else if (++wait > king_route.longest_wait) {
      king_route.longest_wait = wait;
      king_route.longest_wait_at = now.king;
    }
  }
  return king_route;
}

std::string why_stuck(const Instance& puzzle) {
  const Cell king = require_valid(puzzle).king;
  for (const Cell cell : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}}) {
    if (puzzle.board[cell] == Square::obstacle) {
      return concat("The obstacle at row ", cell.row + 1, ", column ", cell.column + 1,
                    " lies in the corner itself.");
    }
  }
  const Budget unlimited;
  Pacer pacer{unlimited};
  const Terrain terrain{puzzle.board, pacer};
  const Steps pushes = pushes_to_corner(terrain, pacer)[terrain.spot_of(king)];
  if (pushes == unreached) {
    return concat(
        "Even without pawns, no way two squares wide leads to the corner from the king at row ",
        king.row + 1, ", column ", king.column + 1, '.');
  }
  return concat(
      "Without pawns the king would need ", counted(pushes, "move"),
      ". But both open squares must be in front of it for each, and the search found that on "
      "every route obstacles or the king itself keep them from getting there.");
}

}  // namespace quod::sliding
