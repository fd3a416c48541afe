// The answer is nearly always forced by one short passage. So a quick sweep tries the best lower
// bound so far, and raises it only where it gets stuck; editorial.md has the details.
#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/spacing/ring_buffer.hpp"
#include "problems/spacing/rules.hpp"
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

/// The reached breaks from which a line is still too short for the gap, and the latest from which
/// it is long enough: if any full line ends at the current break, that one's does.
class LineStarts {
 public:
  LineStarts(Columns width, Columns gap, std::size_t reach)
      : width_{width}, gap_{gap}, waiting_{reach} {
    note_break(true);
  }

  /// Returns whether any line still fits.
  bool add_word(Columns length) {
    tight_ += length + 1;
    loose_ += length + gap_;
    while (front_ != back_ && waiting_[front_].full_from <= loose_) {
      ready_until_ = waiting_[front_++].fits_until;
    }
    note_break(tight_ <= ready_until_);
    return tight_ <= last_reached_ + width_ + 1;
  }

  [[nodiscard]] bool is_reached() const { return tight_ <= ready_until_; }

 private:
  struct Start {
    std::int64_t fits_until = 0;  // In terms of tight_.
    std::int64_t full_from = 0;   // In terms of loose_.
  };

  void note_break(bool reached) {
    waiting_[back_] = {.fits_until = tight_ + width_ + 1, .full_from = loose_ + width_ + gap_};
    // No branch, since it could not be predicted.
    back_ += reached ? 1 : 0;
    last_reached_ = reached ? tight_ : last_reached_;
  }

  std::int64_t width_;
  std::int64_t gap_;
  std::int64_t tight_ = 0;  // The columns of the words so far, with one space after each.
  std::int64_t loose_ = 0;  // The same with the widest gap after each.
  std::int64_t last_reached_ = 0;
  std::int64_t ready_until_ = -1;
  RingBuffer<Start> waiting_;
  std::size_t front_ = 0;
  std::size_t back_ = 0;
};

}  // namespace

/// Follows the breaks that full lines reach with a given widest gap. That takes a fraction of the
/// time of finding the least gap for each break.
class Sweep {
 public:
  /// The text must outlive it.
  Sweep(const Instance& text, Pacer& pacer) : text_{&text}, pacer_{&pacer} {}

  /// Goes on from the latest break up to `limit` that an earlier call has noted as reached, so the
  /// gap must never shrink. Returns the first break that no line can reach or pass, if there is
  /// one.
  std::optional<Break> run(Columns gap, Break limit);

  /// The words that all calls together have passed.
  [[nodiscard]] std::size_t words_passed() const { return words_passed_; }

 private:
  const Instance* text_;
  Pacer* pacer_;
  std::vector<Break> restarts_{0};
  std::size_t words_passed_ = 0;
};

std::optional<Break> Sweep::run(Columns gap, Break limit) {
  // Words between restart points. A longer stride saves memory but repeats more work.
  constexpr std::size_t stride = 64;
  const std::span<const Columns> words = text_->word_lengths;
  while (restarts_.back() > limit) {
    restarts_.pop_back();
  }
  LineStarts starts{text_->width, gap, breaks_in_reach(text_->width, words.size())};
  for (Break end = restarts_.back(); end < words.size();) {
    Break reached = 0;
    for (const Columns length : words.subspan(end, std::min(stride, words.size() - end))) {
      ++end;
      if (!starts.add_word(length)) {
        return end;
      }
      // No branch, since it could not be predicted.
      reached = starts.is_reached() ? end : reached;
    }
    if (reached > 0) {
      restarts_.push_back(reached);
    }
    words_passed_ += stride;
    pacer_->tick(stride);
  }
  return std::nullopt;
}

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
  // Longer passages give better bounds and cost more.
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
