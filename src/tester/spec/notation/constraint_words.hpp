// The words that the parser and the printer of constraints share.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "core/text/strings.hpp"
#include "tester/spec/spec.hpp"

namespace quod::format {

struct CharacterClass {
  std::string_view name;
  std::string_view characters;
};

inline constexpr auto character_classes = std::to_array<CharacterClass>({
    {"lowercase letters", "abcdefghijklmnopqrstuvwxyz"},
    {"uppercase letters", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    {"digits", "0123456789"},
    {"spaces", " "},
});

inline constexpr auto number_kinds = std::to_array<std::pair<NumberKind, std::string_view>>({
    {NumberKind::even, "even"},
    {NumberKind::odd, "odd"},
    {NumberKind::prime, "prime"},
    {NumberKind::square, "a square"},
    {NumberKind::power_of_two, "a power of two"},
});

/// "in order" for the slot `[in_order]`.
inline std::string words_of_option(std::string_view slot) {
  return replaced(std::string{slot.substr(1, slot.size() - 2)}, "_", " ");
}

}  // namespace quod::format
