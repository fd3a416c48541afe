#pragma once

#include <cstdint>
#include <optional>

#include "generated/capture_tool.hpp"
#include "problems/capture/rules.hpp"

namespace quod::capture {

enum class Colour : std::uint8_t { black, white };

/// An instance as the command holds it, with what only the explanation and the picture need.
struct Position : Instance {
  /// The colour of the `own` stones, if the position is from a game of Go.
  std::optional<Colour> colour{};
};

// These take the place of the usual functions on an Instance.
Generator<Position> generator(Edition edition);
void shrink(Reducer<Position>& reducer);
Explanation explain(const Position& position, const Solution& solution);
Scene draw(const Position& position, const Solution& solution);

}  // namespace quod::capture
