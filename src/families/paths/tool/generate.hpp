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

template <typename Own, bool WithHoles>
Own::Instance make_filled_board_puzzle(Request& request) {
  constexpr int side_at_max = 9;
  return Own::from_puzzle(make_puzzle(
      {.rule = Own::rule, .with_holes = WithHoles, .with_diagonals = Own::has_diagonals},
      side_at_max, request));
}

/// For Numbrix and Hidato.
template <typename Own>
Generator<typename Own::Instance> filled_board_generator() {
  static constexpr std::array<Shape<typename Own::Instance>, 2> shapes{{
      {"plain", "a full board with few givens", make_filled_board_puzzle<Own, false>},
      {"holes", "missing cells, so that N is less than H times W",
       make_filled_board_puzzle<Own, true>},
  }};
  return {.shapes = shapes, .main_dimension = side_field, .settable = settable_fields};
}

}  // namespace quod::numbered
