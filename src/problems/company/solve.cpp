// Shortens the prefix until no wish, a constraint of type 3 or 5, is impossible in it.
#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "core/random.hpp"
#include "problems/company/conflicts.hpp"
#include "problems/company/rules.hpp"
#include "quod/company.hpp"

namespace quod::company {
namespace {

// Upper bounds for the graph, the lists and the search's stacks.
constexpr std::size_t bytes_per_constraint = 64;
constexpr std::size_t bytes_per_group = 96;

// Only the wishes that fail in a prefix can fail in a shorter one. Cutting the prefix just before a
// random one of them fails clears half of them on average. The draws affect only the time taken.
Position longest_prefix(const Instance& company, ConflictFinder& finder) {
  auto prefix = static_cast<Position>(company.constraints.size());
  std::vector<Listed> suspects =
      finder.impossible(select(company, Relation::unequal, Relation::overlapping), prefix);
  Random random{prefix};
  while (!suspects.empty()) {
    const Position drawn_fails = finder.first_failure(random.pick(suspects), prefix);
    // The oldest wish is the likeliest to fail first.
    prefix = finder.first_failure(suspects.front(), drawn_fails) - 1;
    suspects = finder.impossible(suspects, prefix);
  }
  return prefix;
}

Solution solve_compact(const Instance& company, const Budget& budget, Pacer& pacer) {
  const auto groups = static_cast<std::size_t>(company.groups);
  constexpr std::size_t table_bytes = std::size_t{32} << 20U;
  const std::size_t bytes_per_block_word = 16 * groups;
  const std::size_t block_words =
      std::clamp<std::size_t>(table_bytes / bytes_per_block_word, 1, (groups + 63) / 64);
  require_memory(budget, (company.constraints.size() * bytes_per_constraint) +
                             (groups * bytes_per_group) + (block_words * bytes_per_block_word));
  ConflictFinder finder{company, block_words, pacer};
  return {.longest_prefix = longest_prefix(company, finder)};
}

}  // namespace

Solution solve(const Instance& company, const Budget& budget) {
  require_valid(company);
  Pacer pacer{budget};
  const std::size_t most_named = 2 * company.constraints.size();
  if (std::cmp_less_equal(company.groups, most_named)) {
    return solve_compact(company, budget, pacer);
  }
  require_memory(budget, most_named * bytes_per_constraint);
  return solve_compact(without_idle_groups(company, pacer), budget, pacer);
}

}  // namespace quod::company
