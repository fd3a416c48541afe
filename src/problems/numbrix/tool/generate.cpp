#include "families/paths/tool/generate.hpp"

#include <array>

#include "generated/numbrix_tool.hpp"
#include "problems/numbrix/rules.hpp"

namespace quod::numbrix {

namespace {

constexpr int side_at_max = 9;

template <bool WithHoles>
Instance unique_puzzle(Request& request) {
  return from_puzzle(
      numbered::make_puzzle({.rule = rule, .with_holes = WithHoles}, side_at_max, request));
}

constexpr std::array<Shape<Instance>, 2> shapes{{
    {"plain", "a full board with few givens", unique_puzzle<false>},
    {"holes", "missing cells, so that N is less than H times W", unique_puzzle<true>},
}};

}  // namespace

/// Every shape gives a puzzle with exactly one solution.
Generator<Instance> generator() {
  return {.shapes = shapes,
          .main_dimension = numbered::side_field,
          .settable = numbered::settable_fields};
}

void shrink(Reducer<Instance>& reducer) {
  numbered::shrink_puzzle(to_puzzle(reducer.best()), [&](const numbered::Puzzle& simpler) {
    return reducer.attempt(
        [&](Instance& puzzle) { puzzle = from_puzzle(simpler, puzzle.question); });
  });
}

}  // namespace quod::numbrix
