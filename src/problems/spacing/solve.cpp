// One pass over the words; editorial.md derives the recurrence.
// A break b is the place after the first b words.
#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/limits.hpp"
#include "problems/spacing/rules.hpp"
#include "quod/spacing.hpp"

namespace quod::spacing {
namespace {

using Break = std::size_t;

constexpr Columns unreachable = std::numeric_limits<Columns>::max();

/// The latest values of a sequence, by their position in it.
template <typename Value>
class Recent {
 public:
  explicit Recent(std::size_t count) : values_(std::bit_ceil(count)), mask_{values_.size() - 1} {}

  Value& operator[](std::size_t position) { return values_[position & mask_]; }

 private:
  std::vector<Value> values_;
  std::size_t mask_;
};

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

  Recent<Candidate> rising_;
  std::size_t front_ = 0;
  std::size_t back_ = 0;
};

/// Finds, break by break, the least widest gap with which full lines can end there.
class Typesetter {
 public:
  Typesetter(Columns width, std::size_t breaks_in_reach)
      : width_{width}, breaks_{breaks_in_reach}, before_pivot_{breaks_in_reach} {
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
    breaks_[end_] = {.letters = letters_, .best = std::min(before_pivot_.least(), pivot_gap())};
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
  Recent<Reached> breaks_;
  WindowMinimum before_pivot_;  // Over the best values of first_ .. pivot_ - 1.
  std::int64_t letters_ = 0;
  Break first_ = 0;  // The earliest break from which a line reaches end_.
  Break pivot_ = 0;
  Break end_ = 0;
};

}  // namespace

Solution solve(const Instance& text, const Budget& budget) {
  require_valid(text);
  // A line holds at most (width + 1) / 2 words, so older breaks can be forgotten.
  const std::size_t breaks_in_reach =
      std::min(text.word_lengths.size(), static_cast<std::size_t>(text.width / 2)) + 3;
  constexpr std::size_t bytes_per_break = 24;
  require_memory(budget, std::bit_ceil(breaks_in_reach) * bytes_per_break);

  Typesetter typesetter{text.width, breaks_in_reach};
  Pacer pacer{budget};
  for (const Columns length : text.word_lengths) {
    typesetter.add_word(length);
    pacer.tick();
  }
  return {.widest_gap = typesetter.finish()};
}

}  // namespace quod::spacing
