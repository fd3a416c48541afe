#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/company/argument.hpp"
#include "problems/company/conflicts.hpp"
#include "problems/company/subset_graph.hpp"
#include "quod/company.hpp"

namespace quod::company {
namespace {

/// A group must be empty exactly if it cannot overlap itself.
std::vector<bool> groups_forced_empty(Group groups, ConflictFinder& finder, Position prefix) {
  std::vector<Listed> probes(groups);
  for (Group group = 0; group < groups; ++group) {
    probes[group].constraint = {Relation::overlapping, group, group};
  }
  std::vector<bool> empty(groups);
  for (const Listed& probe : finder.impossible(probes, prefix)) {
    empty[probe.constraint.first] = true;
  }
  return empty;
}

// Of two groups that must differ, the one with the earlier component is not within the other. If
// it must be empty, the other need not, and so is not within it.
std::vector<Employee> staff_for(const Instance& company, const Instance& compact,
                                ConflictFinder& finder, Position prefix, Pacer& pacer) {
  const std::vector<bool> empty = groups_forced_empty(compact.group_count, finder, prefix);
  const std::vector<Component> component =
      condense(SubsetGraph{compact, pacer}, prefix, pacer).component_of;
  std::vector<Employee> staff;
  for (Position index = 0; index < prefix; ++index) {
    const auto [relation, first, second] = compact.constraints[index];
    const Constraint& original = company.constraints[index];
    if (relation == Relation::overlapping) {
      staff.push_back({original.first, original.second});
    } else if (relation == Relation::unequal) {
      const bool in_first = component[first] < component[second] ? !empty[first] : empty[second];
      staff.push_back({in_first ? original.first : original.second});
    }
    pacer.tick(8);
  }
  return staff;
}

// A group that only one constraint names can be chosen to suit it. So two constraints that alone
// name a group are needed together or not at all, and one test settles a whole chain.
void mark_series(const Instance& company, std::span<const std::size_t> conflict, std::size_t start,
                 std::unordered_set<std::size_t>& needed) {
  std::unordered_map<Group, std::vector<std::size_t>> naming;
  for (const std::size_t index : conflict) {
    naming[company.constraints[index].first].push_back(index);
    naming[company.constraints[index].second].push_back(index);
  }
  needed.insert(start);
  for (std::vector<std::size_t> open{start}; !open.empty();) {
    const std::size_t index = open.back();
    open.pop_back();
    for (const Group group :
         {company.constraints[index].first, company.constraints[index].second}) {
      const std::vector<std::size_t>& users = naming[group];
      const std::size_t partner = users.front() == index ? users.back() : users.front();
      if (users.size() == 2 && !needed.contains(partner)) {
        needed.insert(partner);
        open.push_back(partner);
      }
    }
  }
}

std::vector<std::size_t> minimal_conflict(const Instance& company, std::size_t need,
                                          std::size_t last, const Budget& budget) {
  std::vector<std::size_t> conflict;
  for (std::size_t index = 0; index <= last; ++index) {
    if (index == need || !is_need(company.constraints[index])) {
      conflict.push_back(index);
    }
  }
  conflict = constraints_of(argument_among(company, conflict).value());
  std::unordered_set<std::size_t> needed{need};
  for (const std::size_t candidate : std::vector{conflict}) {
    if (needed.contains(candidate) || !std::ranges::binary_search(conflict, candidate)) {
      continue;
    }
    checkpoint(budget);
    std::vector<std::size_t> rest = conflict;
    std::erase(rest, candidate);
    if (const auto shorter = argument_among(company, rest)) {
      conflict = constraints_of(*shorter);
    } else {
      mark_series(company, conflict, candidate, needed);
    }
  }
  return conflict;
}

}  // namespace

Solution solve_with_witness(const Instance& company, const Budget& budget) {
  constexpr std::size_t table_words = 8;         // More would save passes but take memory.
  constexpr std::uint64_t bytes_per_item = 256;  // For a constraint or a group, in all tables.
  const auto prefix = static_cast<Position>(solve(company, budget).longest_prefix);
  const std::size_t count = company.constraints.size();
  require_memory(budget,
                 (count + std::min<std::size_t>(company.group_count, 2 * count)) * bytes_per_item);
  Pacer pacer{budget};
  const Instance compact = without_unused_groups(company, pacer);
  ConflictFinder finder{compact, table_words, pacer};
  Witness witness{.employees = staff_for(company, compact, finder, prefix, pacer), .conflict = {}};
  if (prefix < count) {
    const std::vector<Listed> failed =
        finder.impossible(select(compact, Relation::unequal, Relation::overlapping), prefix + 1);
    witness.conflict = minimal_conflict(compact, failed.front().position, prefix, budget);
  }
  return {.longest_prefix = prefix, .witness = std::move(witness)};
}

}  // namespace quod::company
