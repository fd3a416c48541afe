// Arithmetic as statements write it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "format/integer.hpp"

namespace quod::format {

/// Thrown for a line that is not in the notation. The caller quotes the line.
struct NotUnderstood {};

struct Expression {
  enum class Kind : std::uint8_t {
    number,
    name,  // As written; the operands are its subscripts. Binding makes it one of the next four.
    variable,
    element,  // Of an earlier list, at the index of the innermost loop.
    index,    // Of the loop at depth `slot`.
    sum,      // What the earlier terms of the sum `slot` add up to.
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
  };

  Kind kind = Kind::number;
  Integer number = 0;
  int decimals = 0;
  std::string name{};
  std::size_t slot = 0;
  std::vector<Expression> operands{};

  friend bool operator==(const Expression&, const Expression&) = default;
};

[[nodiscard]] Expression number(Integer value);
[[nodiscard]] Expression operation(Expression::Kind kind, Expression left, Expression right);
/// `left + offset`, with a constant in `left` folded in.
[[nodiscard]] Expression shifted(Expression left, Integer offset);

/// Calls `visit` on it and on all that is inside it, subscripts too.
void for_each_part(const Expression& whole, const std::function<void(const Expression&)>& visit);

enum class Comparison : std::uint8_t { less, at_most, equal, unequal, at_least, greater };

/// `1 <= x, y < N`: a comparison between each two lists of terms. An empty list stands for `...`.
struct Chain {
  std::vector<std::vector<Expression>> terms;
  std::vector<Comparison> comparisons;
};

/// Whether a run of letters is a name of the layout. Others are split: `NM` is N*M, and `Ai` is
/// A_i.
using NameTest = std::function<bool(std::string_view)>;

// Both take plain notation, and throw NotUnderstood.
[[nodiscard]] Expression parse_expression(std::string_view text, const NameTest& is_name);
[[nodiscard]] Chain parse_chain(std::string_view text, const NameTest& is_name);

[[nodiscard]] std::string to_text(const Expression& expression);
[[nodiscard]] std::string to_text(const Chain& chain);

}  // namespace quod::format
