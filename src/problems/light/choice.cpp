#include "problems/light/choice.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/solving/limits.hpp"
#include "problems/light/search.hpp"
#include "problems/light/subsets.hpp"

namespace quod::light {
namespace {

std::vector<Cluster> clustered(std::vector<LampSet> shadows, bool merge_all) {
  std::erase(shadows, LampSet{0});
  if (merge_all) {
    std::ranges::sort(shadows);
  }
  std::vector<Cluster> clusters;
  for (const LampSet hidden : shadows) {
    if (clusters.empty() || clusters.back().hidden != hidden) {
      clusters.push_back({.hidden = hidden});
    }
    ++clusters.back().balloons;
  }
  return clusters;
}

}  // namespace

Branch every_choice(std::vector<LampSet> shadows, std::size_t lamps, std::int32_t removals) {
  // A single table costs less than sorting would.
  return {.chosen = {},
          .open = ~LampSet{0} >> (std::numeric_limits<LampSet>::digits - lamps),
          .removals = removals,
          .clusters = clustered(std::move(shadows), lamps > SubsetTable::most_lamps)};
}

Choice choose_lamps(Branch whole, std::span<const Gain> gains, const Budget& budget) {
  require_memory(budget, LampSearch::bytes_for(whole));
  LampSearch search{gains};
  search.add(std::move(whole));
  search.explore(std::numeric_limits<std::size_t>::max(), budget);
  return search.best();
}

}  // namespace quod::light
