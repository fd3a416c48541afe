// Each thread has a search of its own. Between rounds they share their best choice, and one with no
// work left takes a branch from another.
#include "problems/light/parallel_search.hpp"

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

void share_best(std::span<LampSearch> searches) {
  const Choice best = std::ranges::max_element(searches, {}, &LampSearch::best)->best();
  for (LampSearch& search : searches) {
    search.learn(best);
  }
}

void share_work(std::span<LampSearch> searches) {
  for (LampSearch& search : searches) {
    LampSearch& donor = *std::ranges::max_element(searches, {}, &LampSearch::lamps_to_spare);
    if (search.is_done() && donor.lamps_to_spare() > 0) {
      search.add(donor.give_away());
    }
  }
}

}  // namespace

Choice choose_lamps_in_parallel(Branch whole, std::span<const Gain> gains, const Budget& budget) {
  const std::uint64_t bytes_each = LampSearch::bytes_for(whole);
  require_memory(budget, bytes_each);
  Team team{budget, most_searches};
  std::vector<LampSearch> searches(1, LampSearch{gains});
  searches.front().add(std::move(whole));
  while (true) {
    team.run(searches.size(), [&](std::size_t index, std::size_t /*member*/) {
      searches[index].explore(branches_per_round, budget);
    });
    share_best(searches);
    if (std::ranges::all_of(searches, &LampSearch::is_done)) {
      return searches.front().best();
    }
    // A tight budget gets fewer threads, not a refusal.
    const std::size_t affordable = budget.memory_bytes
                                       ? static_cast<std::size_t>(*budget.memory_bytes / bytes_each)
                                       : team.size();
    searches.resize(std::min(team.size(), affordable), LampSearch{gains});
    share_work(searches);
  }
}

}  // namespace quod::light
