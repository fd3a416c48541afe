// One pass over the words; editorial.md derives the recurrence.
#include "problems/spacing/typesetter.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "problems/spacing/ring_buffer.hpp"

namespace quod::spacing {
namespace {

constexpr Columns unreachable = std::numeric_limits<Columns>::max();

/// The least value in a window of breaks whose two ends only move right.
class WindowMinimum {
 public:
  explicit WindowMinimum(std::size_t longest) : rising_{longest} {}

  [[nodiscard]] Columns least() { return front_ == back_ ? unreachable : rising_[front_].value; }

  void admit(Break position, Columns value) {
    while (front_ != back_ && rising_[back_ - 1].value >= value) {
      --back_;
    }
    rising_[back_++] = {.position = static_cast<std::uint32_t>(position), .value = value};
  }

  void drop_before(Break position) {
    while (front_ != back_ && rising_[front_].position < position) {
      ++front_;
    }
  }

 private:
  struct Candidate {
    std::uint32_t position = 0;
    Columns value = 0;
  };

  RingBuffer<Candidate> rising_;
  std::size_t front_ = 0;
  std::size_t back_ = 0;
};

/// Finds, break by break, the least widest gap with which full lines can end there.
class Typesetter {
 public:
  Typesetter(Columns width, std::size_t reach, FirstLine first_line)
      : width_{width}, first_line_{first_line}, breaks_{reach}, before_pivot_{reach} {
    breaks_[0] = {.letters = 0, .best = 1};
  }

  void add_word(Columns length) {
    letters_ += length;
    ++end_;
    while (spaces_from(first_) < gaps_from(first_)) {
      ++first_;
    }
    before_pivot_.drop_before(first_);
    pivot_ = std::max(pivot_, first_);
    while (gaps_from(pivot_) > 0 && !line_is_the_bottleneck()) {
      before_pivot_.admit(pivot_, breaks_[pivot_].best);
      ++pivot_;
    }
    const bool is_free = first_ == 0 && first_line_ == FirstLine::ragged;
    breaks_[end_] = {.letters = letters_,
                     .best = is_free ? 1 : std::min(before_pivot_.least(), pivot_gap())};
  }

  /// The last line is not stretched, so it may start at any break from which the rest fits.
  Columns finish() {
    Columns best = unreachable;
    for (Break start = first_; start < end_; ++start) {
      best = std::min(best, breaks_[start].best);
    }
    return best;
  }

 private:
  struct Reached {
    std::int64_t letters = 0;
    Columns best = unreachable;
  };

  std::int64_t spaces_from(Break start) { return width_ - (letters_ - breaks_[start].letters); }
  [[nodiscard]] std::int64_t gaps_from(Break start) const {
    return static_cast<std::int64_t>(end_ - start) - 1;
  }

  // Whether the line from the pivot needs a gap as wide as the best way to reach its start.
  bool line_is_the_bottleneck() {
    const Columns earlier = std::min(before_pivot_.least(), breaks_[pivot_].best);
    return (earlier - 1) * gaps_from(pivot_) < spaces_from(pivot_);
  }

  Columns pivot_gap() {
    const auto gaps = static_cast<Columns>(gaps_from(pivot_));
    return gaps > 0 ? (static_cast<Columns>(spaces_from(pivot_)) + gaps - 1) / gaps : unreachable;
  }

  Columns width_;
  FirstLine first_line_;
  RingBuffer<Reached> breaks_;
  WindowMinimum before_pivot_;  // Over the best values of first_ .. pivot_ - 1.
  std::int64_t letters_ = 0;
  Break first_ = 0;  // The earliest break from which a line reaches end_.
  Break pivot_ = 0;
  Break end_ = 0;
};

}  // namespace

Columns least_widest_gap(Columns width, std::span<const Columns> words, FirstLine first_line,
                         Pacer& pacer) {
  Typesetter typesetter{width, breaks_in_reach(width, words.size()), first_line};
  for (const Columns length : words) {
    typesetter.add_word(length);
    pacer.tick();
  }
  return typesetter.finish();
}

}  // namespace quod::spacing
