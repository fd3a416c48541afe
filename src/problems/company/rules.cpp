#include "problems/company/rules.hpp"

#include <cstdint>
#include <iterator>

#include "core/solving/preconditions.hpp"

namespace quod::company {

void require_valid(const Instance& company) {
  require_accepted(group_count_field, company.group_count);
  require_accepted(constraint_count_field, std::ssize(company.constraints));
  const Range indices{0, company.group_count - 1};
  const Field index_field{"", "a group's index", indices, indices};
  for (const Constraint& constraint : company.constraints) {
    require_accepted(relation_field, static_cast<std::int64_t>(constraint.relation));
    require_accepted(index_field, constraint.first);
    require_accepted(index_field, constraint.second);
    require(constraint.first != constraint.second, "a constraint needs two different groups");
  }
}

}  // namespace quod::company
