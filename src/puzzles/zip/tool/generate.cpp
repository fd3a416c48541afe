#include "families/paths/tool/generate.hpp"

#include <array>

#include "generated/zip_tool.hpp"
#include "puzzles/zip/rules.hpp"

namespace quod::zip {

namespace {

constexpr int side_at_max = 8;

template <bool WithWalls, bool WithHoles>
Instance unique_puzzle(Request& request) {
  return Own::from_puzzle(numbered::make_puzzle(
      {.rule = Own::rule, .with_walls = WithWalls, .with_holes = WithHoles}, side_at_max, request));
}

constexpr std::array<Shape<Instance>, 4> shapes{{
    {"plain", "numbers alone, and few of them", unique_puzzle<false, false>},
    {"walls", "walls do some of the work of numbers", unique_puzzle<true, false>},
    {"holes", "missing cells, which the path must go round", unique_puzzle<false, true>},
    {"ruins", "both walls and missing cells", unique_puzzle<true, true>},
}};

}  // namespace

/// Every shape gives a puzzle with exactly one solution.
Generator<Instance> generator() {
  return {.shapes = shapes,
          .main_dimension = numbered::side_field,
          .settable = numbered::settable_fields};
}

}  // namespace quod::zip
