#include <algorithm>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "families/sliding_pieces/tool/draw.hpp"

namespace quod::sliding_pieces {
namespace {

constexpr std::size_t most_frames = 6;
constexpr std::size_t picture_width = 96;

/// Writes the heading, and under it the position with `pitch` characters to a cell.
void put_frame(TextPicture& picture, std::size_t left, std::size_t pitch, std::string_view heading,
               const Puzzle& position, std::string_view names) {
  const auto put = [&](Cell cell, char glyph, Ink ink) {
    picture.put(static_cast<std::size_t>(cell.row) + 1,
                left + (pitch * static_cast<std::size_t>(cell.column)), concat(glyph), ink);
  };
  picture.put(0, left, heading, Ink::muted);
  for_each_cell(position.walls, [&](Cell cell) {
    const bool is_wall = position.walls[cell] != 0;
    put(cell, is_wall ? '#' : '.', is_wall ? Ink::dark : Ink::muted);
  });
  for (std::size_t index = 0; index < position.pieces.size(); ++index) {
    const Piece& piece = position.pieces[index];
    for (const Cell cell : piece.cells) {
      put(cell, names[index], piece.goal ? Ink::accent : Ink::answer_soft);
    }
  }
}

}  // namespace

TextPicture solution_picture(const Puzzle& puzzle, std::string_view names,
                             std::span<const Move> moves) {
  const auto columns = static_cast<std::size_t>(puzzle.walls.columns());
  // A wide board loses the spaces between its cells, so that the start and the end both fit.
  const std::size_t pitch = columns <= 20 ? 2 : 1;
  const std::size_t frame_width =
      std::max(pitch * columns, concat("after ", moves.size()).size()) + 3;
  const std::size_t across = std::clamp<std::size_t>(picture_width / frame_width, 2, most_frames);
  const std::size_t stages = std::min(moves.size(), across - 1);
  TextPicture picture;
  Replay replay{puzzle, names};
  put_frame(picture, 0, pitch, "start", puzzle, names);
  std::size_t played = 0;
  for (std::size_t stage = 1; stage <= stages; ++stage) {
    for (; played < moves.size() * stage / stages; ++played) {
      if (replay.play(moves[played])) {
        return picture;
      }
    }
    put_frame(picture, stage * frame_width, pitch, concat("after ", played), replay.now(), names);
  }
  return picture;
}

}  // namespace quod::sliding_pieces
