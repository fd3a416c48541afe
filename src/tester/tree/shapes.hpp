// The kinds of input that are made from a format, and how each draws its values.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/solving/random.hpp"
#include "tester/spec/integer.hpp"

namespace quod::format {

enum class Shape : std::uint8_t {
  random,
  highest,
  lowest,
  equal,
  sorted,
  reversed,
  caterpillar,
  many_cases
};

struct ShapeFacts {
  std::string_view name;
  std::string_view description;
  /// What a tree or a graph is instead, if the shape has a word for it.
  std::string_view as_graph{};
};

/// In the order of Shape.
inline constexpr auto shapes = std::to_array<ShapeFacts>({
    {"random", "random values"},
    {"largest", "the largest values"},
    {"smallest", "the smallest values"},
    {"equal", "equal values"},
    {"sorted", "values in rising order", "a long path"},
    {"reversed", "values in falling order", "a star"},
    {"caterpillar", "alternating values", "a path with a leaf at each vertex"},
    {"many-cases", "as many cases as allowed"},
});

[[nodiscard]] Integer uniform(Random& random, Interval range);

/// How one variable's values are spread over its range, throughout one input.
struct Spread {
  enum class Kind : std::uint8_t { near_zero, whole, ends, high, low, magnitudes };

  Kind kind = Kind::whole;
  /// How far from zero, or from an end, a value may be.
  Integer reach = 0;

  /// Each `widening` doubles the reach, for when the values nearby are used up.
  [[nodiscard]] Integer draw(Random& random, Interval range, int widening = 0) const;
};

/// Mostly small values, since they collide and are quick for a brute force.
[[nodiscard]] Spread random_spread(Random& random, bool only_small);

[[nodiscard]] std::string random_text(Random& random, std::string_view alphabet, std::size_t length,
                                      Shape shape);

}  // namespace quod::format
