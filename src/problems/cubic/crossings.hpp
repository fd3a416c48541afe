// Compares the wedges that cross one edge, so that only those with some shortest ray go on.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "problems/cubic/wedge.hpp"

namespace quod::cubic {

/// A wedge where it meets a unit edge. Places on the edge's line count from 0 at one end to 1 at
/// the other.
struct Crossing {
  double behind = 0;  // The length of the path to the wedge's origin.
  double depth = 0;   // From the origin to the line; at least 1.
  double foot = 0;    // The place nearest to the origin.
  double first = 0;   // The rays cover the places from here to `last`.
  double last = 0;

  [[nodiscard]] double length_to(double place) const {
    return behind + std::sqrt(squared_length(depth, place - foot));
  }

  /// The same, with places counted from the other end.
  [[nodiscard]] Crossing reversed() const {
    return {
        .behind = behind, .depth = depth, .foot = 1 - foot, .first = 1 - last, .last = 1 - first};
  }
};

/// Whether the paths of `one` are at most as long as those of `other` at all places in the range.
[[nodiscard]] bool is_no_longer(const Crossing& one, const Crossing& other, double first,
                                double last);

class CrossingLog {
 public:
  /// Records a crossing of the edge between two points, with places counted from the first.
  /// Returns false instead if earlier crossings are seen to do as well everywhere.
  [[nodiscard]] bool admit(Vertex end, Vertex other_end, Crossing crossing);

  [[nodiscard]] std::size_t bytes() const;

 private:
  static constexpr std::int32_t none = -1;

  struct Record {
    Crossing crossing;
    std::int32_t earlier = none;  // On the same edge.
  };

  std::unordered_map<std::uint64_t, std::int32_t> latest_;
  std::vector<Record> records_;
};

}  // namespace quod::cubic
