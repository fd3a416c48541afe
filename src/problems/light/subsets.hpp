// Trying every set of a few lamps at once, by a subset-sum transform that fits the cache.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "problems/light/choice.hpp"

namespace quod::light {

class SubsetTable {
 public:
  /// Covers the contest's 15. More lamps would save branches, but the table would leave the cache.
  static constexpr std::size_t most_lamps = 16;
  static constexpr std::size_t most_bytes = std::size_t{7} << most_lamps;

  /// Returns the best completion of the branch, or `best` if none is better.
  /// The open lamps must be among the first `most_lamps`.
  [[nodiscard]] Choice improve(Choice best, const Branch& branch, std::span<const Gain> gains);

 private:
  // Narrow counters go twice as fast, and serve unless the balloons are very many.
  std::vector<std::uint16_t> narrow_counts_;
  std::vector<std::uint32_t> wide_counts_;
  std::vector<Gain> row_gains_;
};

}  // namespace quod::light
