// Edits of an input by its structure. They leave a tree that `repair` makes valid again.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "tester/tree/generator.hpp"

namespace quod::format {

/// Whether it is a size or a string, from which positions can be removed.
[[nodiscard]] bool has_positions(const Schema& schema, VariableId id);

/// Lowers a size, and removes those positions from all that it counts or numbers.
void remove_positions(const Schema& schema, const Place& size, const Removal& removal);

/// The input after a few small random edits, which may make it larger. Empty if it is not valid, or
/// if no edit gives another valid one.
[[nodiscard]] std::optional<MadeInput> mutated(const Schema& schema, std::string_view input,
                                               std::uint64_t seed,
                                               std::span<const std::int64_t> constants = {});

enum class Enlarging : std::uint8_t { repeat, stretch };

/// An input at the limits whose lists and strings follow those of a small one. Empty if that is not
/// valid. Throws FormatError if it would be huge.
[[nodiscard]] std::optional<MadeInput> enlarged(const Schema& schema, std::string_view input,
                                                Enlarging way);

/// For each of its cases, an input with only that one. None if the format has no cases, or if one
/// would not be valid.
[[nodiscard]] std::vector<std::string> cases_alone(const Schema& schema, std::string_view input);

/// One pass of offering simpler inputs, all valid: fewer cases, items and vertices, and then lower
/// values. Later offers build on those that were taken. It offers nothing if the input is not
/// valid. `is_taken` must refuse a text that it has seen, since moves of equal length can form a
/// circle.
void simplify(const Schema& schema, const std::string& input,
              const std::function<bool(const std::string&)>& is_taken);

}  // namespace quod::format
