#include "problems/company/subset_graph.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>
#include <queue>
#include <utility>

namespace quod::company {
namespace {

/// Visits each constraint both ways round, with 1 if it puts the one group inside the other and
/// otherwise 0. The types come in no order, so a branch would cost more than the extra visits.
template <typename Visit>
void for_each_pairing(const Instance& company, Pacer& pacer, const Visit& visit) {
  Position position = 0;
  for (const auto& [relation, first, second] : company.constraints) {
    visit(first, second, position, static_cast<std::uint32_t>(relation <= Relation::equal));
    visit(second, first, position, static_cast<std::uint32_t>(relation == Relation::equal));
    ++position;
    pacer.tick();
  }
}

/// Tarjan's algorithm, with its own stack.
class Condenser {
 public:
  Condenser(const SubsetGraph& graph, Position prefix)
      : graph_{&graph}, prefix_{prefix}, rank_(graph.groups(), unseen) {
    result_.component_of.resize(rank_.size());
    result_.groups_by_component.reserve(rank_.size());
  }

  Condensation run(Pacer& pacer) && {
    for (Group root = 0; root < graph_->groups(); ++root) {
      if (rank_[root] == unseen) {
        enter(root);
      }
      while (!path_.empty()) {
        step(pacer);
      }
    }
    return std::move(result_);
  }

 private:
  /// A group's place among the open ones, or one of these two.
  using Rank = std::int32_t;
  static constexpr Rank unseen = -1;
  static constexpr Rank closed = std::numeric_limits<Rank>::max();

  struct Visit {
    std::span<const Group> untried;
    Rank own = 0;
    Rank lowest = 0;
  };

  void enter(Group group) {
    const auto rank = static_cast<Rank>(open_.size());
    rank_[group] = rank;
    open_.push_back(group);
    path_.push_back({.untried = graph_->supersets(group, prefix_), .own = rank, .lowest = rank});
  }

  void step(Pacer& pacer) {
    Visit& visit = path_.back();
    Rank lowest = visit.lowest;
    std::size_t tried = 0;
    for (; tried < visit.untried.size() && rank_[visit.untried[tried]] != unseen; ++tried) {
      lowest = std::min(lowest, rank_[visit.untried[tried]]);
    }
    pacer.tick(tried + 1);
    visit.lowest = lowest;
    visit.untried = visit.untried.subspan(tried);
    if (visit.untried.empty()) {
      leave();
    } else {
      enter(visit.untried.front());
    }
  }

  void leave() {
    const Visit visit = path_.back();
    path_.pop_back();
    if (visit.lowest < visit.own) {
      path_.back().lowest = std::min(path_.back().lowest, visit.lowest);
      return;
    }
    for (const Group member : std::span{open_}.subspan(visit.own)) {
      rank_[member] = closed;
      result_.component_of[member] = result_.components;
      result_.groups_by_component.push_back(member);
    }
    open_.resize(visit.own);
    ++result_.components;
  }

  const SubsetGraph* graph_;
  Position prefix_;
  std::vector<Rank> rank_;
  std::vector<Group> open_;
  std::vector<Visit> path_;
  Condensation result_;
};

}  // namespace

SubsetGraph::SubsetGraph(const Instance& company, Pacer& pacer) : starts_(company.group_count + 1) {
  for_each_pairing(company, pacer, [&](Group subset, Group, Position, std::uint32_t edges) {
    starts_[subset + 1] += edges;
  });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  // Slot `spare` takes the pairings that are no edge.
  const std::uint32_t spare = starts_.back();
  supersets_.resize(spare + 1);
  positions_.resize(spare + 1);
  std::vector<std::uint32_t> next = starts_;
  for_each_pairing(company, pacer,
                   [&](Group subset, Group superset, Position position, std::uint32_t edges) {
                     const std::uint32_t slot = spare - (edges * (spare - next[subset]));
                     next[subset] += edges;
                     supersets_[slot] = superset;
                     positions_[slot] = position;
                   });
}

std::span<const Group> SubsetGraph::supersets(Group group, Position prefix) const {
  const auto positions =
      std::span{positions_}.subspan(starts_[group], starts_[group + 1] - starts_[group]);
  const auto count = std::ranges::lower_bound(positions, prefix) - positions.begin();
  return std::span{supersets_}.subspan(starts_[group], count);
}

// Dijkstra's algorithm, where a path costs as much as its latest edge.
std::vector<Position> SubsetGraph::enclosing_since(Group bottom, Position limit,
                                                   Pacer& pacer) const {
  using Reached = std::pair<Position, Group>;
  std::vector<Position> since(groups(), limit);
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> queue;
  since[bottom] = 0;
  queue.emplace(0, bottom);
  while (!queue.empty()) {
    const auto [length, group] = queue.top();
    queue.pop();
    if (length > since[group]) {
      continue;
    }
    for (std::uint32_t edge = starts_[group]; edge < starts_[group + 1] && positions_[edge] < limit;
         ++edge) {
      const Position needed = std::max(length, positions_[edge] + 1);
      if (needed < since[supersets_[edge]]) {
        since[supersets_[edge]] = needed;
        queue.emplace(needed, supersets_[edge]);
      }
    }
    pacer.tick(starts_[group + 1] - starts_[group] + 1);
  }
  return since;
}

Condensation condense(const SubsetGraph& graph, Position prefix, Pacer& pacer) {
  return Condenser{graph, prefix}.run(pacer);
}

}  // namespace quod::company
