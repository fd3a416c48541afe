// A cluster is all the liberties of some targets that are connected through shared liberties.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "problems/capture/linked_targets.hpp"

namespace quod::capture {

/// The clusters that have the same number of points and capture the same number of stones.
struct ClusterClass {
  std::size_t size = 0;
  std::int64_t captured = 0;
  std::vector<Liberty> points{};  // One cluster after another.

  [[nodiscard]] std::size_t count() const { return points.size() / size; }
  [[nodiscard]] std::span<const Liberty> cluster(std::size_t index) const {
    return std::span{points}.subspan(index * size, size);
  }
};

/// Every cluster of at most `stones` points, once. Those that capture most for each point come
/// first. No target may have more liberties than that.
std::vector<ClusterClass> clusters_of(const LinkedTargets& linked, std::size_t stones,
                                      const Budget& budget);

}  // namespace quod::capture
