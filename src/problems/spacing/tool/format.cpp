#include "problems/spacing/tool/format.hpp"

#include "core/text/text.hpp"
#include "problems/spacing/rules.hpp"

namespace quod::spacing {

Instance Format::read(Scanner& in) {
  Instance text;
  text.width = in.integer<Columns>(width_field);
  const auto count = in.integer<std::size_t>(word_count_field);
  in.end_line();
  text.word_lengths.reserve(in.room_for(count));
  in.append_integers(text.word_lengths, word_length_field(text.width), count);
  in.end_line();
  return text;
}

void Format::write(const Instance& text, std::string& out) {
  append(out, text.width, ' ', text.word_lengths.size(), '\n');
  append_line(out, text.word_lengths);
}

void Format::write_answer(const Solution& solution, std::string& out) {
  append(out, solution.widest_gap, '\n');
}

}  // namespace quod::spacing
