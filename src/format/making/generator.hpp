// Makes valid inputs of a format. The same recipe gives the same bytes on every machine.
#pragma once

#include <cstdint>
#include <string>

#include "core/contract/request.hpp"
#include "format/making/shapes.hpp"

namespace quod::format {

struct Recipe {
  std::uint64_t seed = 0;
  /// No size is larger, unless its bounds demand it.
  Integer scale = unbounded;
  /// Whether each size is as large as it may be, rather than random.
  bool fills_scale = false;
  Shape shape = Shape::random;
  bool has_small_values = false;
};

[[nodiscard]] Recipe recipe_for(std::uint64_t seed, Size size);
/// The recipes of a hunt: the smallest first, and larger ones ever more often.
[[nodiscard]] Recipe hunting_recipe(std::uint64_t seed);

struct MadeInput {
  std::string text;
  /// What a brute force's time can depend on: the largest size, single value and item of a list.
  Integer largest_size = 0;
  Integer largest_value = 0;
  Integer largest_item = 0;
  /// The name of the largest size.
  std::string size_name{};
};

/// Throws FormatError if the input would be huge, or if a bounded search finds none.
[[nodiscard]] MadeInput generate(const Format& format, const Recipe& recipe);

}  // namespace quod::format
