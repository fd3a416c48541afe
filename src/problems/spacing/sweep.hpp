#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/spacing/ring_buffer.hpp"

namespace quod::spacing {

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

}  // namespace quod::spacing
