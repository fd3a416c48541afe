#include "problems/spacing/sweep.hpp"

#include <algorithm>
#include <cstddef>
#include <span>

namespace quod::spacing {
namespace {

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

std::optional<Break> Sweep::run(Columns gap, Break limit) {
  // Words between restart points: fewer take more memory, more repeat work. Chosen, not measured.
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

}  // namespace quod::spacing
