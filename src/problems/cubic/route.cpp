// A* over lattice points and wedges together; editorial.md explains the method.
#include "problems/cubic/route.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <unordered_set>
#include <variant>

#include "core/limits.hpp"
#include "problems/cubic/agenda.hpp"
#include "problems/cubic/surface.hpp"

namespace quod::cubic {
namespace {

constexpr double unreached = std::numeric_limits<double>::infinity();

// Rounding must neither pass for an improvement nor drop a wedge that only ties.
constexpr double least_improvement = 1e-9;
constexpr double least_defeat = 1e-7;

// Most wedges die within a few squares, so those this close to their turn skip the queue.
// Working early can waste a little time, but never changes a result.
constexpr double look_ahead = 1.0;

// Wedges that have crossed fewer squares have too few twins to be worth remembering.
constexpr std::int32_t least_squares_for_twins = 6;

struct Label {
  double distance = unreached;  // Of the best path known from the start.
  double remaining = 0;         // Through the air to the goal.
};

struct Arrival {
  Vertex from = 0;
  Offset legs;
};

/// Where a wedge leaves its square: a unit edge, square to one axis of the plane.
struct Exit {
  Vertex near_end = 0;
  Vertex far_end = 0;
  double depth = 0;  // From the origin to the edge's line.
  // Measured along that line from the axis: the near end, and the stretch that the rays cover.
  double start = 0;
  double first = 0;
  double last = 0;
};

class RouteSearch {
 public:
  static constexpr std::size_t bytes_per_point = sizeof(Label) + sizeof(Arrival) + sizeof(Octants);

  RouteSearch(const Instance& colony, const Budget& budget)
      : budget_{&budget},
        pacer_{budget},
        surface_{colony, pacer_},
        start_{surface_.vertex(colony.from)},
        goal_{surface_.vertex(colony.to)} {
    labels_.reserve(volume(colony.side + 1));
    arrivals_.reserve(volume(colony.side + 1));
    for_each_point(colony.side + 1, [&](Point point) {
      const double height = point.z - colony.to.z;
      const double level = squared_length(point.x - colony.to.x, point.y - colony.to.y);
      labels_.push_back({.remaining = std::sqrt(level + (height * height))});
      arrivals_.emplace_back();
      pacer_.tick();
    });
  }

  std::optional<std::vector<Piece>> run() {
    reach(start_, 0, {});
    while (!agenda_.empty() && agenda_.least_bound() < labels_[goal_].distance) {
      now_ = agenda_.least_bound();
      if (const auto task = agenda_.take(); std::holds_alternative<Wedge>(task)) {
        at_hand_.push_back(std::get<Wedge>(task));
      } else {
        settle(std::get<Vertex>(task));
      }
      while (!at_hand_.empty()) {
        const Wedge wedge = at_hand_.back();
        at_hand_.pop_back();
        cross_square(wedge);
        pacer_.tick(8);
      }
      pacer_.tick(8);
      require_memory(*budget_, bytes_held());
    }
    if (labels_[goal_].distance == unreached) {
      return std::nullopt;
    }
    return pieces_to_goal();
  }

 private:
  void reach(Vertex vertex, double distance, Arrival arrival) {
    Label& label = labels_[vertex];
    if (distance < label.distance - least_improvement) {
      label.distance = distance;
      arrivals_[vertex] = arrival;
      agenda_.add(distance + label.remaining, vertex);
    }
  }

  void settle(Vertex vertex) {
    const Label label = labels_[vertex];
    if (label.distance + label.remaining < now_ - (least_improvement / 2)) {
      return;  // It was settled by a shorter path.
    }
    const Star& star = surface_.star(vertex);
    for (Direction along = 0; along < direction_count; ++along) {
      const Directions squares = star.squares_on[along];
      if (squares != 0) {
        reach(surface_.neighbour(vertex, along), label.distance + 1, {vertex, {1, 0}});
      }
      if (star.can_bend || vertex == start_) {
        // A square lies on two of the edges, and is opened from the later one.
        for_each_direction(squares & ((1U << along) - 1), [&](Direction across) {
          at_hand_.push_back(
              {.origin = vertex, .corner = vertex, .along = along, .across = across});
        });
      }
    }
  }

  // The far corner parts the rays: the flatter leave by one edge, and the steeper by the other.
  void cross_square(const Wedge& wedge) {
    const Offset far{wedge.cell.along + 1, wedge.cell.across + 1};
    const Vertex ahead = surface_.neighbour(wedge.corner, wedge.along);
    const Vertex aside = surface_.neighbour(wedge.corner, wedge.across);
    const Vertex far_corner = surface_.neighbour(ahead, wedge.across);
    const bool has_flatter = is_flatter(wedge.flattest, far);
    const bool has_steeper = is_flatter(far, wedge.steepest);
    const double along = far.along;
    const double across = far.across;
    if (has_flatter && !is_flatter(wedge.steepest, far)) {
      const double length = std::sqrt(squared_length(along, across));
      reach(far_corner, labels_[wedge.origin].distance + length, {wedge.origin, far});
    }
    if (has_flatter) {
      Wedge part = wedge;
      part.corner = ahead;
      part.cell.along = far.along;
      part.steepest = has_steeper ? far : wedge.steepest;
      pass_on(part, &Wedge::along, wedge.across,
              {.near_end = ahead,
               .far_end = far_corner,
               .depth = along,
               .start = across - 1,
               .first = along * part.flattest.across / part.flattest.along,
               .last = along * part.steepest.across / part.steepest.along});
    }
    if (has_steeper) {
      Wedge part = wedge;
      part.corner = aside;
      part.cell.across = far.across;
      part.flattest = has_flatter ? far : wedge.flattest;
      pass_on(part, &Wedge::across, wedge.along,
              {.near_end = aside,
               .far_end = far_corner,
               .depth = across,
               .start = along - 1,
               .first = across * part.steepest.along / part.steepest.across,
               .last = across * part.flattest.along / part.flattest.across});
    }
  }

  /// Sends the rays over the exit into every other square on it, unless paths by way of one of its
  /// ends beat them all. It is enough to compare at the ray farthest from that end.
  void pass_on(Wedge part, Direction Wedge::* folding, Direction edge, const Exit& exit) {
    const double behind = labels_[part.origin].distance;
    const Label& near_end = labels_[exit.near_end];
    const Label& far_end = labels_[exit.far_end];
    const double to_first = behind + std::sqrt(squared_length(exit.depth, exit.first));
    const double to_last = behind + std::sqrt(squared_length(exit.depth, exit.last));
    if (far_end.distance + (exit.start + 1 - exit.first) < to_first - least_defeat ||
        near_end.distance + (exit.last - exit.start) < to_last - least_defeat) {
      return;
    }
    // The point of a unit edge that is nearest to a lattice point is one of its ends.
    const double bound = to_first + std::min(near_end.remaining, far_end.remaining);
    const Directions onward =
        surface_.star(exit.near_end).squares_on[edge] & ~(1U << opposite(part.*folding));
    // Equally long ways round a cube meet again at a pinched edge, and would double at every one.
    const bool may_have_twin = !std::has_single_bit(onward) &&
                               part.cell.along + part.cell.across >= least_squares_for_twins;
    for_each_direction(onward, [&](Direction direction) {
      part.*folding = direction;
      if (may_have_twin && !past_pinches_.insert(part).second) {
        return;
      }
      if (bound <= now_ + look_ahead) {
        at_hand_.push_back(part);
      } else {
        agenda_.add(bound, part);
      }
    });
  }

  [[nodiscard]] std::size_t bytes_held() const {
    constexpr std::size_t bytes_per_remembered_wedge = sizeof(Wedge) + (4 * sizeof(void*));
    return (labels_.size() * bytes_per_point) + agenda_.bytes() +
           (past_pinches_.size() * bytes_per_remembered_wedge);
  }

  [[nodiscard]] std::vector<Piece> pieces_to_goal() const {
    std::vector<Piece> pieces;
    for (Vertex vertex = goal_; vertex != start_; vertex = arrivals_[vertex].from) {
      const auto& [from, legs] = arrivals_[vertex];
      pieces.push_back({.from = surface_.point(from), .to = surface_.point(vertex), .legs = legs});
    }
    std::ranges::reverse(pieces);
    return pieces;
  }

  const Budget* budget_;
  Pacer pacer_;
  Surface surface_;
  Vertex start_;
  Vertex goal_;
  std::vector<Label> labels_;
  std::vector<Arrival> arrivals_;
  Agenda agenda_;
  double now_ = 0;  // The bound of the task taken last.
  std::vector<Wedge> at_hand_;
  std::unordered_set<Wedge, WedgeHash> past_pinches_;
};

}  // namespace

std::optional<std::vector<Piece>> shortest_route(const Instance& colony, const Budget& budget) {
  require_memory(budget, volume(colony.side + 1) * RouteSearch::bytes_per_point);
  return RouteSearch{colony, budget}.run();
}

}  // namespace quod::cubic
