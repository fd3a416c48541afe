// Joins the library's embedded sources into one text. It reads lines, not C++, and so relies on the
// layout that scripts/format gives them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace quod {

enum class JoinAs : std::uint8_t {
  source,
  solution,  // The same, with mains/plain_input.hpp in place of the full scanner.
  header,    // Each file gets an include guard, and each definition becomes inline.
};

/// The roots and all that they include, each header bringing the .cpp file of its name. The system
/// includes come first, and every file comes after those it needs.
[[nodiscard]] std::string join_sources(std::span<const std::string> roots, JoinAs kind);

/// The joined text with no comments but the banners that name its files.
[[nodiscard]] std::string without_comments(std::string_view source);

}  // namespace quod
