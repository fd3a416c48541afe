#include <algorithm>
#include <array>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "families/sliding_pieces/tool/draw.hpp"

namespace quod::sliding_pieces {
namespace {

constexpr std::size_t most_frames = 6;
constexpr std::size_t picture_width = 96;

/// Writes the heading, and under it the position with `pitch` characters to a cell.
void put_frame(TextPicture& picture, std::size_t left, std::size_t pitch, std::string_view heading,
               const Puzzle& position, const NamedPuzzle& named) {
  const Cell indent{named.exit == Direction::up ? 2 : 1, named.exit == Direction::left ? 1 : 0};
  const auto put = [&](Cell cell, std::string_view text, Ink ink) {
    const int row = cell.row + indent.row;
    const int column = cell.column + indent.column;
    const std::size_t width = std::max<std::size_t>(pitch - 1, 1);
    picture.put(static_cast<std::size_t>(row),
                left + (pitch * static_cast<std::size_t>(column)) + width - text.size(), text, ink);
  };
  picture.put(0, left, heading, Ink::muted);
  for_each_cell(position.walls, [&](Cell cell) {
    constexpr std::array<std::string_view, 3> glyphs{".", "#", "="};
    constexpr std::array inks{Ink::muted, Ink::dark, Ink::other};
    put(cell, glyphs[position.walls[cell]], inks[position.walls[cell]]);
  });
  for (std::size_t index = 0; index < position.pieces.size(); ++index) {
    const Piece& piece = position.pieces[index];
    for (const Cell cell : piece.cells) {
      put(cell, named.names[index], piece.goal ? Ink::accent : Ink::answer_soft);
    }
  }
  if (named.exit) {
    put(beyond_exit(position.pieces.front(), *named.exit),
        exit_arrows.substr(static_cast<std::size_t>(*named.exit), 1), Ink::good);
  }
}

}  // namespace

Cell beyond_exit(const Piece& target, Direction exit) {
  const std::vector<Cell> cells = goal_cells(target);
  return next_cell(
      exit == Direction::right || exit == Direction::down ? cells.back() : cells.front(), exit);
}

TextPicture solution_picture(const NamedPuzzle& named, std::span<const Move> moves) {
  const Puzzle& puzzle = named.puzzle;
  const auto columns = static_cast<std::size_t>(puzzle.walls.columns()) + (named.exit ? 1 : 0);
  const std::size_t longest =
      named.names.empty() ? 1 : std::ranges::max(named.names, {}, &std::string::size).size();
  // A wide board loses the spaces between its cells, so that the start and the end both fit.
  const std::size_t pitch = columns <= 20 || longest > 1 ? longest + 1 : 1;
  const std::size_t frame_width =
      std::max(pitch * columns, concat("after ", moves.size()).size()) + 3;
  const std::size_t across = std::clamp<std::size_t>(picture_width / frame_width, 2, most_frames);
  const std::size_t stages = std::min(moves.size(), across - 1);
  TextPicture picture;
  Replay replay{named};
  put_frame(picture, 0, pitch, "start", puzzle, named);
  std::size_t played = 0;
  for (std::size_t stage = 1; stage <= stages; ++stage) {
    for (; played < moves.size() * stage / stages; ++played) {
      if (replay.play(moves[played])) {
        return picture;
      }
    }
    put_frame(picture, stage * frame_width, pitch, concat("after ", played), replay.now(), named);
  }
  if (named.exit) {
    picture.row().row(concat(named.names.front(), " must leave by the exit at ",
                             exit_arrows[static_cast<std::size_t>(*named.exit)]),
                      Ink::muted);
  } else if (std::ranges::count(puzzle.walls.values(), block_search::gate_cell) > 0) {
    picture.row().row("= a gate, which only a piece with a goal may enter", Ink::muted);
  }
  return picture;
}

}  // namespace quod::sliding_pieces
