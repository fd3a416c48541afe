#include <algorithm>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "problems/company/rules.hpp"
#include "problems/company/verify_graph.hpp"
#include "quod/company.hpp"

namespace quod::company {
namespace {

using Node = Nesting::Node;

/// Memberships are worked out for this many groups at a time, so that memory stays linear.
constexpr std::size_t batch_size = 1024;

/// Of the groups in a batch: those that an employee joins, and those that a type 4 then bars.
struct Memberships {
  std::bitset<batch_size> joins;
  std::bitset<batch_size> barred;

  void include(const Memberships& more) {
    joins |= more.joins;
    barred |= more.barred;
  }
};

struct NodePair {
  Node one = 0;
  Node other = 0;
};

struct Hire {
  std::size_t constraint = 0;
  NodePair hired_by;  // The same node twice, if it is one group.
  NodePair wanted;
};

bool asks_for_employee(const Constraint& constraint) {
  return constraint.relation == Relation::unequal || constraint.relation == Relation::overlapping;
}

std::vector<Hire> hires_of(std::span<const Constraint> prefix, std::span<const Employee> employees,
                           const Nesting& nesting) {
  const auto needs = static_cast<std::size_t>(std::ranges::count_if(prefix, asks_for_employee));
  demand(employees.size() == needs, "the first ", prefix.size(), " constraints need ", needs,
         " employees, not ", employees.size());
  std::vector<Hire> hires;
  for (std::size_t index = 0; index < prefix.size(); ++index) {
    if (!asks_for_employee(prefix[index])) {
      continue;
    }
    const auto [relation, first, second] = prefix[index];
    const Employee& employee = employees[hires.size()];
    const bool overlap = relation == Relation::overlapping;
    const auto own = std::ranges::count(employee, first) + std::ranges::count(employee, second);
    demand(overlap ? employee.size() == 2 && own == 2 && employee[0] != employee[1]
                   : employee.size() == 1 && own == 1,
           "the employee for constraint ", index + 1, " must be hired by ",
           overlap ? "both" : "one", " of X", first + 1, " and X", second + 1, ", and no other");
    hires.push_back({.constraint = index,
                     .hired_by = {nesting.node(employee.front()), nesting.node(employee.back())},
                     .wanted = {nesting.node(first), nesting.node(second)}});
  }
  return hires;
}

/// For each node, the memberships of its employees in the batch that begins at `start`.
std::vector<Memberships> memberships_in_batch(Node start, const Nesting& nesting,
                                              std::span<const std::vector<Node>> classes,
                                              std::span<const NodePair> disjoint) {
  std::vector<Memberships> memberships(nesting.size());
  for (Node node = start; node < std::min(nesting.size(), start + batch_size); ++node) {
    memberships[node].joins.set(node - start);
  }
  // Whoever is in both groups of a pair is caught even if only one of them bars the other.
  for (const auto& [one, other] : disjoint) {
    if (other / batch_size == start / batch_size) {
      memberships[one].barred.set(other - start);
    }
  }
  for (const std::vector<Node>& members : classes) {
    Memberships shared;
    for (const Node member : members) {
      shared.include(memberships[member]);
      for (const Node outer : nesting.above(member)) {
        shared.include(memberships[outer]);
      }
    }
    for (const Node member : members) {
      memberships[member] = shared;
    }
  }
  return memberships;
}

// Types 1 and 2 hold by what an Employee means, and type 5 by who hires.
void demand_met(std::span<const Constraint> prefix, std::span<const Employee> employees,
                const Budget& budget) {
  const Nesting nesting{prefix};
  require_memory(budget, std::uint64_t{nesting.size()} * sizeof(Memberships));
  const std::vector<Hire> hires = hires_of(prefix, employees, nesting);
  const std::vector<std::vector<Node>> classes = nesting.classes();
  std::vector<NodePair> disjoint;
  for (const auto& [relation, first, second] : prefix) {
    if (relation == Relation::disjoint) {
      disjoint.push_back({nesting.node(first), nesting.node(second)});
    }
  }
  for (Node start = 0; start < nesting.size() && !hires.empty(); start += batch_size) {
    checkpoint(budget);
    const std::vector<Memberships> memberships =
        memberships_in_batch(start, nesting, classes, disjoint);
    for (const auto& [index, hired_by, wanted] : hires) {
      Memberships own = memberships[hired_by.one];
      own.include(memberships[hired_by.other]);
      demand((own.joins & own.barred).none(), "the employee for constraint ", index + 1,
             " joins two groups that must be disjoint");
      if (const auto [relation, first, second] = prefix[index]; relation == Relation::unequal) {
        const Node avoided = wanted.one == hired_by.one ? wanted.other : wanted.one;
        demand(avoided / batch_size != start / batch_size || !own.joins.test(avoided - start),
               "the employee for constraint ", index + 1, " joins both X", first + 1, " and X",
               second + 1);
      }
    }
  }
}

void demand_conflict(const Instance& company, std::span<const std::size_t> conflict,
                     std::size_t next) {
  demand(!conflict.empty() && conflict.back() == next, "the conflict must end with constraint ",
         next + 1);
  demand(std::ranges::adjacent_find(conflict, std::greater_equal{}) == conflict.end(),
         "the conflict must rise");
  std::vector<Constraint> chosen(conflict.size());
  std::ranges::transform(conflict, chosen.begin(),
                         [&](std::size_t index) { return company.constraints[index]; });
  demand(std::ranges::count_if(chosen, asks_for_employee) == 1,
         "the conflict must have exactly one constraint of type 3 or 5");
  const Constraint need = *std::ranges::find_if(chosen, asks_for_employee);
  const Nesting nesting{chosen};
  const auto can_exist = [&](const Employee& employee) {
    const std::vector<bool> joins = nesting.joined_by(employee);
    return std::ranges::none_of(chosen, [&](const Constraint& constraint) {
      return constraint.relation == Relation::disjoint && joins[nesting.node(constraint.first)] &&
             joins[nesting.node(constraint.second)];
    });
  };
  if (need.relation == Relation::overlapping) {
    demand(!can_exist({need.first, need.second}), "the conflict lets X", need.first + 1, " and X",
           need.second + 1, " overlap");
    return;
  }
  const auto demand_within = [&](Group inner, Group outer) {
    demand(!can_exist({inner}) || nesting.joined_by({inner})[nesting.node(outer)],
           "the conflict lets X", inner + 1, " have an employee that X", outer + 1, " lacks");
  };
  demand_within(need.first, need.second);
  demand_within(need.second, need.first);
}

}  // namespace

Verdict verify(const Instance& company, const Solution& claim, const Budget& budget) {
  require_valid(company);
  return verdict_of([&] {
    const std::size_t held = claim.longest_prefix;
    const std::size_t count = company.constraints.size();
    demand(held >= 1 && held <= count, "the answer must be from 1 to ", count, ", not ", held);
    if (!claim.witness) {
      return Proof::none;
    }
    demand_met(std::span{company.constraints}.first(held), claim.witness->employees, budget);
    if (held < count) {
      demand_conflict(company, claim.witness->conflict, held);
    } else {
      demand(claim.witness->conflict.empty(), "there can be no conflict if all constraints hold");
    }
    return Proof::complete;
  });
}

}  // namespace quod::company
