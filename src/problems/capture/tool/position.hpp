#pragma once

#include <cstdint>
#include <optional>

#include "quod/capture.hpp"

namespace quod::capture {

enum class Colour : std::uint8_t { black, white };

/// An instance as the command holds it, with what only the explanation and the picture need.
struct Position : Instance {
  /// The colour of the `own` stones, if the position is from a game of Go.
  std::optional<Colour> colour{};
};

}  // namespace quod::capture
