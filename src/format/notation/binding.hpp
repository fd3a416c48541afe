// Ties the names in constraints to the places of the layout, and works out each value's range.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "format/model.hpp"

namespace quod::format {

/// Numbers the variables and loops of format.layout, and binds the loops' counts. Throws
/// FormatError.
void bind_layout(Format& format);

/// Adds constraints, in the notation, to a format whose layout is bound.
class Binder {
 public:
  explicit Binder(Format& format) : format_{&format} {}

  [[nodiscard]] const Format& format() const { return *format_; }
  [[nodiscard]] NameTest name_test() const;
  /// The variables that a name, perhaps with subscripts, can mean. Throws NotUnderstood if none.
  [[nodiscard]] std::vector<std::size_t> variables_named(const Expression& name) const;

  /// Says which ways of writing a name the constraints use. Where the layout has both `a_i` and
  /// `a`, each gets its own constraints only if both are used.
  void note_spellings(const Chain& chain);

  /// Throws NotUnderstood, and then has changed nothing.
  void add(const std::string& constraint);

  /// Works out the ranges. A value with no bounds or a contradiction throws FormatError.
  void finish();

 private:
  void add_chain(const Chain& chain);
  /// One relation for each place of the layout where its names come together.
  void add_relation(const Expression& left, Comparison comparison, const Expression& right,
                    bool is_implied = false);
  void add_sum(std::string_view text);
  /// Those of the names that are in the same list as `first`, which the first name means.
  [[nodiscard]] std::vector<std::size_t> variables_beside(
      std::size_t first, const std::vector<Expression>& names) const;
  void add_statement(std::string_view subject, std::string_view predicate);
  void add_token_rule(std::size_t slot, std::string_view predicate);
  void add_property(Property property);
  void add_graph(std::vector<std::size_t> ends, std::string_view predicate);
  void add_implied_counts(const Property& property);
  [[nodiscard]] Expression bound_of(std::size_t slot, bool is_upper) const;

  Format* format_;
  std::set<std::pair<std::string, bool>> spellings_;
};

/// What a relation or a loop's count is bound for.
struct BindingSite {
  /// The variable that it belongs to; for a count, the first one after it.
  std::size_t owner = 0;
  std::vector<std::size_t> loops{};
  std::size_t scope = 0;
};

/// Empty if one of its names has no value at the site. `relation` gains the guards: what subscripts
/// such as the 0 of `a_0` demand. Numbers are multiplied by `scale`. Throws NotUnderstood.
[[nodiscard]] std::optional<Expression> bind_expression(const Binder& binder,
                                                        const Expression& expression,
                                                        const BindingSite& site, Integer scale,
                                                        Relation& relation);

/// Fills in each variable's range and role. Throws FormatError.
void find_ranges(Format& format);

}  // namespace quod::format
