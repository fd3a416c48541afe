// A* over lattice points and wedges together; editorial.md explains the method.
#include "problems/cubic/route.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <variant>

#include "core/solving/limits.hpp"
#include "problems/cubic/crossings.hpp"
#include "problems/cubic/estimate.hpp"
#include "problems/cubic/surface.hpp"
#include "problems/cubic/task_queue.hpp"

namespace quod::cubic {
namespace {

constexpr double unreached = std::numeric_limits<double>::infinity();

// Rounding must neither count as an improvement nor drop a wedge that only ties.
constexpr double least_improvement = 1e-9;
constexpr double drop_margin = 1e-7;

// Most wedges are dropped within a few squares, so those this close to the least bound skip the
// queue. A larger value saves queue work and may follow needless wedges.
constexpr double look_ahead = 1.0;

// The estimates are often exact, and then many bounds tie. Scaling them down slightly orders the
// ties by distance, so that competing wedges reach an edge together.
constexpr double estimate_scale = 1 - 1e-6;

struct Arrival {
  Vertex from = 0;
  Offset legs;
};

struct Label {
  double distance = unreached;  // Of the best path known from the start.
  double remaining = 0;         // No path to the goal is shorter.
  Arrival arrival{};
};

/// One of the two edges by which rays leave a square, as the members of Wedge that play each part.
struct Exit {
  Direction Wedge::* forward;  // Over the edge.
  Direction Wedge::* sideways;
  std::int32_t Offset::* depth;
  std::int32_t Offset::* width;
  Offset Wedge::* inner_ray;  // Nearer to the forward axis.
  Offset Wedge::* outer_ray;
};

constexpr Exit flatter_exit{&Wedge::along,   &Wedge::across,   &Offset::along,
                            &Offset::across, &Wedge::flattest, &Wedge::steepest};
constexpr Exit steeper_exit{&Wedge::across, &Wedge::along,    &Offset::across,
                            &Offset::along, &Wedge::steepest, &Wedge::flattest};

class RouteSearch {
 public:
  static constexpr std::uint64_t bytes_per_point = sizeof(Octants) + (2 * sizeof(std::int32_t));

  RouteSearch(const Instance& colony, const Budget& budget)
      : budget_{&budget},
        pacer_{budget},
        surface_{colony, pacer_},
        start_{surface_.vertex(colony.from)},
        goal_{surface_.vertex(colony.to)},
        goal_point_{colony.to},
        edges_left_{edges_to(goal_, start_, surface_, pacer_)},
        label_places_(edges_left_.size()) {}

  std::optional<std::vector<Piece>> run() {
    if (edges_left_.empty()) {
      return std::nullopt;
    }
    reach(start_, 0, {});
    while (!queue_.empty() && queue_.least_bound() < distance_of(goal_)) {
      now_ = queue_.least_bound();
      if (const auto task = queue_.take(); std::holds_alternative<Wedge>(task)) {
        immediate_.push_back(std::get<Wedge>(task));
      } else {
        settle(std::get<Vertex>(task));
      }
      while (!immediate_.empty()) {
        const Wedge wedge = immediate_.back();
        immediate_.pop_back();
        cross_square(wedge);
        pacer_.tick(8);
      }
      pacer_.tick(8);
      require_memory(*budget_, bytes_held());
    }
    return pieces_to_goal();
  }

 private:
  /// Labels are made on demand, since most of a large box is inside, outside or out of the way. The
  /// reference lasts until the next call.
  Label& label_of(Vertex vertex) {
    if (label_places_[vertex] == 0) [[unlikely]] {
      label_places_[vertex] = static_cast<std::int32_t>(labels_.size());
      labels_.push_back(
          {.remaining =
               estimate_scale * std::max(least_length_per_edge * edges_left_[vertex],
                                         unhindered_length(surface_.point(vertex), goal_point_))});
    }
    return labels_[label_places_[vertex]];
  }

  [[nodiscard]] double distance_of(Vertex vertex) const {
    return labels_[label_places_[vertex]].distance;
  }

  void reach(Vertex vertex, double distance, Arrival arrival) {
    Label& label = label_of(vertex);
    if (distance < label.distance - least_improvement) {
      label.distance = distance;
      label.arrival = arrival;
      queue_.add(distance + label.remaining, vertex);
    }
  }

  void settle(Vertex vertex) {
    const Label label = label_of(vertex);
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
          immediate_.push_back(
              {.origin = vertex, .corner = vertex, .along = along, .across = across});
        });
      }
    }
  }

  // The far corner splits the rays: the flatter leave by one edge, and the steeper by the other.
  void cross_square(const Wedge& wedge) {
    const Offset far{wedge.cell.along + 1, wedge.cell.across + 1};
    if (!is_flatter(far, wedge.flattest) && !is_flatter(wedge.steepest, far)) {
      // The flattest ray has passed lattice points on the steeper side: Piece's rule, mirrored.
      const Offset legs = is_flatter(wedge.flattest, far) ? far : Offset{far.across, far.along};
      reach(surface_.neighbour(surface_.neighbour(wedge.corner, wedge.along), wedge.across),
            distance_of(wedge.origin) + std::sqrt(squared_length(far.along, far.across)),
            {wedge.origin, legs});
    }
    const bool has_flatter = is_flatter(wedge.flattest, far);
    const bool has_steeper = is_flatter(far, wedge.steepest);
    if (has_flatter) {
      leave<flatter_exit>(wedge, has_steeper ? far : wedge.steepest);
    }
    if (has_steeper) {
      leave<steeper_exit>(wedge, has_flatter ? far : wedge.flattest);
    }
  }

  /// Sends the rays up to `outer_ray` over an edge into every other square on it, unless other
  /// paths beat them all.
  template <const Exit& Way>
  void leave(Wedge part, Offset outer_ray) {
    part.*Way.outer_ray = outer_ray;
    part.corner = surface_.neighbour(part.corner, part.*Way.forward);
    const Vertex near_end = part.corner;
    const Vertex far_end = surface_.neighbour(near_end, part.*Way.sideways);
    const double depth = ++(part.cell.*Way.depth);
    const double foot = -(part.cell.*Way.width);
    const auto place_of = [&](Offset ray) {
      return foot + (depth * ray.*Way.width / ray.*Way.depth);
    };
    const Crossing crossing{.behind = distance_of(part.origin),
                            .depth = depth,
                            .foot = foot,
                            .first = place_of(part.*Way.inner_ray),
                            .last = place_of(outer_ray)};
    if (loses_to_an_end(crossing, near_end, far_end)) {
      return;
    }
    const Directions onward = surface_.star(near_end).squares_on[part.*Way.sideways] &
                              ~(1U << opposite(part.*Way.forward));
    // A wedge becomes three at a pinched edge, so dominated ones are dropped there.
    const bool is_pinched = !std::has_single_bit(onward);
    if (is_pinched && !crossings_.admit(near_end, far_end, crossing)) {
      return;
    }
    const double bound = least_whole_path(crossing, near_end, far_end);
    for_each_direction(onward, [&](Direction direction) {
      part.*Way.forward = direction;
      if (!is_pinched && bound <= now_ + look_ahead) {
        immediate_.push_back(part);
      } else {
        queue_.add(bound, part);
      }
    });
  }

  /// Whether a path by way of one end of the edge beats every ray. It is enough to compare at the
  /// ray farthest from that end.
  [[nodiscard]] bool loses_to_an_end(const Crossing& rays, Vertex near_end, Vertex far_end) const {
    return distance_of(far_end) + (1 - rays.first) < rays.length_to(rays.first) - drop_margin ||
           distance_of(near_end) + rays.last < rays.length_to(rays.last) - drop_margin;
  }

  /// A lower bound for any path from the start to the goal that uses one of the rays.
  double least_whole_path(const Crossing& rays, Vertex near_end, Vertex far_end) {
    // Along an edge the count of edges left changes evenly, by 1 at most. Where it falls, the ray
    // nearest to the diagonal gains the most by that.
    const int slope = edges_left_[far_end] - edges_left_[near_end];
    const double best_place =
        slope >= 0 ? rays.first : std::clamp(rays.foot + rays.depth, rays.first, rays.last);
    const double edges_left = edges_left_[near_end] + (slope * best_place);
    const double near_remaining = label_of(near_end).remaining;
    return std::max(
        rays.length_to(best_place) + (estimate_scale * least_length_per_edge * edges_left),
        rays.length_to(rays.first) + std::min(near_remaining, label_of(far_end).remaining));
  }

  [[nodiscard]] std::uint64_t bytes_held() const {
    return (surface_.size() * bytes_per_point) + (labels_.capacity() * sizeof(Label)) +
           queue_.bytes() + crossings_.bytes();
  }

  [[nodiscard]] std::vector<Piece> pieces_to_goal() const {
    std::vector<Piece> pieces;
    for (Vertex vertex = goal_; vertex != start_;) {
      const auto& [from, legs] = labels_[label_places_[vertex]].arrival;
      pieces.push_back({.from = surface_.point(from), .to = surface_.point(vertex), .legs = legs});
      vertex = from;
    }
    std::ranges::reverse(pieces);
    return pieces;
  }

  const Budget* budget_;
  Pacer pacer_;
  Surface surface_;
  Vertex start_;
  Vertex goal_;
  Point goal_point_;
  std::vector<std::int32_t> edges_left_;
  std::vector<std::int32_t> label_places_;
  std::vector<Label> labels_{Label{}};  // The first stands for those not yet made.
  TaskQueue queue_;
  double now_ = 0;  // The bound of the task taken last.
  std::vector<Wedge> immediate_;
  CrossingLog crossings_;
};

}  // namespace

std::optional<std::vector<Piece>> shortest_route(const Instance& colony, const Budget& budget) {
  require_memory(budget, volume(colony.side + 1) * RouteSearch::bytes_per_point);
  return RouteSearch{colony, budget}.run();
}

}  // namespace quod::cubic
