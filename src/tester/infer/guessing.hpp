// Guesses a format, or what a format leaves out, from examples of its inputs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tester/infer/draft.hpp"

namespace quod::format {

enum class Reach : std::uint8_t {
  /// Stays within what the examples show.
  seen,
  /// Also goes a little past it, where a few samples say little about the limits.
  wider,
};

/// A format that all the examples fit, with the properties that they share; empty if no layout
/// fits.
[[nodiscard]] std::optional<Schema> guess_format(Examples examples, Reach reach);

/// Ties a string to the size that is always its length. Digits of such a length are a string too.
void guess_length(Draft& draft, VariableId id);
/// Adds the bounds, and the characters, that the variable lacks.
void guess_bounds(Draft& draft, VariableId id, Reach reach);

struct Edges {
  VariableId from{};
  VariableId to{};
  /// `(u, v)`.
  std::string ends;
  std::string vertices;
  /// There is one fewer than there are vertices.
  bool are_as_many_as_in_a_tree = false;
};

/// The first two neighbours in a list of lines that are numbers of the same things. For a tree,
/// a list of the right length goes first.
[[nodiscard]] std::optional<Edges> edges_in(const Draft& draft, bool is_tree = false);

struct SharedProperty {
  std::string line;
  /// About how likely it is that random values have it.
  double chance = 1;
};

/// Constraints on whole lists, such as being a tree, that all the examples meet and the draft
/// lacks.
[[nodiscard]] std::vector<SharedProperty> shared_properties(const Draft& draft);

}  // namespace quod::format
