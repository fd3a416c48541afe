#pragma once

#include "quod/light.hpp"

namespace quod::light {

template <typename Number>
struct Offset {
  Number x{};
  Number y{};
  Number z{};

  [[nodiscard]] constexpr Number dot(const Offset& other) const {
    return (x * other.x) + (y * other.y) + (z * other.z);
  }
  [[nodiscard]] constexpr Number squared() const { return dot(*this); }
};

/// The difference of two accepted coordinates still fits 32 bits.
template <typename Number>
constexpr Offset<Number> offset(Point from, Point to) {
  return {static_cast<Number>(to.x - from.x), static_cast<Number>(to.y - from.y),
          static_cast<Number>(to.z - from.z)};
}

/// What the lamp adds at the target when nothing hides it.
inline double illumination_from(const Lamp& lamp, Point target) {
  return lamp.brightness / offset<double>(target, lamp.place).squared();
}

}  // namespace quod::light
