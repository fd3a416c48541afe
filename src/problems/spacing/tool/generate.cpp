#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "generated/spacing_tool.hpp"
#include "problems/spacing/rules.hpp"

namespace quod::spacing {
namespace {

/// A text of the requested size whose words are all one letter long.
Instance blank_text(Request& request) {
  const auto width = request.choose<Columns>(
      width_field, request.by_size<Range>({3, 14}, {10, 120}, {79'000, 80'000}));
  const auto count = request.choose_main<std::size_t>(
      word_count_field, request.by_size<Range>({2, 8}, {8, 80}, {49'990, 50'000}));
  return {.width = width, .word_lengths = std::vector<Columns>(count, 1)};
}

/// Word lengths drawn evenly from 1 to the longest allowed, or to `longest` if that is less.
Instance filled(Instance text, Columns longest, Random& random) {
  longest = std::clamp(longest, 1, longest_word(text.width));
  for (Columns& length : text.word_lengths) {
    length = random.between(1, longest);
  }
  return text;
}

Instance any_words(Request& request) {
  Instance text = blank_text(request);
  const Columns longest =
      longest_word(text.width) >> request.random.below(request.by_size(2, 4, 12));
  return filled(std::move(text), longest, request.random);
}

Instance short_words(Request& request) {
  Instance text = blank_text(request);
  const Columns longest = request.random.pick({1, 2, 3, 9});
  return filled(std::move(text), longest, request.random);
}

Instance long_words(Request& request) {
  Instance text = blank_text(request);
  const Columns longest = longest_word(text.width);
  const Columns shortest = request.random.one_in(2) ? longest : (text.width + 2) / 4;
  for (Columns& length : text.word_lengths) {
    length = request.random.between(std::min(shortest, longest), longest);
  }
  return text;
}

Instance lumpy_words(Request& request) {
  Instance text = blank_text(request);
  const int rarity = request.random.between(2, request.by_size(3, 6, 30));
  const Columns longest = longest_word(text.width);
  for (Columns& length : text.word_lengths) {
    const Columns offset = request.random.below(std::min(longest, 3));
    length = request.random.one_in(rarity) ? longest - offset : 1 + offset;
  }
  return text;
}

/// Lines that single spaces fill to the last column, or miss by one either way.
Instance exact_lines(Request& request) {
  Instance text = any_words(request);
  Random& random = request.random;
  const int miss_percent = random.pick({0, 10, 50});
  Columns room = text.width;
  for (Columns& length : text.word_lengths) {
    if (room <= longest_word(text.width) && room <= length + 1) {
      const Columns miss = random.percent(miss_percent) ? random.pick({-1, 1}) : 0;
      length = std::clamp(room + miss, 1, longest_word(text.width));
    }
    room = room - length > 1 ? room - length - 1 : text.width;
  }
  return text;
}

/// A long run of tiny words, then a one-letter word that must share its line with one long word.
Instance widest_gap(Request& request) {
  Instance text = blank_text(request);
  const std::size_t count = text.word_lengths.size();
  const std::size_t long_tail =
      std::min(count - 1, request.random.pick<std::size_t>({2, 3, count}));
  std::fill(text.word_lengths.end() - static_cast<std::ptrdiff_t>(long_tail),
            text.word_lengths.end(), longest_word(text.width));
  return text;
}

/// A first line of very many words, and later a tiny word that long ones leave alone with one of
/// them. A bisection then tries gaps above half the width on the crowded line.
Instance crowded_then_wide(Request& request) {
  Instance text = blank_text(request);
  const std::size_t count = text.word_lengths.size();
  const std::size_t tail = std::min(count, request.random.between<std::size_t>(7, 12));
  std::fill(text.word_lengths.end() - static_cast<std::ptrdiff_t>(tail), text.word_lengths.end(),
            longest_word(text.width));
  text.word_lengths[count - tail + (tail / 2)] = 1;
  return text;
}

/// The widths that the sizes skip, up to the most, whatever the number of words.
Instance any_page(Request& request) {
  Instance text = blank_text(request);
  const std::int64_t most = width_field.contest.most >> request.random.pick({0, 0, 3, 6, 9});
  text.width = request.choose<Columns>(width_field, {most / 2, most});
  const Columns longest = longest_word(text.width) >> request.random.below(3);
  for (Columns& length : text.word_lengths) {
    length = request.random.near_ends(1, std::max(1, longest));
  }
  return text;
}

Instance narrow_page(Request& request) {
  Instance text = blank_text(request);
  text.width =
      request.choose<Columns>(width_field, request.by_size<Range>({3, 7}, {3, 12}, {3, 40}));
  const Columns longest = longest_word(text.width);
  return filled(std::move(text), longest, request.random);
}

constexpr std::array<Shape<Instance>, 9> shapes{{
    {"random", "word lengths drawn evenly, up to a random bound", any_words},
    {"short", "very many words a line, too many to try every line; often just one line",
     short_words},
    {"long", "two or three words a line; the letters total up to 2 * 10^9", long_words},
    {"lumpy", "tiny and huge words mixed: greedy filling fails, and line starts have holes",
     lumpy_words},
    {"exact", "lines that fit to the column, or miss by one", exact_lines},
    {"widest", "the largest answers, and tiny words before long ones", widest_gap},
    {"crowded", "a crowded line and a huge answer, where gap * count passes 32 bits",
     crowded_then_wide},
    {"scaled", "pages of every order of width, with the shortest and the longest words", any_page},
    {"narrow", "the least widths, and so the most lines", narrow_page},
}};

constexpr std::array settable{width_field, word_count_field};

}  // namespace

Generator<Instance> generator() {
  return {.shapes = shapes, .main_dimension = word_count_field, .settable = settable};
}

}  // namespace quod::spacing
