#include "search/clue_paths/leg_routing.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <ranges>
#include <utility>

#include "core/solving/limits.hpp"

namespace quod::clue_paths {
namespace {

// Tried on the planted puzzles of bench/sweep, where the result hardly depends on them.
constexpr int least_price = 10;
constexpr int price_rise = 4;
constexpr int most_routing_rounds = 60;

}  // namespace

std::vector<int> leg_sizes(const Layout& layout) {
  std::vector<int> sizes;
  if (layout.rule == Rule::by_step) {
    int before = 0;
    for (const Node node : layout.clued) {
      sizes.push_back(layout.clues[node] - std::exchange(before, layout.clues[node]) - 1);
    }
    sizes.push_back(layout.size() - before);
  }
  return sizes;
}

LegRouter::LegRouter(const Layout& layout, Random& random, const Budget& budget)
    : layout_{&layout},
      random_{&random},
      budget_{&budget},
      sizes_{leg_sizes(layout)},
      sites_(layout.size()) {}

bool LegRouter::reroute(Legs& legs, std::vector<int> chosen) {
  for (Node node = 0; node < layout_->size(); ++node) {
    sites_[node] = {.is_blocked = layout_->clues[node] != 0,
                    .price = least_price + random_->below(least_price)};
  }
  steps_ += sites_.size();
  for (const int leg : chosen) {
    legs[leg].clear();
  }
  for (const Node node : legs | std::views::join) {
    sites_[node].is_blocked = true;
  }
  std::erase_if(chosen, [&](int leg) { return leg == 0 || leg == std::ssize(layout_->clued); });
  std::vector<std::int64_t> tolls(legs.size());
  for (int round = 0; round < most_routing_rounds; ++round) {
    random_->shuffle(chosen);
    if (!std::ranges::all_of(chosen, [&](int leg) { return route(leg, tolls[leg], legs[leg]); })) {
      return false;
    }
    if (!raise_prices(legs, chosen, tolls)) {
      return true;
    }
  }
  return false;
}

bool LegRouter::raise_prices(const Legs& legs, std::span<const int> chosen,
                             std::span<std::int64_t> tolls) {
  bool has_risen = false;
  for (const int leg : chosen) {
    for (const Node node : legs[leg]) {
      if (Site& site = sites_[node]; site.users > 1) {
        site.price += (price_rise / 2) + (site.price / 16);
        has_risen = true;
      }
    }
    if (!sizes_.empty() && std::ssize(legs[leg]) > sizes_[leg]) {
      tolls[leg] += price_rise + (tolls[leg] / 4);
      has_risen = true;
    }
  }
  return has_risen;
}

// Dijkstra's method. The toll is paid at every node, so a high one keeps the leg short.
bool LegRouter::route(int leg, std::int64_t toll, Route& nodes) {
  constexpr std::int64_t dearest = std::int64_t{1} << 32;
  checkpoint(*budget_);
  for (const Node node : std::exchange(nodes, {})) {
    --sites_[node].users;
  }
  const Node start = layout_->clued[leg - 1];
  const Node goal = layout_->clued[leg];
  using Offer = std::pair<std::int64_t, Node>;
  std::priority_queue<Offer, std::vector<Offer>, std::greater<>> queue;
  ++searches_;
  for (queue.emplace(0, start); !queue.empty() && queue.top().second != goal;) {
    const auto [cost, node] = queue.top();
    queue.pop();
    steps_ += 4;
    for (const Node next : layout_->neighbours[node]) {
      if (next == absent || (sites_[next].is_blocked && next != goal)) {
        continue;
      }
      Site& site = sites_[next];
      site.price = std::min(site.price, dearest);
      const std::int64_t total = cost + toll + (site.price * (1 + (2 * site.users)));
      if (site.search != searches_ || total < site.cost) {
        site.search = searches_;
        site.cost = total;
        site.parent = node;
        queue.emplace(total, next);
      }
    }
  }
  if (queue.empty()) {
    return false;
  }
  for (Node node = sites_[goal].parent; node != start; node = sites_[node].parent) {
    nodes.push_back(node);
    ++sites_[node].users;
  }
  std::ranges::reverse(nodes);
  return true;
}

}  // namespace quod::clue_paths
