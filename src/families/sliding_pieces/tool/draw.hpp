// Pictures of a sliding-block puzzle. Moves are shown up to
// the first illegal one.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "families/sliding_pieces/replay.hpp"
#include "picture/explanation.hpp"
#include "picture/scene.hpp"

namespace quod::sliding_pieces {

/// In the order of Direction.
inline constexpr std::string_view exit_arrows = "^>v<";

/// The cell, off the board, that the target would enter next.
[[nodiscard]] Cell beyond_exit(const Piece& target, Direction exit);

/// The start, on which the player slides the pieces a move a step, and beside it the end. With no
/// moves, the start alone. The caller adds the caption.
[[nodiscard]] Scene solution_scene(std::string title, const NamedPuzzle& named,
                                   std::span<const Move> moves);

/// The start and, if a piece has one, the goal: a sheet to solve by hand.
[[nodiscard]] Scene unsolved_scene(std::string title, const NamedPuzzle& named);

/// The start, some positions between and the end, side by side. With no moves, the start alone.
[[nodiscard]] TextPicture solution_picture(const NamedPuzzle& named, std::span<const Move> moves);

}  // namespace quod::sliding_pieces
