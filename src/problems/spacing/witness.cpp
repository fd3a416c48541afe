#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "core/solving/limits.hpp"
#include "quod/spacing.hpp"

namespace quod::spacing {
namespace {

constexpr WordIndex no_word = std::numeric_limits<WordIndex>::max();

struct Reach {
  /// For each word that can start a line, the start of a line before it; no_word for the others.
  std::vector<WordIndex> previous_start;
  /// The first word from which the rest fits on one line.
  WordIndex first_of_tail = 0;
};

// The starts from which a full line ends before a given word form a window that only moves right.
Reach reach_with(const Instance& text, std::int64_t gap, const Budget& budget) {
  const std::size_t count = text.word_lengths.size();
  Pacer pacer{budget};
  std::vector<std::int64_t> letters{0};
  letters.reserve(count + 1);
  for (const Columns length : text.word_lengths) {
    letters.push_back(letters.back() + length);
    pacer.tick();
  }
  const auto span = [&](WordIndex start, WordIndex end, std::int64_t spacing) {
    return letters[end] - letters[start] + (spacing * static_cast<std::int64_t>(end - start - 1));
  };

  Reach reach{.previous_start = std::vector<WordIndex>(count, no_word)};
  reach.previous_start[0] = 0;
  WordIndex candidate = 0;
  WordIndex latest = no_word;
  for (WordIndex end = 1; end < count; ++end) {
    for (; candidate + 2 <= end && span(candidate, end, gap) >= text.width; ++candidate) {
      if (reach.previous_start[candidate] != no_word) {
        latest = candidate;
      }
    }
    if (latest != no_word && span(latest, end, 1) <= text.width) {
      reach.previous_start[end] = latest;
    }
    pacer.tick();
  }
  while (span(reach.first_of_tail, count, 1) > text.width) {
    ++reach.first_of_tail;
  }
  return reach;
}

std::vector<WordIndex> layout_of(const Reach& reach) {
  WordIndex start = reach.first_of_tail;
  while (reach.previous_start[start] == no_word) {
    ++start;
  }
  std::vector<WordIndex> starts{start};
  while (starts.back() > 0) {
    starts.push_back(reach.previous_start[starts.back()]);
  }
  std::ranges::reverse(starts);
  return starts;
}

std::vector<WordIndex> starts_of(const Reach& reach, const Budget& budget) {
  Pacer pacer{budget};
  std::vector<WordIndex> starts;
  for (WordIndex word = 0; word < reach.previous_start.size(); ++word) {
    if (reach.previous_start[word] != no_word) {
      starts.push_back(word);
    }
    pacer.tick();
  }
  return starts;
}

}  // namespace

Solution solve_with_witness(const Instance& text, const Budget& budget) {
  const Columns gap = solve(text, budget).widest_gap;
  require_memory(budget, std::uint64_t{text.word_lengths.size()} * 4 * sizeof(WordIndex));
  Witness witness{.line_starts = layout_of(reach_with(text, gap, budget)), .tighter_starts = {}};
  if (gap > 1) {
    witness.tighter_starts = starts_of(reach_with(text, gap - 1, budget), budget);
  }
  return {.widest_gap = gap, .witness = std::move(witness)};
}

}  // namespace quod::spacing
