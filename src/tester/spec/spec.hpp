// What an input must be, as it is written: a layout, and constraints on the names in it.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "tester/spec/expression.hpp"

namespace quod::format {

/// The format cannot be used. The message is to follow the file's name and a colon.
class FormatError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct SourceLine {
  /// From 1; 0 if it is from no file.
  std::size_t number = 0;
  std::string text;
};

/// Lets std::visit take a lambda for each alternative.
template <typename... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

struct Constraint;
struct PropertyForm;

struct And {
  std::vector<Constraint> parts;
};
struct Or {
  std::vector<Constraint> parts;
};
struct Not {
  /// Exactly one.
  std::vector<Constraint> parts;
};
struct Implies {
  /// The condition, and what follows from it.
  std::vector<Constraint> parts;
};

enum class NumberKind : std::uint8_t { even, odd, prime, square, power_of_two };
struct IsKind {
  Expression subject;
  NumberKind kind;
};

/// With quoted texts, it also says that the value is a word.
struct OneOf {
  Expression subject;
  std::vector<Expression> values;
};

/// The value is a string. With a space among its characters, it is the rest of its line.
struct Alphabet {
  Expression subject;
  /// Empty if they are not known.
  std::string characters;
};

struct Decimals {
  Expression subject;
  int count = 0;
  /// Zeros at the end are not written.
  bool is_upper_limit = false;
};

/// What holds of a whole list or string: a form's pattern, with its slots filled.
struct PropertyUse {
  const PropertyForm* form = nullptr;
  std::vector<Expression> names{};
  std::vector<Expression> numbers{};
  std::vector<std::string> words{};
  /// The names stood in braces.
  bool is_unordered = false;
};

struct Constraint {
  std::variant<Chain, And, Or, Not, Implies, IsKind, OneOf, Alphabet, Decimals, PropertyUse> what;
};

struct Part;
/// Tokens on one line have one space between them.
using Layout = std::vector<Part>;

struct Value {
  /// Outside a list, `x_1` is a name of its own.
  std::string name;
  /// How many lists it is written with a subscript for.
  std::size_t subscripts = 0;
};
struct Literal {
  std::string text;
};
struct LineEnd {};
/// A row that is written without spaces, which makes it a string.
struct JoinedRow {
  Value value;
  Integer first = 1;
  Expression last{};
};
struct Repeat {
  Integer first = 1;
  Expression last{};
  Layout body;
  /// Such as `case` or `query`, if its items are defined apart.
  std::string name{};
};
/// Repeats up to the closing line, or to the end of the input if that is empty.
struct Until {
  std::string closing;
  Layout body;
};
/// One of the kinds of line: that whose literal fits.
struct Choice {
  std::string name;
  std::vector<Layout> kinds;
};
struct If {
  Constraint condition;
  Layout body;
};

struct Part {
  std::variant<Value, Literal, LineEnd, JoinedRow, Repeat, Until, Choice, If> what;
};

struct Clause {
  Constraint constraint;
  /// The line or sentence that says it.
  SourceLine source{};
};

struct Spec {
  Layout layout;
  std::vector<Clause> clauses{};
};

[[nodiscard]] Constraint comparing(Expression left, Comparison comparison, Expression right);
[[nodiscard]] Constraint between(Expression least, Expression value, Expression most);

/// Calls `visit` on each expression that stands directly in it, or in a constraint inside it.
void edit_expressions(Constraint& constraint, const std::function<void(Expression&)>& visit);
/// Calls `visit` on each part, and on all that is inside it.
void edit_parts(Layout& layout, const std::function<void(Part&)>& visit);

/// `x` for `x_1`.
[[nodiscard]] std::string stem_of(std::string_view name);
/// The stems of its values, and the names of its kinds of line.
[[nodiscard]] NameTest names_in(Layout layout);

}  // namespace quod::format
