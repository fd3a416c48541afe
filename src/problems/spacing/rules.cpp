#include "problems/spacing/rules.hpp"

#include <algorithm>
#include <iterator>

#include "core/solving/preconditions.hpp"

namespace quod::spacing {

void require_valid(const Instance& text) {
  require_accepted(width_field, text.width);
  require_accepted(word_count_field, std::ssize(text.word_lengths));
  const Field length_field = word_length_field(text.width);
  Columns shortest = text.word_lengths.front();
  Columns longest = shortest;
  for (const Columns length : text.word_lengths) {
    shortest = std::min(shortest, length);
    longest = std::max(longest, length);
  }
  require_accepted(length_field, shortest);
  require_accepted(length_field, longest);
}

}  // namespace quod::spacing
