// From the names of a constraint to the variables of one place in the layout.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tester/spec/schema.hpp"

namespace quod::format {

/// Where the layout has both `a_i` and `a`, each gets its own constraints only if both are used.
using Spellings = std::set<std::pair<std::string, bool>>;

/// The variables that a name, perhaps with subscripts, can mean.
[[nodiscard]] std::vector<VariableId> variables_named(const Schema& schema,
                                                      const Spellings& spellings,
                                                      const Expression& name);

/// A name has no value at the site. Another site may do.
struct NotAtSite {};

/// Binds at the place of one variable, or just before it. Throws NotAtSite or NotUnderstood.
class SiteBinder {
 public:
  struct Site {
    /// Variables from this one on have no value yet.
    VariableId end{};
    ListId list{};
    std::size_t scope = 0;
    /// The variable that the site is at, if it is at one.
    std::optional<VariableId> owner{};
  };

  /// The schema gains the aggregates that are bound.
  SiteBinder(Schema& schema, const Spellings& spellings, Site site)
      : schema_{&schema}, spellings_{&spellings}, site_{site} {}

  [[nodiscard]] static Site site_of(const Schema& schema, VariableId id);

  /// That spelling of the owner's name is the item in hand. Its subscripts give the letters their
  /// meaning, or pick the items that the constraint is about.
  void anchor(const Expression& name);
  /// With the anchor's choice of items.
  [[nodiscard]] Condition rule(const Constraint& constraint);
  [[nodiscard]] Condition condition(const Constraint& constraint, bool holds = true);
  [[nodiscard]] Term term(const Expression& expression, Integer scale = 1);

 private:
  [[nodiscard]] bool is_index_letter(const Expression& name) const;
  [[nodiscard]] bool is_visible(VariableId id) const;
  [[nodiscard]] VariableId find(const Expression& name) const;
  [[nodiscard]] std::vector<ListId> subscripted_lists(VariableId id, std::size_t count) const;
  [[nodiscard]] Integer scale_of(const Expression& left, const Expression& right) const;
  Condition compare(const Expression& left, Comparison comparison, const Expression& right);
  std::optional<Test> mark_test(const Expression& left, Comparison comparison,
                                const Expression& right);
  Condition word_test(const Expression& name, Comparison comparison, const std::string& word);
  Condition chain(const Chain& chain, bool holds);
  Term letter(const Expression& name) const;
  Term value(const Expression& name, Integer scale, bool is_length);
  Term place(const Expression& name, VariableId id);
  Term aggregate(const Expression& expression, Integer scale);

  Schema* schema_;
  const Spellings* spellings_;
  Site site_;
  std::optional<Expression> anchor_;
  std::map<std::string, Term> letters_;
  std::vector<Test> guards_;
};

}  // namespace quod::format
