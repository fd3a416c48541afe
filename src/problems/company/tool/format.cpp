#include "problems/company/tool/format.hpp"

#include <cstddef>

#include "core/text/text.hpp"
#include "problems/company/rules.hpp"

namespace quod::company {

Instance Format::read(Scanner& in) {
  Instance company;
  company.group_count = in.integer<Group>(group_count_field);
  const auto count = in.integer<std::size_t>(constraint_count_field);
  in.end_line();
  company.constraints.reserve(in.room_for(3 * count) / 3);
  const Field number_field = group_field(company.group_count);
  for (std::size_t index = 0; index < count; ++index) {
    Constraint& constraint = company.constraints.emplace_back();
    constraint.relation = in.integer<Relation>(relation_field);
    constraint.first = in.integer<Group>(number_field) - 1;
    constraint.second = in.integer<Group>(number_field) - 1;
    if (constraint.first == constraint.second) {
      in.fail_expecting("a group other than the constraint's first");
    }
    in.end_line();
  }
  return company;
}

void Format::write(const Instance& company, std::string& out) {
  append(out, company.group_count, ' ', company.constraints.size(), '\n');
  for (const auto& [relation, first, second] : company.constraints) {
    append(out, static_cast<int>(relation), ' ', first + 1, ' ', second + 1, '\n');
  }
}

void Format::write_answer(const Solution& solution, std::string& out) {
  append(out, solution.longest_prefix, '\n');
}

}  // namespace quod::company
