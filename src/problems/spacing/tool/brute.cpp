#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "generated/spacing_tool.hpp"

namespace quod::spacing {

/// Tries every line. O(words * words per line).
Solution brute(const Instance& text) {
  const std::size_t count = text.word_lengths.size();
  const std::int64_t impossible = text.width;
  // best[start]: the least widest gap for the words from `start` on.
  std::vector<std::int64_t> best(count, impossible);
  for (std::size_t start = count; start-- > 0;) {
    std::int64_t spaces = text.width;
    for (std::size_t last = start; last < count; ++last) {
      spaces -= text.word_lengths[last];
      const auto gaps = static_cast<std::int64_t>(last - start);
      if (spaces < gaps) {
        break;
      }
      if (last + 1 == count) {
        best[start] = 1;
      } else if (gaps > 0) {
        best[start] = std::min(best[start], std::max((spaces + gaps - 1) / gaps, best[last + 1]));
      }
    }
  }
  return {.widest_gap = static_cast<Columns>(best[0])};
}

}  // namespace quod::spacing
