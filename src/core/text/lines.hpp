#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace quod {

/// The pieces between separators. A separator at the very end starts no further piece.
inline std::vector<std::string_view> split_at(char separator, std::string_view text) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    pieces.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(pieces.back().size() + 1, text.size()));
  }
  return pieces;
}

inline std::vector<std::string_view> lines_of(std::string_view text) {
  return split_at('\n', text);
}

}  // namespace quod
