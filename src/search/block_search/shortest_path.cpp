#include "search/block_search/shortest_path.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "search/block_search/a_star.hpp"
#include "search/block_search/layered_search.hpp"

namespace quod::block_search {
namespace {

/// To reach a depth, A* visits about as many positions as breadth-first search does to reach that
/// depth less the lower bound. That saves nothing in a crowded box, where the layers grow slowly.
class AStarTurns {
 public:
  AStarTurns(const Layout& layout, Metric metric, BudgetMeter& meter)
      : layout_{&layout}, metric_{metric}, meter_{&meter} {}

  /// For just before `layers` grows. Returns the result if A* finds it.
  std::optional<std::vector<Key>> take(const LayeredSearch& layers, bool is_from_both_ends) {
    const double next_layer = static_cast<double>(layers.layer_size()) * layers.growth();
    if (static_cast<double>(layers.size()) + next_layer < least_positions) {
      return std::nullopt;
    }
    if (!search_) {
      search_.emplace(*layout_, metric_, *meter_);
    }
    const double layers_saved =
        search_->first_bound() -
        (is_from_both_ends ? static_cast<double>(meter_->too_few()) / 2 : 0);
    const double share =
        std::min(power(layers.growth(), layers_saved) / cost_of_a_visit, greatest_share);
    if (share < 1) {
      return std::nullopt;
    }
    return search_->run(static_cast<std::uint64_t>(share * next_layer * steps_per_position));
  }

 private:
  /// A few milliseconds' worth, and more than the classic 4x5 puzzles have.
  static constexpr double least_positions = 60'000;
  // Rough figures, tried on the boxes of bench/sweep.
  static constexpr double steps_per_position = 40;  // In breadth-first search.
  static constexpr double cost_of_a_visit = 30;     // In A*, against that.
  /// Breadth-first search keeps some time, since it is far quicker to show that there is no
  /// solution.
  static constexpr double greatest_share = 32;

  /// By products alone, which every platform rounds alike. Drops the exponent's fraction.
  static double power(double base, double exponent) {
    double result = 1;
    for (int done = 1; done <= exponent; ++done) {
      result *= base;
    }
    return result;
  }

  const Layout* layout_;
  Metric metric_;
  BudgetMeter* meter_;
  std::optional<AStar> search_;
};

std::vector<Key> search_from_start(const Layout& layout, const Pattern& goal, Metric metric,
                                   BudgetMeter& meter) {
  Key start = layout.pack(layout.start);
  SearchPlan plan{metric};
  if (!layout.mirror.empty()) {
    plan.symmetry = Symmetry::mirrors;
    start = std::min(start, layout.mirrored(start));
  }
  LayeredSearch layers{layout, plan, start, meter};
  AStarTurns turns{layout, metric, meter};
  while (layers.layer_size() > 0) {
    if (std::optional<std::vector<Key>> path = turns.take(layers, false)) {
      return std::move(*path);
    }
    if (const auto end = layers.advance([&](KeyView key) { return goal.matches(key); })) {
      return layers.path_to(*end);
    }
    meter.rule_out(layers.depth());
  }
  return {};
}

/// The first position that both searches have is in the last layer of each. Otherwise they would
/// have met sooner.
std::vector<Key> search_from_both_ends(const Layout& layout, const Pattern& goal, Metric metric,
                                       BudgetMeter& meter) {
  LayeredSearch forward{layout, {metric}, layout.pack(layout.start), meter};
  LayeredSearch backward{layout, {metric}, goal.value, meter};
  AStarTurns turns{layout, metric, meter};
  while (forward.layer_size() > 0 && backward.layer_size() > 0) {
    const bool is_forward = forward.layer_size() <= backward.layer_size();
    LayeredSearch& growing = is_forward ? forward : backward;
    const LayeredSearch& waiting = is_forward ? backward : forward;
    if (std::optional<std::vector<Key>> path = turns.take(growing, true)) {
      return std::move(*path);
    }
    if (const auto met =
            growing.advance([&](KeyView key) { return waiting.found_recently(key); })) {
      std::vector<Key> path = forward.path_to(*met);
      const std::vector<Key> rest = backward.path_to(*met);
      path.insert(path.end(), rest.rbegin() + 1, rest.rend());
      return path;
    }
    meter.rule_out(forward.depth() + backward.depth());
  }
  return {};
}

}  // namespace

std::vector<Key> shortest_path(const Layout& layout, const Pattern& goal, Metric metric,
                               BudgetMeter& meter) {
  const bool names_every_piece =
      std::ranges::all_of(layout.kinds, [](const Kind& kind) { return kind.goal.has_value(); });
  return names_every_piece ? search_from_both_ends(layout, goal, metric, meter)
                           : search_from_start(layout, goal, metric, meter);
}

}  // namespace quod::block_search
