#include <algorithm>
#include <cstddef>
#include <string>

#include "core/text/text.hpp"
#include "generated/company_tool.hpp"
#include "picture/explanation.hpp"
#include "problems/company/argument.hpp"
#include "problems/company/tool/display.hpp"

namespace quod::company {
namespace {

std::string why_met(const Solution& solution) {
  const std::size_t needs = solution.witness->employees.size();
  if (needs == 0) {
    return concat("Up to constraint ", solution.longest_prefix,
                  " nothing is of type 3 or 5, so every group can stay empty.");
  }
  return concat("To meet everything up to constraint ", solution.longest_prefix, ", hire ",
                counted(needs, "employee"),
                ": one for each constraint of type 3 or 5, who joins only the groups that types 1 "
                "and 2 then demand. None of them ends up in two groups that must be disjoint.");
}

std::string why_concluded(const ChainPair& pair) {
  if (!pair.separation) {
    return concat(conclusion(pair), ", as each lies within the other.");
  }
  const auto inclusion = [](const Chain& chain) {
    return chain.links.empty() ? std::string{}
                               : concat(group_name(chain.bottom), " lies within ",
                                        group_name(chain.top()), ", and ");
  };
  return concat(conclusion(pair), ": ", inclusion(pair.one), inclusion(pair.other), "constraint ",
                *pair.separation + 1, " keeps ", group_name(pair.one.top()), " and ",
                group_name(pair.other.top()), " disjoint.");
}

TextPicture argument_picture(const Instance& company, const Argument& argument,
                             std::size_t failing) {
  TextPicture picture;
  const auto add_constraint = [&](std::size_t index) {
    picture.row(concat(index == failing ? "> #" : "  #", index + 1, "  ",
                       formula(company.constraints[index])),
                index == failing ? Ink::alert : Ink::none);
  };
  for (const ChainPair& pair : argument.pairs) {
    picture.row(concat(conclusion(pair), ':'), Ink::answer);
    for (const Chain* chain : {&pair.one, &pair.other}) {
      for (const Hop& hop : hops_of(*chain, failing)) {
        if (hop.links == 1) {
          add_constraint(hop.last.constraint);
        } else {
          picture.row(concat("  ... ", hop.links, " more, up to ", group_name(hop.last.group)),
                      Ink::muted);
        }
      }
    }
    if (pair.separation) {
      add_constraint(*pair.separation);
    }
  }
  picture.row("and yet:", Ink::answer);
  add_constraint(argument.need);
  picture.row().row("# a constraint's place in the list   > the first that cannot be added",
                    Ink::muted);
  return picture;
}

TextPicture table_picture(const MembershipTable& table) {
  TextPicture picture;
  const std::size_t margin = group_name(table.groups.back()).size() + 2;
  std::size_t pitch = 4;
  for (const EmployeeColumn& employee : table.employees) {
    pitch = std::max(pitch, concat(employee.need + 1).size() + 2);
  }
  for (std::size_t row = 0; row < table.groups.size(); ++row) {
    picture.put(row + 1, 0, group_name(table.groups[row]));
    for (std::size_t column = 0; column < table.employees.size(); ++column) {
      const EmployeeColumn& employee = table.employees[column];
      const std::size_t left = margin + (column * pitch);
      picture.put(0, left, concat('#', employee.need + 1), Ink::muted);
      picture.put(row + 1, left, employee.belongs[row] ? "o" : ".",
                  employee.belongs[row] ? Ink::answer : Ink::muted);
    }
    if (table.employees.empty()) {
      picture.put(row + 1, margin, "empty", Ink::muted);
    }
  }
  if (!table.is_whole) {
    picture.row("(a part of the table)", Ink::muted);
  }
  if (!table.employees.empty()) {
    picture.row().row("# the employee for that constraint   o in the group   . not in it",
                      Ink::muted);
  }
  return picture;
}

}  // namespace

Explanation explain(const Instance& company, const Solution& solution) {
  const Witness& witness = *solution.witness;
  const std::size_t held = solution.longest_prefix;
  if (witness.conflict.empty()) {
    return {.answer = concat("The whole list of ", counted(held, "constraint"), " can hold."),
            .reasons = {why_met(solution)},
            .picture = table_picture(table_of(company, witness))};
  }
  const Argument argument = argument_among(company, witness.conflict).value();
  std::string why_not = concat("Constraint ", held + 1, " (", formula(company.constraints[held]),
                               ") completes a conflict of ", witness.conflict.size(),
                               " constraints, none of which can be left out.");
  for (const ChainPair& pair : argument.pairs) {
    append(why_not, ' ', why_concluded(pair));
  }
  append(why_not, argument.pairs.size() > 1 ? " Two empty groups are equal." : "",
         " But constraint ", argument.need + 1, " asks for ",
         formula(company.constraints[argument.need]), '.');
  return {.answer = concat("The first ", held, " of the ", company.constraints.size(),
                           " constraints can hold, and no more."),
          .reasons = {why_met(solution), why_not},
          .picture = argument_picture(company, argument, held)};
}

}  // namespace quod::company
