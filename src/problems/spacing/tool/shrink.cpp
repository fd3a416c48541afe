#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "generated/spacing_tool.hpp"
#include "problems/spacing/rules.hpp"

namespace quod::spacing {
namespace {

void narrow_to(Instance& text, std::int64_t width, bool in_proportion) {
  for (Columns& length : text.word_lengths) {
    const std::int64_t wanted =
        in_proportion ? ((length * width) + (text.width / 2)) / text.width : length;
    length = std::clamp(static_cast<Columns>(wanted), 1, longest_word(static_cast<Columns>(width)));
  }
  text.width = static_cast<Columns>(width);
}

}  // namespace

void shrink(Reducer<Instance>& reducer) {
  constexpr std::size_t few_words = 40;
  const auto word_count = [](const Instance& text) { return text.word_lengths.size(); };
  reducer.drop_items(&Instance::word_lengths);
  for (const bool in_proportion : {true, false}) {
    reducer.approach(
        reducer.best().width, width_field.contest.least,
        [&](Instance& text, std::int64_t width) { narrow_to(text, width, in_proportion); });
  }
  reducer.edit_runs(word_count, [](Instance& text, std::size_t first, std::size_t length) {
    std::ranges::fill(std::span{text.word_lengths}.subspan(first, length), 1);
  });
  if (word_count(reducer.best()) > few_words) {
    return;
  }
  for (std::size_t word = 0; word < word_count(reducer.best()); ++word) {
    reducer.lower([&](Instance& text) -> Columns& { return text.word_lengths[word]; }, 1);
  }
  // Two neighbours made one word fill the same columns.
  for (std::size_t word = word_count(reducer.best()) - 1; word > 0; --word) {
    reducer.attempt([&](Instance& text) {
      text.word_lengths[word - 1] += 1 + text.word_lengths[word];
      text.word_lengths.erase(text.word_lengths.begin() + static_cast<std::ptrdiff_t>(word));
    });
  }
}

}  // namespace quod::spacing
