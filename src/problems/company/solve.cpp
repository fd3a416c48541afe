// Shortens the prefix until no need, a constraint of type 3 or 5, is impossible in it.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include "core/solving/limits.hpp"
#include "core/solving/random.hpp"
#include "problems/company/conflicts.hpp"
#include "problems/company/rules.hpp"
#include "quod/company.hpp"

namespace quod::company {
namespace {

// Upper bounds for the graph, the lists and the search's stacks.
constexpr std::uint64_t bytes_per_constraint = 64;
constexpr std::uint64_t bytes_per_group = 96;

// Only the needs that fail in a prefix can fail in a shorter one. Cutting the prefix just before a
// random one of them fails clears half of them on average. The draws affect only the time taken.
Position longest_prefix(const Instance& company, ConflictFinder& finder) {
  auto prefix = static_cast<Position>(company.constraints.size());
  std::vector<Listed> failing =
      finder.impossible(select(company, Relation::unequal, Relation::overlapping), prefix);
  Random random{prefix};
  while (!failing.empty()) {
    const Position drawn_fails = finder.first_failure(random.pick(failing), prefix);
    // The earliest need is the likeliest to fail first.
    prefix =
        (failing.size() == 1 ? drawn_fails : finder.first_failure(failing.front(), drawn_fails)) -
        1;
    failing = finder.impossible(failing, prefix);
  }
  return prefix;
}

Solution solve_compact(const Instance& company, const Budget& budget, Pacer& pacer) {
  const auto groups = static_cast<std::size_t>(company.group_count);
  // A larger table takes fewer passes and more memory.
  constexpr std::size_t table_bytes = std::size_t{32} << 20U;
  const std::uint64_t bytes_per_block_word = std::uint64_t{16} * groups;
  const std::size_t block_words =
      std::clamp<std::size_t>(table_bytes / 16 / groups, 1, (groups + 63) / 64);
  require_memory(budget, (company.constraints.size() * bytes_per_constraint) +
                             (groups * bytes_per_group) + (block_words * bytes_per_block_word));
  ConflictFinder finder{company, block_words, pacer};
  return {.longest_prefix = longest_prefix(company, finder)};
}

Solution solve_whole(const Instance& company, const Budget& budget, Pacer& pacer) {
  const std::size_t most_named = 2 * company.constraints.size();
  if (std::cmp_less_equal(company.group_count, most_named)) {
    return solve_compact(company, budget, pacer);
  }
  require_memory(budget, most_named * bytes_per_constraint);
  return solve_compact(without_unused_groups(company, pacer), budget, pacer);
}

}  // namespace

Solution solve(const Instance& company, const Budget& budget) {
  require_valid(company);
  Pacer pacer{budget};
  // A long list that conflicts early is settled by its first part. A longer part finds more
  // conflicts, but wastes more time if it has none.
  constexpr std::ptrdiff_t parts = 16;
  constexpr std::ptrdiff_t shortest_opening = 256;
  if (const std::ptrdiff_t length = std::ssize(company.constraints) / parts;
      length >= shortest_opening) {
    require_memory(budget, length * sizeof(Constraint));
    const Instance opening{
        .group_count = company.group_count,
        .constraints = {company.constraints.begin(), company.constraints.begin() + length}};
    const Solution early = solve_whole(opening, budget, pacer);
    if (early.longest_prefix < opening.constraints.size()) {
      return early;
    }
  }
  return solve_whole(company, budget, pacer);
}

}  // namespace quod::company
