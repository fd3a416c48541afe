#include "problems/spacing/rules.hpp"

#include <iterator>

#include "core/faults.hpp"

namespace quod::spacing {

void require_valid(const Instance& text) {
  require_accepted(width_field, text.width);
  require_accepted(word_count_field, std::ssize(text.word_lengths));
  const Field length_field = word_length_field(text.width);
  for (const Columns length : text.word_lengths) {
    require_accepted(length_field, length);
  }
}

}  // namespace quod::spacing
