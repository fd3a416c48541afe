// A* over the king's states, which measures a long walk only once nothing cheaper is left to try.
#include "problems/sliding/search.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/sliding/bucket_queue.hpp"
#include "problems/sliding/lanes.hpp"
#include "problems/sliding/rules.hpp"
#include "problems/sliding/terrain.hpp"
#include "problems/sliding/walks.hpp"
#include "quod/sliding.hpp"

namespace quod::sliding {
namespace {

constexpr Moves never = std::numeric_limits<Moves>::max();
constexpr Steps any_depth = std::numeric_limits<Steps>::max();

class PushSearch {
 public:
  PushSearch(const Terrain& terrain, std::vector<Steps> pushes_left, Detail detail, Pacer& pacer)
      : terrain_{&terrain},
        pacer_{&pacer},
        pushes_left_{std::move(pushes_left)},
        flood_{terrain, pacer},
        best_(terrain.size(), {never, never, never, never}),
        links_(detail == Detail::pushes ? terrain.size() : 0) {}

  std::optional<Route> run(const Position& start) {
    offer_first_pushes(start);
    while (!queue_.empty()) {
      const Task task = queue_.take();
      pacer_->tick(16);
      if (task.walk_at_least > 0) {
        measure(task);
      } else if (queue_.now() == estimate(task.state, best(task.state))) {
        if (pushes_left_[task.state.king] == 0) {
          return Route{.moves = best(task.state), .pushes = pushes_to(task.state)};
        }
        expand(task.state);
      }
    }
    return std::nullopt;
  }

 private:
  /// A state to expand or, given a bound on its walk, a push from there that is yet to be
  /// measured.
  struct Task {
    State state;
    Side toward = top;
    Steps walk_at_least = 0;
  };

  /// The push that leads to a state, at once or through a lane.
  struct Link {
    std::optional<State> from{};  // Empty for the first push.
    Side toward = top;
  };

  [[nodiscard]] std::vector<Side> pushes_to(State goal) const {
    std::vector<Side> pushes;
    for (std::optional<State> end = goal; end && !links_.empty();) {
      const Link link = links_[end->king][end->open];
      std::vector<Side> leg{link.toward};
      if (link.from) {
        leg = pushes_along_lane(*terrain_, *link.from, link.toward, *end);
      }
      pushes.insert(pushes.end(), leg.rbegin(), leg.rend());
      end = link.from;
    }
    std::ranges::reverse(pushes);
    return pushes;
  }

  Moves& best(State state) { return best_[state.king][state.open]; }

  // Undoing a push never helps, and every other push costs at least a turn round a clear corner.
  [[nodiscard]] Moves estimate(State state, Moves so_far) const {
    return so_far + (push_cost(clear_walk(top, right)) * pushes_left_[state.king]);
  }

  void offer(State state, Moves moves, Link link) {
    if (moves < best(state)) {
      best(state) = moves;
      if (!links_.empty()) {
        links_[state.king][state.open] = link;
      }
      queue_.add(estimate(state, moves), {.state = state});
    }
  }

  // The open squares can walk to this state from one that is being expanded, whose own pushes are
  // then at least as cheap. So it needs no task, unless it is reached in fewer moves.
  void mark_dominated(State state, Moves moves) { best(state) = std::min(best(state), moves); }

  void postpone(State from, Side toward, Steps walk_at_least) {
    const State next = terrain_->pushed(from.king, toward);
    const Moves at_least = best(from) + push_cost(walk_at_least);
    if (at_least < best(next)) {
      queue_.add(estimate(next, at_least),
                 {.state = from, .toward = toward, .walk_at_least = walk_at_least});
    }
  }

  // The open squares may start apart, so each needs a flood of its own.
  void offer_first_pushes(const Position& start) {
    const Spot king = terrain_->spot_of(start.king);
    const auto first = steps_to_sides(king, terrain_->spot_of(start.open[0]));
    const auto second = steps_to_sides(king, terrain_->spot_of(start.open[1]));
    for (const Side side : all_sides) {
      if (first[side] && second[side]) {
        const auto [one, other] = std::pair{*first[side], *second[side]};
        offer(terrain_->pushed(king, side), 1 + std::min(one[0] + other[1], one[1] + other[0]),
              {.toward = side});
      }
    }
  }

  std::array<std::optional<std::array<Steps, 2>>, 4> steps_to_sides(Spot king, Spot open) {
    std::array<std::optional<std::array<Steps, 2>>, 4> steps;
    flood_.start(king, std::array{open});
    for (const Side side : all_sides) {
      const SpotPair targets = terrain_->along(king, side);
      if (terrain_->walls_along(king, side) == 0 && flood_.cover(targets, any_depth)) {
        steps[side] = {flood_.depth(targets[0]), flood_.depth(targets[1])};
      }
    }
    return steps;
  }

  void expand(State from) {
    const NearbyWalks nearby{*terrain_, from};
    for (const int quarter_turns : {1, 2, 3}) {
      const Side toward = turned(from.open, quarter_turns);
      const State next = terrain_->pushed(from.king, toward);
      if (pushes_left_[next.king] == unreached) {
        continue;
      }
      const WalkBound walk = nearby.to(toward);
      if (walk.exact) {
        mark_dominated({.king = from.king, .open = toward},
                       best(from) + (2 * Moves{walk.at_least}));
        offer(next, best(from) + push_cost(walk.at_least), {.from = from, .toward = toward});
      } else {
        postpone(from, toward, walk.at_least);
      }
    }
  }

  // Floods deeper than the bound, but only as far as the push could still be an improvement.
  void measure(const Task& task) {
    const State from = task.state;
    const Moves useful = (best(terrain_->pushed(from.king, task.toward)) - best(from) - 2) / 2;
    if (useful < task.walk_at_least || wall_groups().separate(from, task.toward)) {
      return;
    }
    // A larger factor repeats fewer floods, but each may go too far.
    constexpr Moves depth_factor = 4;
    const auto limit = static_cast<Steps>(std::min(useful, depth_factor * task.walk_at_least));
    flood_.start(from.king, terrain_->along(from.king, from.open));
    if (flood_.cover(terrain_->along(from.king, task.toward), limit)) {
      const Advance done = advance(*terrain_, flood_, from, task.toward, *pacer_);
      offer(done.end, best(from) + done.moves, {.from = from, .toward = task.toward});
    } else {
      postpone(from, task.toward, limit + 1);
    }
  }

  const WallGroups& wall_groups() {
    return wall_groups_ ? *wall_groups_ : wall_groups_.emplace(*terrain_, *pacer_);
  }

  const Terrain* terrain_;
  Pacer* pacer_;
  std::vector<Steps> pushes_left_;
  Flood flood_;
  std::optional<WallGroups> wall_groups_;
  std::vector<std::array<Moves, 4>> best_;
  std::vector<std::array<Link, 4>> links_;  // Empty unless the pushes are wanted.
  BucketQueue<Task> queue_;
};

}  // namespace

std::optional<Route> shortest_route(const Instance& puzzle, Detail detail, const Budget& budget) {
  const Position start = require_valid(puzzle);
  Pacer pacer{budget};
  if (start.king == Cell{0, 0}) {
    return Route{};
  }
  const std::uint64_t bytes_per_spot = detail == Detail::pushes ? 120 : 56;
  require_memory(budget, Terrain::spots_for(puzzle.board) * bytes_per_spot);
  const Terrain terrain{puzzle.board, pacer};
  std::vector<Steps> pushes_left = pushes_to_corner(terrain, pacer);
  if (pushes_left[terrain.spot_of(start.king)] == unreached) {
    return std::nullopt;
  }
  return PushSearch{terrain, std::move(pushes_left), detail, pacer}.run(start);
}

}  // namespace quod::sliding
