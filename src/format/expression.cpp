#include "format/expression.hpp"

#include <array>
#include <utility>

#include "core/text/text.hpp"

namespace quod::format {

namespace {

using Kind = Expression::Kind;

constexpr std::array<std::string_view, 6> comparison_signs{"<", "<=", "=", "!=", ">=", ">"};

class ExpressionParser {
 public:
  ExpressionParser(std::string_view text, const NameTest& is_name)
      : rest_{text}, is_name_{&is_name} {}

  Expression sum() {
    Expression left = product();
    for (char sign = peek(); sign == '+' || sign == '-'; sign = peek()) {
      rest_.remove_prefix(1);
      left = operation(sign == '+' ? Kind::add : Kind::subtract, std::move(left), product());
    }
    return left;
  }

  Chain chain() {
    Chain chain;
    while (true) {
      chain.terms.push_back(take("...") ? std::vector<Expression>{} : list());
      std::optional<Comparison> found;
      for (const std::size_t index : {1U, 4U, 3U, 0U, 5U, 2U}) {
        if (!found && take(comparison_signs[index])) {
          found = static_cast<Comparison>(index);
        }
      }
      if (!found) {
        return chain;
      }
      chain.comparisons.push_back(*found);
    }
  }

  void finish() { require(peek() == '\0' && rest_.empty()); }

 private:
  static void require(bool holds) {
    if (!holds) {
      throw NotUnderstood{};
    }
  }

  char peek() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
    return rest_.empty() ? '\0' : rest_.front();
  }

  bool take(std::string_view text) {
    const bool is_there = peek() != '\0' && rest_.starts_with(text);
    rest_.remove_prefix(is_there ? text.size() : 0);
    return is_there;
  }

  std::vector<Expression> list() {
    std::vector<Expression> items{sum()};
    while (take(",")) {
      items.push_back(sum());
    }
    return items;
  }

  Expression product() {
    Expression left = signed_power();
    while (true) {
      const char next = peek();
      // `2N` and `N(N-1)` are products.
      if (take("*") || is_letter(next) || next == '(') {
        left = operation(Kind::multiply, std::move(left), signed_power());
      } else if (take("/") || take("%")) {
        left = operation(next == '/' ? Kind::divide : Kind::remainder, std::move(left),
                         signed_power());
      } else {
        return left;
      }
    }
  }

  Expression signed_power() {
    constexpr int deepest = 24;
    require(++depth_ <= deepest);
    Expression result;
    if (take("-")) {
      result = {.kind = Kind::negate, .operands = {signed_power()}};
    } else {
      result = atom();
      if (take("^")) {
        result = operation(Kind::power, std::move(result), signed_power());
      }
    }
    --depth_;
    return result;
  }

  Expression atom() {
    for (const auto& [opening, closing] :
         {std::pair{"(", ")"}, {"{", "}"}, {"|", "|"}, {"floor(", ")"}}) {
      if (take(opening)) {
        Expression inside = sum();
        require(take(closing));
        return *opening == '(' || *opening == '{'
                   ? inside
                   : Expression{.kind = *opening == '|' ? Kind::absolute : Kind::floor,
                                .operands = {inside}};
      }
    }
    for (const auto& [word, kind] : {std::pair{"min(", Kind::min}, {"max(", Kind::max}}) {
      if (take(word)) {
        std::vector<Expression> items = list();
        require(take(")") && items.size() > 1);
        Expression result = items.front();
        for (std::size_t index = 1; index < items.size(); ++index) {
          result = operation(kind, std::move(result), items[index]);
        }
        return result;
      }
    }
    return is_digit(peek()) ? literal() : name();
  }

  std::string_view run_of(bool (*fits)(char)) {
    const std::string_view run{rest_.begin(), std::ranges::find_if_not(rest_, fits)};
    rest_.remove_prefix(run.size());
    return run;
  }

  Expression literal() {
    constexpr std::size_t most_decimals = 18;
    std::string digits{run_of(is_digit)};
    Expression result;
    if (rest_.size() > 1 && rest_[0] == '.' && is_digit(rest_[1])) {
      rest_.remove_prefix(1);
      const std::string_view fraction = run_of(is_digit);
      require(fraction.size() <= most_decimals);
      digits += fraction;
      result.decimals = static_cast<int>(fraction.size());
    }
    for (const char digit : digits) {
      result.number = plus(times(result.number, 10), digit - '0');
    }
    if (rest_.size() > 1 && (rest_[0] == 'e' || rest_[0] == 'E') &&
        is_digit(rest_[rest_[1] == '-' && rest_.size() > 2 ? 2 : 1])) {
      rest_.remove_prefix(1);
      result = operation(Kind::multiply, std::move(result),
                         operation(Kind::power, number(10), signed_power()));
    }
    return result;
  }

  Expression name() {
    const std::string_view start = rest_;
    const std::string_view letters = run_of(is_letter);
    require(!letters.empty());
    // A name of the layout may end in digits: x1.
    if (const std::string_view whole = start.substr(0, letters.size() + run_of(is_digit).size());
        (*is_name_)(whole) && !rest_.starts_with('_')) {
      return with_subscripts({.kind = Kind::name, .name = std::string{whole}});
    }
    std::size_t length = letters.size();
    while (length > 1 && !(*is_name_)(letters.substr(0, length))) {
      --length;
    }
    rest_ = start.substr(length);
    Expression result{.kind = Kind::name, .name = std::string{letters.substr(0, length)}};
    const std::string_view tail = letters.substr(length);
    if (!(tail == "i" || tail == "j" || tail == "ij") || (*is_name_)(tail) ||
        !(*is_name_)(result.name)) {
      return with_subscripts(std::move(result));
    }
    rest_.remove_prefix(tail.size());
    for (const char letter : tail) {
      result.operands.push_back({.kind = Kind::name, .name = {letter}});
    }
    return result;
  }

  Expression with_subscripts(Expression result) {
    if (rest_.starts_with("_{") || rest_.starts_with("_(") || rest_.starts_with('[')) {
      const char opening = rest_[rest_.front() == '[' ? 0 : 1];
      rest_.remove_prefix(opening == '[' ? 1 : 2);
      result.operands = list();
      require(opening == '{' ? take("}") : take(opening == '[' ? "]" : ")"));
    } else if (take_underscore()) {
      result.operands = {is_digit(rest_.front())
                             ? literal()
                             : Expression{.kind = Kind::name, .name = {rest_.front()}}};
      rest_.remove_prefix(result.operands[0].kind == Kind::name ? 1 : 0);
      if (result.operands[0].name == "i" && rest_.starts_with('j')) {
        result.operands.push_back({.kind = Kind::name, .name = "j"});
        rest_.remove_prefix(1);
      }
    }
    // `a_{ij}` has two subscripts, not a product.
    if (result.operands.size() == 1 && to_text(result.operands[0]) == "i*j") {
      result.operands = std::vector{result.operands[0].operands};
    }
    return result;
  }

  bool take_underscore() {
    const bool is_there =
        rest_.size() > 1 && rest_[0] == '_' && (is_letter(rest_[1]) || is_digit(rest_[1]));
    rest_.remove_prefix(is_there ? 1 : 0);
    return is_there;
  }

  std::string_view rest_;
  const NameTest* is_name_;
  int depth_ = 0;
};

int precedence_of(Kind kind) {
  switch (kind) {
    case Kind::add:
    case Kind::subtract:
      return 1;
    case Kind::multiply:
    case Kind::divide:
    case Kind::remainder:
      return 2;
    case Kind::negate:
      return 3;
    default:
      return kind == Kind::power ? 4 : 5;
  }
}

std::string bracketed(const Expression& expression, int least_precedence) {
  const bool is_loose = precedence_of(expression.kind) < least_precedence ||
                        (expression.number < 0 && least_precedence > 3);
  return is_loose ? concat('(', to_text(expression), ')') : to_text(expression);
}

std::string list_text(const std::vector<Expression>& items, std::string_view separator) {
  std::string text;
  for (const Expression& item : items) {
    append(text, text.empty() ? "" : separator, to_text(item));
  }
  return text;
}

}  // namespace

Expression number(Integer value) {
  return {.number = value};
}

Expression operation(Kind kind, Expression left, Expression right) {
  Expression result{.kind = kind};
  result.operands.push_back(std::move(left));
  result.operands.push_back(std::move(right));
  return result;
}

Expression shifted(Expression left, Integer offset) {
  if (left.kind == Kind::number && left.decimals == 0) {
    return number(plus(left.number, offset));
  }
  if ((left.kind == Kind::add || left.kind == Kind::subtract) &&
      left.operands[1].kind == Kind::number && left.operands[1].decimals == 0) {
    return shifted(
        left.operands[0],
        plus(offset, left.kind == Kind::add ? left.operands[1].number : -left.operands[1].number));
  }
  return offset == 0 ? left
                     : operation(offset > 0 ? Kind::add : Kind::subtract, std::move(left),
                                 number(magnitude(offset)));
}

void for_each_part(const Expression& whole, const std::function<void(const Expression&)>& visit) {
  visit(whole);
  for (const Expression& operand : whole.operands) {
    for_each_part(operand, visit);
  }
}

Expression parse_expression(std::string_view text, const NameTest& is_name) {
  ExpressionParser parser{text, is_name};
  Expression result = parser.sum();
  parser.finish();
  return result;
}

Chain parse_chain(std::string_view text, const NameTest& is_name) {
  ExpressionParser parser{text, is_name};
  Chain result = parser.chain();
  parser.finish();
  if (result.comparisons.empty()) {
    throw NotUnderstood{};
  }
  return result;
}

std::string to_text(const Expression& expression) {
  const std::vector<Expression>& operands = expression.operands;
  const int precedence = precedence_of(expression.kind);
  switch (expression.kind) {
    case Kind::number:
      return spelled(expression.number, expression.decimals);
    case Kind::negate:
      return '-' + bracketed(operands[0], precedence);
    case Kind::absolute:
      return concat('|', bracketed(operands[0], operands[0].kind == Kind::absolute ? 6 : 0), '|');
    case Kind::floor:
      return concat("floor(", to_text(operands[0]), ')');
    case Kind::min:
    case Kind::max:
      return concat(expression.kind == Kind::min ? "min(" : "max(", list_text(operands, ", "), ')');
    case Kind::power:
      return concat(bracketed(operands[0], precedence + 1), '^',
                    bracketed(operands[1], precedence));
    default:
      break;
  }
  if (precedence < 3) {
    const char sign = std::string_view{
        "+-*/%"}[static_cast<std::size_t>(expression.kind) - static_cast<std::size_t>(Kind::add)];
    return concat(bracketed(operands[0], precedence), sign, bracketed(operands[1], precedence + 1));
  }
  const std::string subscripts = list_text(operands, ",");
  return expression.name + (subscripts.size() > 1
                                ? concat("_{", subscripts, '}')
                                : concat(subscripts.empty() ? "" : "_", subscripts));
}

std::string to_text(const Chain& chain) {
  std::string text;
  for (std::size_t index = 0; index < chain.terms.size(); ++index) {
    append(text, chain.terms[index].empty() ? "..." : list_text(chain.terms[index], ", "));
    if (index < chain.comparisons.size()) {
      append(text, ' ', comparison_signs[static_cast<std::size_t>(chain.comparisons[index])], ' ');
    }
  }
  return text;
}

}  // namespace quod::format
