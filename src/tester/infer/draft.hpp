// A format in the making, which always fits its examples.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tester/spec/schema.hpp"

namespace quod::format {

/// They have single spaces, and end their last line.
using Examples = std::span<const std::string>;

/// What the examples have for one name.
struct Seen {
  std::vector<std::string> tokens{};
  /// Some token is no number, or is a number only by chance: `0010`.
  bool is_text = false;
  int decimals = 0;
  bool has_fixed_decimals = true;
  /// Of the values in units of the last decimal; 1 to 1 if there is none.
  Interval values{1, 1};
  Interval lengths{1, 1};
  std::string characters{};
};

/// For the name of a value, which may have a label: `x_1`.
[[nodiscard]] Expression expression_for(const std::string& name);

class Draft {
 public:
  /// Empty if the examples do not have the layout. Throws FormatError.
  [[nodiscard]] static std::optional<Draft> of(Spec spec, Examples examples);

  /// Adds a line of the notation, unless it gives the reason why not.
  std::optional<std::string> refusal_of(const std::string& line, const SourceLine& source = {});
  bool add(const std::string& line, const SourceLine& source = {}) {
    return !refusal_of(line, source);
  }
  bool add_first(const std::vector<std::string>& lines, const SourceLine& source = {});
  [[nodiscard]] bool allows(const std::string& line) const { return Draft{*this}.add(line); }

  [[nodiscard]] const Schema& schema() const { return schema_; }
  [[nodiscard]] Examples examples() const { return examples_; }
  [[nodiscard]] const Seen& seen(VariableId id) const { return seen_[id]; }
  /// As a constraint writes it: `a_i`.
  [[nodiscard]] std::string name_of(VariableId id) const;
  /// Those that have a token.
  [[nodiscard]] std::vector<VariableId> values() const;
  /// The single numbers that come before it, but for the number of cases.
  [[nodiscard]] std::vector<std::string> sizes_before(VariableId id) const;

 private:
  Draft() = default;

  Examples examples_;
  Schema schema_;
  ById<VariableId, Seen> seen_;
  NameTest is_name_;
};

}  // namespace quod::format
