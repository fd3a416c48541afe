#pragma once

#include <bit>
#include <cstddef>
#include <vector>

#include "search/block_search/lanes_layout.hpp"

namespace quod::block_search::lanes {

/// A hash set with open addressing. Most clusters are tiny, so it starts at a few kilobytes.
class PositionSet {
 public:
  /// Whether the position is new. The caller keeps the set from filling up.
  bool insert(Position position) {
    std::size_t slot = home_of(position);
    for (; slots_[slot] != 0; slot = (slot + 1) & (slots_.size() - 1)) {
      if (slots_[slot] == position) {
        return false;
      }
    }
    slots_[slot] = position;
    return true;
  }

  void prefetch(Position position) const { __builtin_prefetch(&slots_[home_of(position)]); }

  [[nodiscard]] std::size_t slots() const { return slots_.size(); }

  /// Empties the set, and multiplies its slots by `growth`.
  void renew_larger() {
    bits_ += static_cast<unsigned>(std::countr_zero(growth));
    slots_ = std::vector<Position>{};
    slots_.resize(std::size_t{1} << bits_);
  }

  static constexpr std::size_t growth = 4;

 private:
  [[nodiscard]] std::size_t home_of(Position position) const {
    return (position * 0x9E3779B97F4A7C15U) >> (64U - bits_);
  }

  unsigned bits_ = 10;
  std::vector<Position> slots_ = std::vector<Position>(std::size_t{1} << bits_);
};

}  // namespace quod::block_search::lanes
