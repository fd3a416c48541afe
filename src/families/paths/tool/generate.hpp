// Makes puzzles, and makes them smaller.
#pragma once

#include <array>
#include <functional>

#include "core/contract/request.hpp"
#include "families/paths/rules.hpp"
#include "search/clue_paths/tool/generate.hpp"

namespace quod::numbered {

inline constexpr Range made_sides{2, 20};
inline constexpr Field side_field{"", "the board's side", made_sides, made_sides};
inline constexpr Field height_field{"H", "the height", made_sides, made_sides};
inline constexpr Field width_field{"W", "the width", made_sides, made_sides};
inline constexpr std::array settable_fields{height_field, width_field};

/// A puzzle with one solution. The sides come from the request.
Puzzle make_puzzle(clue_paths::Design design, int side_at_max, Request& request);

/// One pass of offering simpler puzzles, which need not be valid.
void shrink_puzzle(const Puzzle& start, const std::function<bool(const Puzzle&)>& is_taken);

}  // namespace quod::numbered
