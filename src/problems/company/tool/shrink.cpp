#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "generated/company_tool.hpp"

namespace quod::company {
namespace {

void drop_repeats(Instance& company) {
  std::set<std::tuple<Relation, Group, Group>> seen;
  std::vector<Constraint> firsts;
  for (const Constraint& constraint : company.constraints) {
    if (seen.emplace(constraint.relation, constraint.first, constraint.second).second) {
      firsts.push_back(constraint);
    }
  }
  company.constraints = std::move(firsts);
}

/// Closes the gaps between the groups that are named. Faults may depend on their order, so it
/// stays.
void drop_unnamed_groups(Instance& company) {
  std::map<Group, Group> names;
  for (const Constraint& constraint : company.constraints) {
    names.emplace(constraint.first, 0);
    names.emplace(constraint.second, 0);
  }
  company.group_count = 0;
  for (auto& [old_name, new_name] : names) {
    new_name = company.group_count++;
  }
  for (Constraint& constraint : company.constraints) {
    constraint.first = names.at(constraint.first);
    constraint.second = names.at(constraint.second);
  }
}

/// Makes two groups one, without the constraints between them.
void merge_groups(Instance& company, Group one, Group other) {
  const auto [kept, gone] = std::minmax(one, other);
  for (Constraint& constraint : company.constraints) {
    if (constraint.first == gone) {
      constraint.first = kept;
    }
    if (constraint.second == gone) {
      constraint.second = kept;
    }
  }
  std::erase_if(company.constraints,
                [](const Constraint& constraint) { return constraint.first == constraint.second; });
}

/// Dropping a link breaks a chain of subsets, but merging its ends shortens it.
void shorten_chains(Reducer<Instance>& reducer) {
  reducer.edit_runs([](const Instance& company) { return company.constraints.size(); },
                    [](Instance& company, std::size_t first, std::size_t length) {
                      for (std::size_t index = first + length; index-- > first;) {
                        if (index >= company.constraints.size()) {
                          continue;
                        }
                        const Constraint link = company.constraints[index];
                        if (link.relation == Relation::subset || link.relation == Relation::equal) {
                          merge_groups(company, link.first, link.second);
                        }
                      }
                    });
}

}  // namespace

void shrink(Reducer<Instance>& reducer) {
  constexpr std::size_t few_constraints = 300;
  constexpr Group few_groups = 12;
  reducer.attempt(drop_repeats);
  reducer.drop_items(&Instance::constraints);
  reducer.attempt(drop_unnamed_groups);
  if (reducer.best().constraints.size() <= few_constraints) {
    shorten_chains(reducer);
    reducer.attempt(drop_unnamed_groups);
  }
  reducer.lower(&Instance::group_count, 2);
  if (reducer.best().group_count > few_groups) {
    return;
  }
  for (Group gone = reducer.best().group_count - 1; gone > 0; --gone) {
    for (Group kept = 0; kept < gone; ++kept) {
      reducer.attempt([&](Instance& company) { merge_groups(company, kept, gone); });
    }
  }
}

}  // namespace quod::company
