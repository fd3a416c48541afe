#include "tester/spec/spec.hpp"

#include <algorithm>
#include <set>

namespace quod::format {

Constraint comparing(Expression left, Comparison comparison, Expression right) {
  return {Chain{{{std::move(left)}, {std::move(right)}}, {comparison}}};
}

Constraint between(Expression least, Expression value, Expression most) {
  return {Chain{{{std::move(least)}, {std::move(value)}, {std::move(most)}},
                {Comparison::at_most, Comparison::at_most}}};
}

void edit_expressions(Constraint& constraint, const std::function<void(Expression&)>& visit) {
  std::visit(
      [&]<typename Kind>(Kind& what) {
        if constexpr (requires { what.parts; }) {
          for (Constraint& part : what.parts) {
            edit_expressions(part, visit);
          }
        } else if constexpr (std::is_same_v<Kind, Chain>) {
          for (std::vector<Expression>& terms : what.terms) {
            std::ranges::for_each(terms, visit);
          }
        } else if constexpr (std::is_same_v<Kind, PropertyUse>) {
          std::ranges::for_each(what.names, visit);
          std::ranges::for_each(what.numbers, visit);
        } else {
          visit(what.subject);
        }
        if constexpr (std::is_same_v<Kind, OneOf>) {
          std::ranges::for_each(what.values, visit);
        }
      },
      constraint.what);
}

void edit_parts(Layout& layout, const std::function<void(Part&)>& visit) {
  for (Part& part : layout) {
    visit(part);
    std::visit(
        [&](auto& what) {
          if constexpr (requires { what.body; }) {
            edit_parts(what.body, visit);
          } else if constexpr (requires { what.kinds; }) {
            for (Layout& kind : what.kinds) {
              edit_parts(kind, visit);
            }
          }
        },
        part.what);
  }
}

std::string stem_of(std::string_view name) {
  return std::string{name.substr(0, name.find('_'))};
}

NameTest names_in(Layout layout) {
  std::set<std::string, std::less<>> names;
  edit_parts(layout, [&](Part& part) {
    if (const auto* value = std::get_if<Value>(&part.what)) {
      names.insert(stem_of(value->name));
    } else if (const auto* row = std::get_if<JoinedRow>(&part.what)) {
      names.insert(row->value.name);
    } else if (const auto* choice = std::get_if<Choice>(&part.what)) {
      names.insert(choice->name);
    }
  });
  return [names = std::move(names)](std::string_view name) { return names.contains(name); };
}

}  // namespace quod::format
