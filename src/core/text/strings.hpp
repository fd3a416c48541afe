#pragma once

#include <string>
#include <string_view>

namespace quod {

/// Changes only the letters of ASCII.
[[nodiscard]] inline std::string lower_case(std::string_view text) {
  std::string lower{text};
  for (char& character : lower) {
    if (character >= 'A' && character <= 'Z') {
      character = static_cast<char>(character - 'A' + 'a');
    }
  }
  return lower;
}

[[nodiscard]] inline std::string replaced(std::string text, std::string_view old,
                                          std::string_view replacement) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos;
       at += replacement.size()) {
    text.replace(at, old.size(), replacement);
  }
  return text;
}

}  // namespace quod
