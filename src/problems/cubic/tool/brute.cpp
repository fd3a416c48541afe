// Dijkstra's algorithm over marks on the edges, with the marks of each exposed square all joined.
#include "problems/cubic/tool/brute.hpp"

#include <cmath>
#include <cstddef>
#include <functional>
#include <limits>
#include <map>
#include <numeric>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

#include "core/solving/preconditions.hpp"
#include "generated/cubic_tool.hpp"
#include "problems/cubic/rules.hpp"
#include "problems/cubic/solid.hpp"

namespace quod::cubic {
namespace {

struct Mark {
  double x = 0;
  double y = 0;
  double z = 0;
  std::vector<std::size_t> squares{};
};

class MarkedSurface {
 public:
  MarkedSurface(const Instance& colony, int largest_denominator) {
    for (int denominator = 2; denominator <= largest_denominator; ++denominator) {
      for (int numerator = 1; numerator < denominator; ++numerator) {
        if (std::gcd(numerator, denominator) == 1) {
          fractions_.push_back(static_cast<double>(numerator) / denominator);
        }
      }
    }
    for_each_point(colony.side + 1, [&](Point corner) {
      for (std::size_t axis = 0; axis < 3; ++axis) {
        if (has_cube(colony, corner) != has_cube(colony, corner + unit_steps[2 * axis])) {
          add_square(corner, up((axis + 1) % 3), up((axis + 2) % 3));
        }
      }
    });
  }

  std::size_t corner_mark(Point corner) { return first_mark(corner, {}, {0.0}); }

  [[nodiscard]] Solution shortest(std::size_t from, std::size_t to) const {
    using Reached = std::pair<double, std::size_t>;
    std::vector<double> best(marks_.size(), std::numeric_limits<double>::infinity());
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> queue;
    queue.emplace(best[from] = 0, from);
    while (!queue.empty()) {
      const auto [length, mark] = queue.top();
      queue.pop();
      if (mark == to) {
        return {.length = length};
      }
      if (length > best[mark]) {
        continue;
      }
      for (const std::size_t square : marks_[mark].squares) {
        for (const std::size_t next : squares_[square]) {
          const double longer = length + apart(marks_[mark], marks_[next]);
          if (longer < best[next]) {
            queue.emplace(best[next] = longer, next);
          }
        }
      }
    }
    return {};
  }

 private:
  static Point up(std::size_t axis) { return unit_steps[(2 * axis) + 1]; }

  static double apart(const Mark& one, const Mark& other) {
    const double x = one.x - other.x;
    const double y = one.y - other.y;
    const double z = one.z - other.z;
    return std::sqrt((x * x) + (y * y) + (z * z));
  }

  /// The marks at these fractions of a step from the corner are made once, and lie together.
  std::size_t first_mark(Point corner, Point step, const std::vector<double>& fractions) {
    const Point twice_the_middle = corner + corner + step;
    const auto [place, is_new] = first_marks_.try_emplace(
        {twice_the_middle.x, twice_the_middle.y, twice_the_middle.z}, marks_.size());
    if (is_new) {
      for (const double part : fractions) {
        marks_.push_back(
            {corner.x + (part * step.x), corner.y + (part * step.y), corner.z + (part * step.z)});
      }
    }
    return place->second;
  }

  void add_square(Point corner, Point along, Point across) {
    std::vector<std::size_t> members;
    for (const Point offset : {Point{}, along, across, along + across}) {
      members.push_back(corner_mark(corner + offset));
    }
    for (const auto& [start, step] : {std::pair{corner, along},
                                      {corner, across},
                                      {corner + across, along},
                                      {corner + along, across}}) {
      const std::size_t first = first_mark(start, step, fractions_);
      for (std::size_t index = 0; index < fractions_.size(); ++index) {
        members.push_back(first + index);
      }
    }
    for (const std::size_t mark : members) {
      marks_[mark].squares.push_back(squares_.size());
    }
    squares_.push_back(std::move(members));
  }

  std::vector<double> fractions_;
  std::map<std::tuple<int, int, int>, std::size_t> first_marks_;
  std::vector<Mark> marks_;
  std::vector<std::vector<std::size_t>> squares_;
};

}  // namespace

/// The shortest path that crosses edges only at fractions with at most this denominator.
Solution brute_over_fractions(const Instance& colony, int largest_denominator) {
  require_valid(colony);
  MarkedSurface surface{colony, largest_denominator};
  const std::size_t from = surface.corner_mark(colony.from);
  const std::size_t to = surface.corner_mark(colony.to);
  return surface.shortest(from, to);
}

/// Sevenths are fine enough for the contest's box. It refuses a larger one.
Solution brute(const Instance& colony) {
  require(colony.side <= contest_side, "the brute force takes a box of side at most 3");
  return brute_over_fractions(colony, 7);
}

}  // namespace quod::cubic
