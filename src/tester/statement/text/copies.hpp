// Mends what a browser does to formulas when a statement is copied.
#pragma once

#include <string>
#include <string_view>

namespace quod::format {

/// KaTeX puts each subscript and power on a line of its own.
[[nodiscard]] std::string with_scripts_rejoined(std::string text);

/// A browser copies the letters of a formula as Unicode's italic or bold ones.
[[nodiscard]] std::string with_plain_letters(std::string_view text);

/// What a statement's text shows of how it was copied.
struct CopyDamage {
  /// Every formula is there twice: "nn".
  bool is_doubled = false;
  /// Powers and subscripts have fallen onto the line: "ai <= 109".
  bool is_flat = false;
};

[[nodiscard]] CopyDamage damage_in(std::string_view text);

[[nodiscard]] std::string undoubled(std::string_view line);

/// For one formula or one line of a layout, in plain notation.
[[nodiscard]] std::string with_powers_raised(std::string formula);
[[nodiscard]] std::string with_subscripts_lowered(std::string formula);

}  // namespace quod::format
