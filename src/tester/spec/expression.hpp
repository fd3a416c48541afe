// Arithmetic as statements write it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tester/spec/integer.hpp"

namespace quod::format {

/// A piece of text is not in the notation, or does not fit the layout. The caller knows its place.
struct NotUnderstood {
  std::string reason;
};

enum class Comparison : std::uint8_t { less, at_most, equal, unequal, at_least, greater };

[[nodiscard]] bool compares(Integer left, Comparison comparison, Integer right);
/// The same with its sides swapped.
[[nodiscard]] Comparison mirrored(Comparison comparison);
[[nodiscard]] Comparison opposite(Comparison comparison);
[[nodiscard]] inline bool is_upper_limit(Comparison comparison) {
  return comparison == Comparison::less || comparison == Comparison::at_most;
}
[[nodiscard]] inline bool is_lower_limit(Comparison comparison) {
  return is_upper_limit(mirrored(comparison));
}

struct Expression {
  enum class Kind : std::uint8_t {
    number,  // `number`, in units of the last of its `decimals`.
    text,    // `name`, in quotes.
    name,    // `name`, with the operands as its subscripts.
    add,
    subtract,
    multiply,
    divide,  // Rounds down.
    remainder,
    power,
    negate,
    absolute,  // Of a string, its length.
    floor,
    min,
    max,
    gcd,
    // Over the items of a list:
    sum,
    total,  // The sum over all cases.
    product,
    least,
    greatest,
    count,  // Of those whose two operands meet the `comparison`.
  };

  Kind kind = Kind::number;
  Integer number = 0;
  int decimals = 0;
  std::string name{};
  Comparison comparison = Comparison::equal;
  std::vector<Expression> operands;

  [[nodiscard]] bool is_name() const { return kind == Kind::name; }
  [[nodiscard]] bool is_aggregate() const { return kind >= Kind::sum; }
  friend bool operator==(const Expression&, const Expression&) = default;
};

[[nodiscard]] Expression number(Integer value);
[[nodiscard]] Expression named(std::string name, std::vector<Expression> subscripts = {});
[[nodiscard]] Expression operation(Expression::Kind kind, Expression left, Expression right);
[[nodiscard]] Expression applied(Expression::Kind kind, Expression operand);
/// `left + offset`, with a constant in `left` folded in.
[[nodiscard]] Expression shifted(Expression left, Integer offset);

/// Both call `visit` on it and on all that is inside it, subscripts too.
void for_each_part(const Expression& whole, const std::function<void(const Expression&)>& visit);
void edit_each_part(Expression& whole, const std::function<void(Expression&)>& visit);

/// `1 <= x, y < N`: a comparison between each two lists of terms. An empty list stands for `...`.
struct Chain {
  std::vector<std::vector<Expression>> terms;
  std::vector<Comparison> comparisons;

  friend bool operator==(const Chain&, const Chain&) = default;
};

/// Whether a run of letters is a name of the layout. Others are split: `NM` is N*M, and `Ai` is
/// A_i.
using NameTest = std::function<bool(std::string_view)>;

/// Takes pieces from the start of a line in the notation. What it cannot take throws NotUnderstood.
class Cursor {
 public:
  /// The test must outlive it.
  Cursor(std::string_view text, const NameTest& is_name) : rest_{text}, is_name_{&is_name} {}

  [[nodiscard]] bool is_at_end() { return peek() == '\0' && rest_.empty(); }
  [[nodiscard]] char peek();
  /// A sign, or whole words.
  bool take(std::string_view text);
  void expect(std::string_view text);
  [[noreturn]] void fail(std::string_view expected);

  Expression expression();
  /// With commas between them. `a_1, ..., a_N` is one: `a_i`.
  std::vector<Expression> expressions();
  Expression name();
  /// A number with its sign, or a quoted text.
  Expression single_value() { return signed_power(); }
  /// It may have a single list, and no comparison.
  Chain chain();
  /// Whether a comma comes next that parts two chains, as in `1 <= N <= 9, 1 <= M <= 5`.
  [[nodiscard]] bool starts_new_chain(const Expression& before) const;
  std::optional<Comparison> comparison();
  std::optional<std::string> quoted();
  /// The letters that come next, which need not be a name.
  std::string word();

 private:
  [[nodiscard]] bool starts_factor();
  std::string_view run_of(bool (*fits)(char));
  std::vector<Expression> listed_expressions(bool may_end_chain);
  Expression product();
  Expression signed_power();
  Expression atom();
  std::optional<Expression> aggregate();
  std::optional<Expression> function();
  Expression literal();
  Expression with_subscripts(Expression result);

  std::string_view rest_;
  const NameTest* is_name_;
  int depth_ = 0;
};

/// The whole text. Throws NotUnderstood.
[[nodiscard]] Expression parse_expression(std::string_view text, const NameTest& is_name);

[[nodiscard]] std::string to_text(const Expression& expression);
[[nodiscard]] std::string to_text(const std::vector<Expression>& items, std::string_view separator);
[[nodiscard]] std::string to_text(const Chain& chain);
[[nodiscard]] std::string_view to_text(Comparison comparison);
/// In double quotes, with each one inside it doubled.
[[nodiscard]] std::string in_double_quotes(std::string_view text);

}  // namespace quod::format
