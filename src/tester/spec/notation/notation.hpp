// Reads and prints the notation of docs/input-formats.md, in plain ASCII.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tester/spec/spec.hpp"

namespace quod::format {

using Block = std::vector<SourceLine>;

struct LayoutSource {
  /// The main layout first. Any others are that of a case, or the kinds of query.
  std::vector<Block> blocks{};
  /// Lines from elsewhere that may be the kinds of query.
  Block other_lines{};
};

/// Throws FormatError, whose message starts with the line's number.
[[nodiscard]] Layout parse_layout(const LayoutSource& source);
/// Throws NotUnderstood.
[[nodiscard]] Constraint parse_constraint(std::string_view line, const NameTest& is_name);
/// What `to_text` prints. Throws FormatError.
[[nodiscard]] Spec parse_spec(std::string_view text);

[[nodiscard]] std::string to_text(const Layout& layout);
[[nodiscard]] std::string to_text(const Constraint& constraint);
[[nodiscard]] std::string to_text(const Spec& spec);

/// A property by its form's pattern, such as `$names is distinct`. Throws std::out_of_range.
[[nodiscard]] Constraint property(std::string_view pattern, PropertyUse slots);

// The rest is for this folder.

/// A chain with dots, or between two items of a list, as the property that it states.
[[nodiscard]] Constraint plain_form_of(Chain chain);

[[noreturn]] void refuse_line(const SourceLine& line, std::string_view cause);

}  // namespace quod::format
