#include "problems/company/tool/display.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>
#include <string_view>

#include "core/text/text.hpp"

namespace quod::company {

std::string group_name(Group group) {
  return concat('X', group + 1);
}

std::string formula(const Constraint& constraint) {
  constexpr std::array<std::string_view, 5> signs{" ⊆ ", " = ", " ≠ ", " ∩ ", " ∩ "};
  constexpr std::array<std::string_view, 5> endings{"", "", "", " = ∅", " ≠ ∅"};
  const std::size_t type = static_cast<std::size_t>(constraint.relation) - 1;
  return concat(group_name(constraint.first), signs[type], group_name(constraint.second),
                endings[type]);
}

std::string conclusion(const ChainPair& pair) {
  if (pair.one.bottom == pair.other.bottom) {
    return concat(group_name(pair.one.bottom), " must be empty");
  }
  return concat(group_name(pair.one.bottom), " and ", group_name(pair.other.bottom),
                pair.separation ? " can share nobody" : " must be equal");
}

std::vector<Hop> hops_of(const Chain& chain, std::size_t failing) {
  std::vector<Hop> hops;
  bool in_run = false;
  for (const Link& link : chain.links) {
    const bool kept = chain.links.size() <= most_hops || &link == &chain.links.front() ||
                      &link == &chain.links.back() || link.constraint == failing;
    if (in_run && !kept) {
      hops.back() = {.last = link, .links = hops.back().links + 1};
    } else {
      hops.push_back({.last = link});
    }
    in_run = !kept;
  }
  return hops;
}

MembershipTable table_of(const Instance& company, const Witness& witness) {
  constexpr std::size_t most_employees = 10;
  constexpr std::size_t most_groups = 2 * most_employees;
  MembershipTable table;
  std::set<Group> groups;
  std::vector<Employee> shown;
  auto employee = witness.employees.begin();
  for (std::size_t index = 0; index < company.constraints.size() && table.is_whole; ++index) {
    if (!is_need(company.constraints[index])) {
      continue;
    }
    if (std::ranges::count(shown, *employee) == 0) {
      table.is_whole = shown.size() < most_employees;
      if (table.is_whole) {
        shown.push_back(*employee);
        table.employees.push_back({.need = index, .belongs = {}});
        groups.insert({company.constraints[index].first, company.constraints[index].second});
      }
    }
    ++employee;
  }
  for (const Constraint& constraint : company.constraints) {
    for (const Group group : {constraint.first, constraint.second}) {
      if (groups.size() < most_groups) {
        groups.insert(group);
      }
      table.is_whole = table.is_whole && groups.contains(group);
    }
  }
  table.groups.assign(groups.begin(), groups.end());

  std::vector<std::size_t> all(company.constraints.size());
  std::iota(all.begin(), all.end(), std::size_t{0});
  const Inclusions inclusions{company, all};
  for (std::size_t column = 0; column < shown.size(); ++column) {
    const Inclusions::Ascent joins = inclusions.ascend(shown[column]);
    for (const Group group : groups) {
      table.employees[column].belongs.push_back(joins.contains(group));
    }
  }
  return table;
}

}  // namespace quod::company
