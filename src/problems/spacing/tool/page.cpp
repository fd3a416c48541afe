#include "problems/spacing/tool/page.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace quod::spacing {

Page::Page(const Instance& text, const Solution& solution)
    : text_{&text}, starts_{&solution.witness->line_starts} {
  while (widest_line_ + 1 < lines() &&
         line(widest_line_).front().gap_after != solution.widest_gap) {
    ++widest_line_;
  }
}

std::vector<SetWord> Page::line(std::size_t index) const {
  const bool last = index + 1 == lines();
  const WordIndex start = (*starts_)[index];
  const WordIndex end = last ? text_->word_lengths.size() : (*starts_)[index + 1];
  const auto lengths = std::span{text_->word_lengths}.subspan(start, end - start);
  auto gaps = static_cast<Columns>(lengths.size()) - 1;
  Columns spaces = last ? gaps : text_->width - std::accumulate(lengths.begin(), lengths.end(), 0);

  std::vector<SetWord> words;
  Columns column = 0;
  for (const Columns length : lengths) {
    const Columns gap = gaps > 0 ? (spaces + gaps - 1) / gaps : 0;
    words.push_back({.column = column, .length = length, .gap_after = gap});
    column += length + gap;
    spaces -= gap;
    --gaps;
  }
  return words;
}

std::size_t Page::window_start(std::size_t count) const {
  const std::size_t centred = widest_line_ - std::min(widest_line_, count / 2);
  return std::min(centred, lines() - std::min(lines(), count));
}

}  // namespace quod::spacing
