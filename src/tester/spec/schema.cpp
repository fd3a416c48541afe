#include "tester/spec/schema.hpp"

#include <algorithm>

#include "tester/spec/notation/notation.hpp"

namespace quod::format {

std::string Number::token_for(Integer value) const {
  std::string token = spelled(value, decimals);
  if (drops_zeros) {
    token.erase(token.find_last_not_of('0') + 1);
    token.erase(token.find_last_not_of('.') + 1);
  }
  return token;
}

std::string Schema::text_of(ClauseId clause) const {
  return to_text(spec.clauses[static_cast<std::size_t>(clause)].constraint);
}

Term combined(Expression::Kind kind, Term left, Term right) {
  Operation result{.kind = kind};
  result.operands.push_back(std::move(left));
  result.operands.push_back(std::move(right));
  return {std::move(result)};
}

void for_each_term(const Schema& schema, const Term& term,
                   const std::function<void(const Term&)>& visit) {
  visit(term);
  if (const auto* step = term.as<Operation>()) {
    for (const Term& operand : step->operands) {
      for_each_term(schema, operand, visit);
    }
  } else if (const auto* element = term.as<Element>()) {
    for (const Term& index : element->indices) {
      for_each_term(schema, index, visit);
    }
  } else if (const auto* aggregate = term.as<AggregateId>()) {
    for_each_term(schema, schema.aggregates[*aggregate].item, visit);
  }
}

void for_each_term(const Schema& schema, const Condition& condition,
                   const std::function<void(const Term&)>& visit) {
  std::visit(Overloaded{[&](const Test& test) {
                          for_each_term(schema, test.left, visit);
                          for_each_term(schema, test.right, visit);
                        },
                        [&](const KindTest& test) { for_each_term(schema, test.subject, visit); },
                        [&](const WordTest& test) { visit(Term{test.variable}); },
                        [&](const auto& joint) {
                          for (const Condition& part : joint.parts) {
                            for_each_term(schema, part, visit);
                          }
                        }},
             condition.what);
}

bool mentions(const Schema& schema, const Term& term, VariableId id) {
  if (const auto* step = term.as<Operation>()) {
    return std::ranges::any_of(step->operands,
                               [&](const Term& operand) { return mentions(schema, operand, id); });
  }
  if (const auto* aggregate = term.as<AggregateId>()) {
    return mentions(schema, schema.aggregates[*aggregate].item, id);
  }
  return term.is(id);
}

}  // namespace quod::format
