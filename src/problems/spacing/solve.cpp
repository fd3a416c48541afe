// The answer is nearly always forced by one short passage. So a quick sweep tries the best lower
// bound so far, and the bound is raised only where the sweep gets stuck; editorial.md has the
// details.
#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>

#include "core/solving/limits.hpp"
#include "problems/spacing/ring_buffer.hpp"
#include "problems/spacing/rules.hpp"
#include "problems/spacing/sweep.hpp"
#include "problems/spacing/typesetter.hpp"
#include "quod/spacing.hpp"

namespace quod::spacing {
namespace {

std::size_t mean_words_per_line(const Instance& text) {
  const std::size_t words = text.word_lengths.size();
  const std::uint64_t columns =
      std::accumulate(text.word_lengths.begin(), text.word_lengths.end(), std::uint64_t{words});
  return words / static_cast<std::size_t>((columns / text.width) + 1);
}

}  // namespace

Solution solve(const Instance& text, const Budget& budget) {
  require_valid(text);
  const std::span<const Columns> words = text.word_lengths;
  constexpr std::uint64_t bytes_per_break = 24;
  require_memory(budget,
                 (std::bit_ceil(breaks_in_reach(text.width, words.size())) * bytes_per_break) +
                     (words.size() / 4));

  Pacer pacer{budget};
  Sweep sweep{text, pacer};
  Columns bound = 1;
  Break passage_start = 0;
  // Longer passages give better bounds and cost more. These numbers were chosen, not measured.
  constexpr std::size_t least_radius = 64;
  constexpr std::size_t radius_growth = 4;
  std::size_t radius = least_radius + (2 * mean_words_per_line(text));
  // These limits keep the time linear on a text whose passages do not give the answer.
  for (std::size_t examined = 0;
       examined + radius <= words.size() / 4 && sweep.words_passed() <= 2 * words.size();) {
    const std::optional<Break> stuck = sweep.run(bound, passage_start);
    if (!stuck) {
      return {.widest_gap = bound};
    }
    passage_start = *stuck - std::min(*stuck, radius);
    const auto passage =
        words.first(std::min(words.size(), *stuck + radius)).subspan(passage_start);
    const FirstLine first_line = passage_start == 0 ? FirstLine::full : FirstLine::ragged;
    const Columns needed = least_widest_gap(text.width, passage, first_line, pacer);
    radius *= needed > bound ? 1 : radius_growth;
    bound = std::max(bound, needed);
    examined += passage.size();
  }
  return {.widest_gap = least_widest_gap(text.width, words, FirstLine::full, pacer)};
}

}  // namespace quod::spacing
