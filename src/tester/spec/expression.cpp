#include "tester/spec/expression.hpp"

#include <array>
#include <utility>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"

namespace quod::format {

namespace {

int precedence_of(const Expression& expression) {
  using enum Expression::Kind;
  switch (expression.kind) {
    case add:
    case subtract:
      return 1;
    case multiply:
    case divide:
    case remainder:
      return 2;
    case negate:
      return 3;
    case power:
      return 4;
    default:
      return expression.is_aggregate() ? 0 : 5;
  }
}

std::string bracketed(const Expression& expression, int least_precedence) {
  const bool is_loose = precedence_of(expression) < least_precedence ||
                        (expression.number < 0 && least_precedence > 3);
  return is_loose ? concat('(', to_text(expression), ')') : to_text(expression);
}

std::string name_text(const Expression& name) {
  const std::string subscripts = to_text(name.operands, ",");
  if (subscripts.empty()) {
    return name.name;
  }
  return subscripts.size() == 1 ? concat(name.name, '_', subscripts)
                                : concat(name.name, "_{", subscripts, '}');
}

std::string infix_text(const Expression& expression, char sign) {
  const int precedence = precedence_of(expression);
  return concat(bracketed(expression.operands[0], precedence), sign,
                bracketed(expression.operands[1], precedence + 1));
}

}  // namespace

bool compares(Integer left, Comparison comparison, Integer right) {
  using enum Comparison;
  if (left == right) {
    return comparison == at_most || comparison == equal || comparison == at_least;
  }
  return comparison == unequal || (left < right ? comparison <= at_most : comparison >= at_least);
}

Comparison mirrored(Comparison comparison) {
  using enum Comparison;
  constexpr std::array mirrors{greater, at_least, equal, unequal, at_most, less};
  return mirrors[static_cast<std::size_t>(comparison)];
}

Comparison opposite(Comparison comparison) {
  using enum Comparison;
  constexpr std::array opposites{at_least, greater, unequal, equal, less, at_most};
  return opposites[static_cast<std::size_t>(comparison)];
}

Expression number(Integer value) {
  return {.number = value};
}

Expression named(std::string name, std::vector<Expression> subscripts) {
  return {
      .kind = Expression::Kind::name, .name = std::move(name), .operands = std::move(subscripts)};
}

Expression applied(Expression::Kind kind, Expression operand) {
  Expression result{.kind = kind};
  result.operands.push_back(std::move(operand));
  return result;
}

Expression operation(Expression::Kind kind, Expression left, Expression right) {
  Expression result = applied(kind, std::move(left));
  result.operands.push_back(std::move(right));
  return result;
}

Expression shifted(Expression left, Integer offset) {
  using Kind = Expression::Kind;
  if (left.kind == Kind::number && left.decimals == 0) {
    return number(plus(left.number, offset));
  }
  if ((left.kind == Kind::add || left.kind == Kind::subtract) &&
      left.operands[1].kind == Kind::number && left.operands[1].decimals == 0) {
    const Integer own = left.operands[1].number;
    return shifted(left.operands[0], plus(offset, left.kind == Kind::add ? own : -own));
  }
  if (offset == 0) {
    return left;
  }
  return operation(offset > 0 ? Kind::add : Kind::subtract, std::move(left),
                   number(magnitude(offset)));
}

void for_each_part(const Expression& whole, const std::function<void(const Expression&)>& visit) {
  visit(whole);
  for (const Expression& operand : whole.operands) {
    for_each_part(operand, visit);
  }
}

void edit_each_part(Expression& whole, const std::function<void(Expression&)>& visit) {
  for (Expression& operand : whole.operands) {
    edit_each_part(operand, visit);
  }
  visit(whole);
}

std::string in_double_quotes(std::string_view text) {
  return concat('"', replaced(std::string{text}, "\"", "\"\""), '"');
}

std::string to_text(const Expression& expression) {
  using enum Expression::Kind;
  const std::vector<Expression>& operands = expression.operands;
  switch (expression.kind) {
    case number:
      return spelled(expression.number, expression.decimals);
    case text:
      return in_double_quotes(expression.name);
    case name:
      return name_text(expression);
    case add:
      return infix_text(expression, '+');
    case subtract:
      return infix_text(expression, '-');
    case multiply:
      return infix_text(expression, '*');
    case divide:
      return infix_text(expression, '/');
    case remainder:
      return infix_text(expression, '%');
    case power:
      return concat(bracketed(operands[0], 5), '^', bracketed(operands[1], 4));
    case negate:
      return '-' + bracketed(operands[0], 3);
    case absolute:
      return concat('|', bracketed(operands[0], operands[0].kind == absolute ? 6 : 0), '|');
    case floor:
      return concat("floor(", to_text(operands[0]), ')');
    case min:
      return concat("min(", to_text(operands, ", "), ')');
    case max:
      return concat("max(", to_text(operands, ", "), ')');
    case gcd:
      return concat("gcd(", to_text(operands, ", "), ')');
    case sum:
      return "sum of " + bracketed(operands[0], 1);
    case total:
      return concat("sum of ", bracketed(operands[0], 1), " over all cases");
    case product:
      return "product of " + bracketed(operands[0], 1);
    case least:
      return "min of " + bracketed(operands[0], 1);
    case greatest:
      return "max of " + bracketed(operands[0], 1);
    case count:
      return concat("count of (", to_text(operands[0]), ' ', to_text(expression.comparison), ' ',
                    to_text(operands[1]), ')');
  }
  return "";
}

std::string to_text(const std::vector<Expression>& items, std::string_view separator) {
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const Expression& item : items) {
    texts.push_back(to_text(item));
  }
  return joined(texts, separator);
}

std::string_view to_text(Comparison comparison) {
  constexpr std::array<std::string_view, 6> signs{"<", "<=", "=", "!=", ">=", ">"};
  return signs[static_cast<std::size_t>(comparison)];
}

std::string to_text(const Chain& chain) {
  std::string text;
  for (std::size_t index = 0; index < chain.terms.size(); ++index) {
    text += chain.terms[index].empty() ? "..." : to_text(chain.terms[index], ", ");
    if (index < chain.comparisons.size()) {
      append(text, ' ', to_text(chain.comparisons[index]), ' ');
    }
  }
  return text;
}

}  // namespace quod::format
