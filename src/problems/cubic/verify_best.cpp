// A shortest path bends only at lattice points. Between two of them it unfolds to a straight line
// with whole legs, so following every such line that is short enough finds every shortest path.
#include "problems/cubic/verify_best.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include "core/solving/checking.hpp"

namespace quod::cubic {
namespace {

/// A unit square with the corner by which a line enters it, and the steps to its two next corners.
/// Points are numbered in the box with a layer of air round it, so a step is a difference of
/// numbers.
struct Frame {
  int corner = 0;
  int along = 0;
  int across = 0;

  friend auto operator<=>(const Frame&, const Frame&) = default;
};

class Lines {
 public:
  Lines(const Instance& colony, ProofEffort& effort)
      : effort_{&effort},
        units_{1, colony.side + 3, (colony.side + 3) * (colony.side + 3)},
        is_cube_(static_cast<std::size_t>(units_[2]) * units_[1]) {
    const int side = colony.side;
    for (int index = 0; index < side * side * side; ++index) {
      is_cube_[number_of({index % side, index / side % side, index / side / side})] =
          colony.cubes[index] ? 1 : 0;
    }
  }

  [[nodiscard]] std::size_t points() const { return is_cube_.size(); }
  [[nodiscard]] int number_of(Point point) const {
    return point.x + 1 + ((point.y + 1) * units_[1]) + ((point.z + 1) * units_[2]);
  }

  /// The exposed squares at the point, each with both orders of its steps.
  [[nodiscard]] std::vector<Frame> frames_at(int point) const {
    std::vector<Frame> frames;
    for (const int along : {units_[0], units_[1], units_[2], -units_[0], -units_[1], -units_[2]}) {
      for (const int unit : units_) {
        for (const int across : {unit, -unit}) {
          if (unit != std::abs(along) && is_exposed({point, along, across})) {
            frames.push_back({point, along, across});
          }
        }
      }
    }
    return frames;
  }

  /// The squares in which the line with these legs ends. The legs have no common factor.
  const std::vector<Frame>& follow(const std::vector<Frame>& start, int along, int across) {
    frames_ = start;
    for (int passed_along = 1, passed_across = 1; passed_along + passed_across < along + across;) {
      const bool goes_along = passed_along * across < passed_across * along;
      ++(goes_along ? passed_along : passed_across);
      later_.clear();
      for (const Frame& frame : frames_) {
        cross(frame, goes_along ? &Frame::along : &Frame::across);
      }
      effort_->spend(10 * later_.size());
      std::ranges::sort(later_);
      frames_.assign(later_.begin(), std::unique(later_.begin(), later_.end()));
    }
    return frames_;
  }

 private:
  [[nodiscard]] int normal_of(Frame frame) const {
    return units_[0] + units_[1] + units_[2] - std::abs(frame.along) - std::abs(frame.across);
  }

  [[nodiscard]] bool is_exposed(Frame frame) const {
    const int lowest = frame.corner + std::min(frame.along, 0) + std::min(frame.across, 0);
    const int behind = lowest - normal_of(frame);
    return is_cube_[lowest] != (behind < 0 ? 0 : is_cube_[behind]);
  }

  /// Goes over the far edge into every other exposed square on it.
  void cross(Frame frame, int Frame::* way) {
    const int normal = normal_of(frame);
    frame.corner += frame.*way;
    for (const int step : {frame.*way, normal, -normal}) {
      frame.*way = step;
      if (is_exposed(frame)) {
        later_.push_back(frame);
      }
    }
  }

  ProofEffort* effort_;
  std::array<int, 3> units_;
  std::vector<std::uint8_t> is_cube_;  // By its lowest corner.
  std::vector<Frame> frames_;
  std::vector<Frame> later_;
};

}  // namespace

bool demand_no_shorter(const Instance& colony, std::optional<double> length, const Budget& budget,
                       ProofEffort& effort) {
  constexpr std::uint64_t steps_per_cube = 200;
  constexpr std::uint64_t bytes_per_cube = 40;
  effort.spend(steps_per_cube * colony.cubes.size());
  require_memory(budget, bytes_per_cube * colony.cubes.size());
  Lines lines{colony, effort};
  const auto for_each_line = [&](std::size_t point, double room, const auto& reach) {
    const std::vector<Frame> start = lines.frames_at(static_cast<int>(point));
    for (const Frame& frame : start) {
      reach(frame.corner + frame.along, 1.0);
    }
    // Edges alone show whether there is a path. The frames have both orders, so one order of legs
    // does.
    for (int along = 1; length && along < room; ++along) {
      for (int across = 1; across <= along && std::hypot(along, across) < room; ++across) {
        effort.spend(20);
        if (std::gcd(along, across) == 1) {
          for (const Frame& end : lines.follow(start, along, across)) {
            reach(end.corner + end.along + end.across, std::hypot(along, across));
          }
        }
      }
    }
  };
  // The answer may be rounded, as in verify.cpp.
  const double bound = length ? *length - std::max(2e-6, 2e-9 * *length) : HUGE_VAL;
  const auto is_goal = [&](std::size_t point) {
    return std::cmp_equal(point, lines.number_of(colony.to));
  };
  const std::optional<double> shorter =
      distance_below(bound, lines.points(), lines.number_of(colony.from), is_goal, for_each_line);
  demand(!shorter, "there is a path of length ", Fixed{shorter.value_or(0), 7});
  return true;
}

}  // namespace quod::cubic
