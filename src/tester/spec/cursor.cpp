// Parses expressions.
#include <algorithm>
#include <array>
#include <utility>

#include "core/text/text.hpp"
#include "tester/spec/expression.hpp"

namespace quod::format {

namespace {

using ExpressionKind = Expression::Kind;

bool is_keyword(std::string_view word) {
  constexpr auto keywords = std::to_array<std::string_view>(
      {"and", "or", "not", "if", "then", "else", "for", "is", "are", "in", "on", "of", "to", "at"});
  return std::ranges::count(keywords, word) > 0;
}

/// `a_1, a_2, ..., a_N` stands for each a, and `x_1, y_1, ..., x_N, y_N` for each x and y.
void fold_listed_items(std::vector<Expression>& items, std::size_t gap) {
  const auto is_item_like = [&](const Expression& item, const Expression& last) {
    return item.is_name() && !item.operands.empty() && item.name == last.name;
  };
  std::vector<Expression> folded;
  for (std::size_t index = 0; index < items.size(); ++index) {
    Expression item = items[index];
    const auto has_twin = [&](std::size_t from, std::size_t end) {
      return std::any_of(items.begin() + static_cast<std::ptrdiff_t>(from),
                         items.begin() + static_cast<std::ptrdiff_t>(end),
                         [&](const Expression& other) { return is_item_like(other, item); });
    };
    if (has_twin(0, gap) && has_twin(gap, items.size()) && !item.operands.empty()) {
      item.operands.back() = named(item.operands.size() == 1 ? "i" : "j");
    } else if (index + 1 == gap || index == gap) {
      throw NotUnderstood{"the dots must stand between items of one list"};
    }
    if (std::ranges::count(folded, item) == 0) {
      folded.push_back(std::move(item));
    }
  }
  items = std::move(folded);
}

/// `sum of N, M` speaks of two sums.
void share_sum(std::vector<Expression>& items) {
  if (items.empty() || items.front().kind != ExpressionKind::sum) {
    return;
  }
  for (Expression& item : items) {
    if (!item.is_aggregate()) {
      item = applied(ExpressionKind::sum, std::move(item));
    }
  }
}

}  // namespace

char Cursor::peek() {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
  return rest_.empty() ? '\0' : rest_.front();
}

bool Cursor::take(std::string_view text) {
  if (peek() == '\0' || !rest_.starts_with(text)) {
    return false;
  }
  const std::string_view after = rest_.substr(text.size());
  if (is_letter(text.back()) && !after.empty() && (is_letter(after[0]) || after[0] == '_')) {
    return false;
  }
  rest_ = after;
  return true;
}

void Cursor::expect(std::string_view text) {
  if (!take(text)) {
    fail(in_quotes(text));
  }
}

void Cursor::fail(std::string_view expected) {
  throw NotUnderstood{concat("expected ", expected, ", found ",
                             is_at_end() ? "the end of the line" : in_quotes(rest_))};
}

std::string_view Cursor::run_of(bool (*fits)(char)) {
  const std::string_view run{rest_.begin(), std::ranges::find_if_not(rest_, fits)};
  rest_.remove_prefix(run.size());
  return run;
}

std::string Cursor::word() {
  if (!is_letter(peek())) {
    fail("a word");
  }
  return std::string{run_of(is_letter)};
}

std::optional<std::string> Cursor::quoted() {
  if (peek() != '"') {
    return std::nullopt;
  }
  std::string text;
  while (rest_.starts_with('"')) {
    const std::size_t close = rest_.find('"', 1);
    if (close == std::string_view::npos) {
      fail("a text that ends with a quote");
    }
    text += rest_.substr(1, close);
    rest_.remove_prefix(close + 1);
  }
  text.pop_back();
  return text;
}

std::optional<Comparison> Cursor::comparison() {
  using enum Comparison;
  for (const Comparison sign : {at_most, at_least, unequal, less, greater, equal}) {
    if (take(to_text(sign))) {
      return sign;
    }
  }
  return std::nullopt;
}

Chain Cursor::chain() {
  Chain chain;
  while (true) {
    if (take("...")) {
      chain.terms.emplace_back();
    } else {
      chain.terms.push_back(listed_expressions(!chain.comparisons.empty()));
    }
    const std::optional<Comparison> sign = comparison();
    if (!sign) {
      share_sum(chain.terms.front());
      return chain;
    }
    chain.comparisons.push_back(*sign);
  }
}

bool Cursor::starts_new_chain(const Expression& before) const {
  Cursor ahead = *this;
  if (!ahead.take(",") || ahead.rest_.find_first_of("<>") == std::string_view::npos) {
    return false;
  }
  bool has_name = false;
  for_each_part(before, [&](const Expression& part) { has_name = has_name || part.is_name(); });
  if (is_digit(ahead.peek()) || ahead.peek() == '-') {
    return true;
  }
  return !has_name && !ahead.take("then") && !ahead.take("and") && !ahead.take("or");
}

std::vector<Expression> Cursor::expressions() {
  return listed_expressions(false);
}

std::vector<Expression> Cursor::listed_expressions(bool may_end_chain) {
  std::vector<Expression> items{expression()};
  std::optional<std::size_t> gap;
  while (!may_end_chain || !starts_new_chain(items.back())) {
    const Cursor before = *this;
    const bool has_comma = take(",");
    if (take("...")) {
      gap = items.size();
      take(",");
    } else if (!has_comma || take("and") || take("then") || take("or")) {
      *this = before;
      break;
    }
    items.push_back(expression());
  }
  if (gap) {
    fold_listed_items(items, *gap);
  }
  return items;
}

Expression Cursor::expression() {
  Expression left = product();
  for (char sign = peek(); sign == '+' || sign == '-'; sign = peek()) {
    rest_.remove_prefix(1);
    left = operation(sign == '+' ? ExpressionKind::add : ExpressionKind::subtract, std::move(left),
                     product());
  }
  return left;
}

/// `2N` and `N(N-1)` are products, but a word after a space starts the rest of a sentence.
bool Cursor::starts_factor() {
  const bool follows_space = !rest_.empty() && *(rest_.data() - 1) == ' ';
  const std::string_view letters{rest_.begin(), std::ranges::find_if_not(rest_, is_letter)};
  if (letters.empty()) {
    return rest_.starts_with('(');
  }
  return !follows_space || (!is_keyword(letters) && (*is_name_)(letters));
}

Expression Cursor::product() {
  Expression left = signed_power();
  while (true) {
    ExpressionKind kind = ExpressionKind::multiply;
    if (take("/")) {
      kind = ExpressionKind::divide;
    } else if (take("%") || take("mod")) {
      kind = ExpressionKind::remainder;
    } else if (!take("*") && !starts_factor()) {
      return left;
    }
    left = operation(kind, std::move(left), signed_power());
  }
}

Expression Cursor::signed_power() {
  constexpr int deepest = 24;
  if (++depth_ > deepest) {
    throw NotUnderstood{"it is nested too deeply"};
  }
  Expression result;
  if (take("-")) {
    result = applied(ExpressionKind::negate, signed_power());
  } else {
    result = atom();
    if (take("^")) {
      result = operation(ExpressionKind::power, std::move(result), signed_power());
    }
  }
  --depth_;
  return result;
}

std::optional<Expression> Cursor::aggregate() {
  using enum Expression::Kind;
  if (take("count of")) {
    expect("(");
    Expression left = expression();
    const std::optional<Comparison> sign = comparison();
    if (!sign) {
      fail("a comparison");
    }
    Expression result = operation(count, std::move(left), expression());
    result.comparison = *sign;
    expect(")");
    return result;
  }
  for (const auto& [words, kind] : {std::pair{"sum of", sum},
                                    {"product of", Expression::Kind::product},
                                    {"min of", least},
                                    {"max of", greatest}}) {
    if (take(words)) {
      Expression result = applied(kind, expression());
      if (kind == sum && take("over all cases")) {
        result.kind = total;
      }
      return result;
    }
  }
  return std::nullopt;
}

std::optional<Expression> Cursor::function() {
  using enum Expression::Kind;
  for (const auto& [opening, kind] : {std::pair{"min(", min}, {"max(", max}, {"gcd(", gcd}}) {
    if (!take(opening)) {
      continue;
    }
    const std::vector<Expression> items = expressions();
    expect(")");
    if (items.size() == 1 && kind != gcd) {
      return applied(kind == min ? least : greatest, items.front());
    }
    if (items.size() == 1) {
      fail("two operands");
    }
    Expression result = items.front();
    for (std::size_t index = 1; index < items.size(); ++index) {
      result = operation(kind, std::move(result), items[index]);
    }
    return result;
  }
  return std::nullopt;
}

Expression Cursor::atom() {
  const auto inside = [&](std::string_view closing) {
    Expression result = expression();
    expect(closing);
    return result;
  };
  if (take("(")) {
    return inside(")");
  }
  if (take("{")) {
    return inside("}");
  }
  if (take("|")) {
    return applied(ExpressionKind::absolute, inside("|"));
  }
  if (take("floor(")) {
    return applied(ExpressionKind::floor, inside(")"));
  }
  if (std::optional<std::string> text = quoted()) {
    return {.kind = ExpressionKind::text, .name = std::move(*text)};
  }
  if (std::optional<Expression> result = function()) {
    return std::move(*result);
  }
  if (std::optional<Expression> result = aggregate()) {
    return std::move(*result);
  }
  return is_digit(peek()) ? literal() : name();
}

Expression Cursor::literal() {
  constexpr std::size_t most_decimals = 18;
  std::string digits{run_of(is_digit)};
  Expression result;
  if (rest_.size() > 1 && rest_[0] == '.' && is_digit(rest_[1])) {
    rest_.remove_prefix(1);
    const std::string_view fraction = run_of(is_digit);
    if (fraction.size() > most_decimals) {
      throw NotUnderstood{concat("a number has more than ", most_decimals, " decimals")};
    }
    digits += fraction;
    result.decimals = static_cast<int>(fraction.size());
  }
  for (const char digit : digits) {
    result.number = plus(times(result.number, 10), digit - '0');
  }
  if (rest_.size() > 1 && (rest_[0] == 'e' || rest_[0] == 'E') &&
      is_digit(rest_[rest_[1] == '-' && rest_.size() > 2 ? 2 : 1])) {
    rest_.remove_prefix(1);
    return operation(ExpressionKind::multiply, std::move(result),
                     operation(ExpressionKind::power, number(10), signed_power()));
  }
  return result;
}

Expression Cursor::name() {
  if (!is_letter(peek())) {
    fail("a name or a number");
  }
  const std::string_view start = rest_;
  const std::string_view letters = run_of(is_letter);
  // A name of the layout may end in digits: x1.
  const std::string_view whole = start.substr(0, letters.size() + run_of(is_digit).size());
  if ((*is_name_)(whole) && (whole == letters || !rest_.starts_with('_'))) {
    return with_subscripts(named(std::string{whole}));
  }
  std::size_t length = letters.size();
  while (length > 1 && !(*is_name_)(letters.substr(0, length))) {
    --length;
  }
  rest_ = start.substr(length);
  Expression result = named(std::string{letters.substr(0, length)});
  const std::string_view tail = letters.substr(length);
  if ((tail != "i" && tail != "j" && tail != "ij") || (*is_name_)(tail) ||
      !(*is_name_)(result.name)) {
    return with_subscripts(std::move(result));
  }
  rest_.remove_prefix(tail.size());
  for (const char letter : tail) {
    result.operands.push_back(named({letter}));
  }
  return result;
}

Expression Cursor::with_subscripts(Expression result) {
  if (rest_.starts_with("_{") || rest_.starts_with("_(")) {
    const bool has_braces = rest_[1] == '{';
    rest_.remove_prefix(2);
    result.operands = expressions();
    expect(has_braces ? "}" : ")");
  } else if (rest_.size() > 1 && rest_[0] == '_' && is_digit(rest_[1])) {
    rest_.remove_prefix(1);
    result.operands = {number(read_number(run_of(is_digit)).value_or(0))};
  } else if (rest_.size() > 1 && rest_[0] == '_' && is_letter(rest_[1])) {
    result.operands = {named({rest_[1]})};
    if (rest_.starts_with("_ij")) {
      result.operands.push_back(named("j"));
    }
    rest_.remove_prefix(1 + result.operands.size());
  }
  while (rest_.starts_with('[')) {
    rest_.remove_prefix(1);
    std::ranges::move(expressions(), std::back_inserter(result.operands));
    expect("]");
  }
  // `a_{ij}` has two subscripts, not a product.
  if (result.operands.size() == 1 && result.operands[0].kind == ExpressionKind::multiply) {
    const std::string product = to_text(result.operands[0]);
    if (product == "i*j" || product == "j*i" || product == "i*i") {
      result.operands = std::vector{result.operands[0].operands};
    }
  }
  return result;
}

Expression parse_expression(std::string_view text, const NameTest& is_name) {
  Cursor cursor{text, is_name};
  Expression result = cursor.expression();
  if (!cursor.is_at_end()) {
    cursor.fail("the end of the expression");
  }
  return result;
}

}  // namespace quod::format
