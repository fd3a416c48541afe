// The puzzles in their own types, as the editor and the player need them.
#pragma once

#include <string>
#include <vector>

#include "families/paths/rules.hpp"
#include "families/sliding_pieces/named_puzzle.hpp"
#include "quod/capture.hpp"
#include "web/call.hpp"

namespace quod::web {

/// Zip, Numbrix, Hidato, or a snake as a Numbrix without clues.
numbered::Puzzle path_puzzle_in(const Call& call);
sliding_pieces::NamedPuzzle sliding_puzzle_in(const Call& call);
capture::Instance go_position_in(const Call& call);

using Rows = std::vector<std::vector<std::string>>;

/// The pieces where they are, on `.`, `#`, and `-1` for a gate.
Rows position_rows(const block_search::Puzzle& position, const std::vector<std::string>& names);

/// The text of a square tile puzzle after a random walk from its goal.
std::string shuffled_tiles(int side, int steps, Random& random);

}  // namespace quod::web
