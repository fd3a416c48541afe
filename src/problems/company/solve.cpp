// Bisects the length of the prefix; conflicts.hpp tests one length.
#include <algorithm>
#include <cstddef>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "problems/company/conflicts.hpp"
#include "problems/company/rules.hpp"
#include "quod/company.hpp"

namespace quod::company {
namespace {

// Upper bounds for the graph, the lists and the search's stacks.
constexpr std::size_t bytes_per_constraint = 64;
constexpr std::size_t bytes_per_group = 96;

/// The same constraints on just the groups that they name, numbered as they first appear.
Instance without_idle_groups(const Instance& company, Pacer& pacer) {
  std::unordered_map<Group, Group> renamed;
  Instance compact = company;
  for (Constraint& constraint : compact.constraints) {
    for (Group* group : {&constraint.first, &constraint.second}) {
      *group = renamed.try_emplace(*group, static_cast<Group>(renamed.size())).first->second;
    }
    pacer.tick(16);
  }
  compact.groups = static_cast<Group>(renamed.size());
  return compact;
}

Position longest_prefix(const Instance& company, ConflictFinder& finder) {
  const auto all = static_cast<Position>(company.constraints.size());
  // What is possible under a longer prefix is possible under a shorter one. So only the wishes that
  // failed last need testing again, and the prefix before the first of them holds.
  std::vector<Listed> suspects =
      finder.impossible(select(company, Relation::unequal, Relation::overlapping), all);
  if (suspects.empty()) {
    return all;
  }
  Position holds = suspects.front().position;
  Position fails = all;
  bool at_new_suspect = true;
  while (fails - holds > 1) {
    // A wish often fails as soon as it is made, which is worth one test.
    const Position length = at_new_suspect ? holds + 1 : holds + ((fails - holds) / 2);
    std::vector<Listed> failed = finder.impossible(suspects, length);
    at_new_suspect = !failed.empty() && failed.front().position > holds;
    if (failed.empty()) {
      holds = length;
    } else {
      fails = length;
      holds = std::max(holds, failed.front().position);
      suspects = std::move(failed);
    }
  }
  return holds;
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
