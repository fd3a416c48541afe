// Makes valid inputs of a format.
#pragma once

#include <cstdint>
#include <string>

#include "core/contract/request.hpp"
#include "tester/tree/repair.hpp"

namespace quod::format {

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

/// The tree must be valid.
[[nodiscard]] MadeInput made_input(const Schema& schema, const Tree& tree);

/// Throws FormatError if the input would be huge, or if a bounded search finds none.
[[nodiscard]] MadeInput generate(const Schema& schema, const Recipe& recipe);

}  // namespace quod::format
