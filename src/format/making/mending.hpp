// Edits of an input by its structure, and writing it again so that it stays valid.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "format/model.hpp"

namespace quod::format {

/// A value or a loop of an input.
struct Place {
  const Node* node = nullptr;
  Datum* datum = nullptr;
  /// The item, or the whole input, that it is directly in, and that one's node.
  const Node* outer_node = nullptr;
  Datum* outer = nullptr;

  [[nodiscard]] bool is_value() const { return node->kind == Node::Kind::value || node->is_joined; }
};

/// Those inside an item of the node, or inside the whole layout, in the order of the text.
[[nodiscard]] std::vector<Place> places_in(const Node& node, Datum& item);

/// What becomes of an edge or a query that names a removed position.
enum class Orphans : std::uint8_t { redirect, drop };

/// Lowers a size by `length`, and removes those positions from all that it counts or numbers.
void remove_positions(const Format& format, const Place& size, std::size_t first,
                      std::size_t length, Orphans orphans);

/// Moves each value into the range that the earlier ones leave it, cuts lists to their counts, and
/// returns the text. Empty if a list is too short. The text may still lack a property.
[[nodiscard]] std::optional<std::string> mended_text(const Format& format, Datum& input);

}  // namespace quod::format
