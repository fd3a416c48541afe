// One line of a layout.
#pragma once

#include <string>

#include "tester/spec/spec.hpp"

namespace quod::format {

/// A line, or several that have been folded into a list.
struct LayoutPiece {
  SourceLine source;
  Layout parts{};
  /// The names, without subscripts. Lines of one list have the same.
  std::string signature{};
  /// The first subscript that it has, which counts the lines of a list; empty if it has none.
  std::string subscript{};
  /// It is the `:` between the first and the last line of a list.
  bool is_gap = false;
};

/// `is_name` tells the names that come before it. Throws FormatError.
[[nodiscard]] LayoutPiece parse_layout_line(const SourceLine& line, const NameTest& is_name);

/// A list whose index runs between two subscripts. Throws NotUnderstood.
[[nodiscard]] Repeat repeat_between(const std::string& first, const std::string& last,
                                    const NameTest& is_name);

}  // namespace quod::format
