#include <algorithm>
#include <cstdint>
#include <functional>
#include <ranges>
#include <span>
#include <vector>

#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "problems/spacing/rules.hpp"
#include "quod/spacing.hpp"

namespace quod::spacing {
namespace {

class LineMeasurer {
 public:
  LineMeasurer(const Instance& text, Pacer& pacer) : width_{text.width} {
    letters_before_.reserve(text.word_lengths.size() + 1);
    for (const Columns length : text.word_lengths) {
      letters_before_.push_back(letters_before_.back() + length);
      pacer.tick();
    }
  }

  [[nodiscard]] WordIndex words() const { return letters_before_.size() - 1; }

  /// Whether the words from `start` up to `end` fit on a line.
  [[nodiscard]] bool fits(WordIndex start, WordIndex end) const {
    return spaces(start, end) >= gaps(start, end);
  }

  /// The widest gap when two or more words that fit are spread over the whole line.
  [[nodiscard]] std::int64_t gap(WordIndex start, WordIndex end) const {
    return (spaces(start, end) + gaps(start, end) - 1) / gaps(start, end);
  }

 private:
  [[nodiscard]] std::int64_t spaces(WordIndex start, WordIndex end) const {
    return width_ - (letters_before_[end] - letters_before_[start]);
  }
  static std::int64_t gaps(WordIndex start, WordIndex end) {
    return static_cast<std::int64_t>(end - start) - 1;
  }

  Columns width_;
  std::vector<std::int64_t> letters_before_{0};
};

void demand_rising_from_first_word(std::span<const WordIndex> starts, const LineMeasurer& measurer,
                                   std::string_view name) {
  demand(!starts.empty() && starts.front() == 0, name, " must begin with word 1");
  demand(std::ranges::adjacent_find(starts, std::greater_equal{}) == starts.end(), name,
         " must rise");
  demand(starts.back() < measurer.words(), name, " has a word past the last");
}

void demand_reachable(const LineMeasurer& measurer, std::span<const WordIndex> starts,
                      Columns answer) {
  demand_rising_from_first_word(starts, measurer, "line_starts");
  std::int64_t widest = 1;
  for (std::size_t line = 1; line < starts.size(); ++line) {
    demand(starts[line] - starts[line - 1] >= 2, "line ", line, " has only one word");
    demand(measurer.fits(starts[line - 1], starts[line]), "line ", line, " does not fit");
    widest = std::max(widest, measurer.gap(starts[line - 1], starts[line]));
  }
  demand(measurer.fits(starts.back(), measurer.words()), "the last line does not fit");
  demand(widest == answer, "the layout's widest gap is ", widest, ", not ", answer);
}

void demand_least(const LineMeasurer& measurer, std::span<const WordIndex> starts, Columns answer,
                  Pacer& pacer) {
  demand_rising_from_first_word(starts, measurer, "tighter_starts");
  for (const WordIndex start : starts) {
    demand(!measurer.fits(start, measurer.words()), "a last line can start at word ", start + 1,
           ", which tighter_starts lists");
    // Each further word narrows a line's gaps, until it no longer fits.
    const auto ends = std::views::iota(start + 2, measurer.words() + 1);
    const WordIndex first = *std::ranges::partition_point(ends, [&](WordIndex end) {
      return measurer.fits(start, end) && measurer.gap(start, end) >= answer;
    });
    const WordIndex beyond = *std::ranges::partition_point(
        ends, [&](WordIndex end) { return measurer.fits(start, end); });
    const auto listed =
        std::ranges::lower_bound(starts, beyond) - std::ranges::lower_bound(starts, first);
    demand(static_cast<WordIndex>(listed) == beyond - first, "a line from word ", start + 1,
           " with gaps under ", answer, " leads to a word that tighter_starts lacks");
    pacer.tick(100);
  }
}

}  // namespace

Verdict verify(const Instance& text, const Solution& claim, const Budget& budget) {
  require_valid(text);
  return verdict_of([&] {
    if (!claim.witness) {
      return Proof::none;
    }
    Pacer pacer{budget};
    const LineMeasurer measurer{text, pacer};
    demand_reachable(measurer, claim.witness->line_starts, claim.widest_gap);
    if (claim.widest_gap > 1) {
      demand_least(measurer, claim.witness->tighter_starts, claim.widest_gap, pacer);
    }
    return Proof::complete;
  });
}

}  // namespace quod::spacing
