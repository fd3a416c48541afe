// Edits of an input by its structure. They leave a tree that `repair` makes valid again.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "tester/tree/repair.hpp"

namespace quod::format {

/// Whether it is a size or a string, from which positions can be removed.
[[nodiscard]] bool has_positions(const Schema& schema, VariableId id);

/// Lowers a size, and removes those positions from all that it counts or numbers.
void remove_positions(const Schema& schema, const Place& size, const Removal& removal);

/// The input after a few small random edits, which may make it larger. Empty if it is not valid, or
/// if no edit gives another valid one.
[[nodiscard]] std::optional<std::string> mutated(const Schema& schema, std::string_view input,
                                                 std::uint64_t seed);

/// One pass of offering simpler inputs, all valid: fewer cases, items and vertices, and then lower
/// values. Later offers build on those that were taken. It offers nothing if the input is not
/// valid. `is_taken` must refuse a text that it has seen, since moves of equal length can form a
/// circle.
void simplify(const Schema& schema, const std::string& input,
              const std::function<bool(const std::string&)>& is_taken);

}  // namespace quod::format
