// Each thread has a search of its own. Between rounds they pool their best choice, and one that has
// run dry takes a branch from another.
#include "problems/light/sharing.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/solving/limits.hpp"
#include "core/solving/parallel.hpp"
#include "problems/light/search.hpp"

namespace quod::light {
namespace {

constexpr std::size_t most_searches = 64;

void pool_best(std::span<LampSearch> searches) {
  const Choice best = std::ranges::max_element(searches, {}, &LampSearch::best)->best();
  for (LampSearch& search : searches) {
    search.learn(best);
  }
}

void feed_the_idle(std::span<LampSearch> searches) {
  for (LampSearch& search : searches) {
    LampSearch& donor = *std::ranges::max_element(searches, {}, &LampSearch::lamps_to_spare);
    if (search.is_done() && donor.lamps_to_spare() > 0) {
      search.add(donor.give_away());
    }
  }
}

}  // namespace

Choice choose_lamps_together(Branch whole, std::span<const Gain> gains, const Budget& budget) {
  const std::uint64_t bytes_each = LampSearch::bytes_for(whole);
  require_memory(budget, bytes_each);
  Team team{budget, most_searches};
  std::vector<LampSearch> searches(1, LampSearch{gains});
  searches.front().add(std::move(whole));
  while (true) {
    team.run(searches.size(), [&](std::size_t index, std::size_t /*member*/) {
      searches[index].explore(branches_per_round, budget);
    });
    pool_best(searches);
    if (std::ranges::all_of(searches, &LampSearch::is_done)) {
      return searches.front().best();
    }
    // A tight budget gets fewer threads, not a refusal.
    const std::size_t affordable = budget.memory_bytes
                                       ? static_cast<std::size_t>(*budget.memory_bytes / bytes_each)
                                       : team.size();
    searches.resize(std::min(team.size(), affordable), LampSearch{gains});
    feed_the_idle(searches);
  }
}

}  // namespace quod::light
