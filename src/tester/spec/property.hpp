// What holds of a whole list or string. Each property is one file of tree/properties.
#pragma once

#include <deque>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tester/spec/schema.hpp"

namespace quod::format {

class Subject;
class Workshop;
struct Removal;
struct Table;

class Property {
 public:
  Property() = default;
  Property(const Property&) = delete;
  Property& operator=(const Property&) = delete;
  virtual ~Property() = default;

  /// Why the values lack it; empty if they have it.
  [[nodiscard]] virtual std::string fault(const Subject& subject) const = 0;
  /// Changes values that lack it, as few as it can. Their rules are applied again afterwards.
  virtual void repair(Workshop& workshop) const = 0;
  /// Fills in a list that has no values yet, where that beats repairing random ones. Returns
  /// whether they are sure to have it.
  virtual bool make(Workshop& /*workshop*/) const { return false; }
  /// Takes positions out of its list in its own way, and says whether it has.
  virtual bool remove(const Schema& /*schema*/, Table& /*table*/,
                      const Removal& /*removal*/) const {
    return false;
  }
  /// What it implies about the length of its list, to guide generating.
  [[nodiscard]] virtual std::vector<Test> implied(const Schema& /*schema*/) const { return {}; }

  std::vector<VariableId> variables;
  /// The list at whose end it is checked; none if it is about each value of its variable.
  std::optional<ListId> list;
  /// A size that it speaks of, such as a number of vertices.
  std::optional<Term> size;
  ClauseId clause{};
};

/// What a property's file needs to tie a use of it to the layout. All throw NotUnderstood.
class PropertyBinder {
 public:
  /// What a property covers.
  enum class Extent : std::uint8_t {
    value,
    row,
    /// A whole grid or matrix, but one row where the rows have their own lengths, and never more
    /// than one case. A single value, if there is no list.
    grid,
    /// The same, but all the rows whatever their lengths.
    lines,
  };

  PropertyBinder() = default;
  PropertyBinder(const PropertyBinder&) = delete;
  PropertyBinder& operator=(const PropertyBinder&) = delete;
  virtual ~PropertyBinder() = default;

  [[nodiscard]] virtual const Schema& schema() const = 0;
  /// For each place of the layout that has all the names together, their variables.
  [[nodiscard]] virtual std::vector<std::vector<VariableId>> places_of(
      const std::vector<Expression>& names) const = 0;
  /// In terms of the values that come before that variable.
  [[nodiscard]] virtual Term term_before(const Expression& expression, VariableId variable) = 0;
  /// A further constraint that the use states.
  virtual void require(const Constraint& constraint) = 0;
  virtual void add(std::shared_ptr<Property> property, std::vector<VariableId> variables,
                   Extent extent) = 0;
  /// Those of earlier clauses, for a property that several lines state.
  [[nodiscard]] virtual const std::vector<std::shared_ptr<Property>>& earlier() const = 0;

  /// The same as `places_of`, for that many names of numbers, or of strings.
  [[nodiscard]] std::vector<std::vector<VariableId>> numbers(const PropertyUse& use,
                                                             std::size_t count) const;
  [[nodiscard]] std::vector<VariableId> strings(const PropertyUse& use) const;
};

/// A way to write a property. In its pattern, `$names` is a name or a tuple of names, `$number` an
/// expression, `$word` a word, `$text` a quoted text, and `[some_words]` may be left out.
struct PropertyForm {
  std::string_view pattern;
  void (*bind)(const PropertyUse& use, PropertyBinder& binder);
};

[[nodiscard]] std::deque<PropertyForm>& property_forms();

/// A property's file defines one of these, which adds its forms to the notation.
struct PropertyForms {
  PropertyForms(std::initializer_list<PropertyForm> forms) {
    property_forms().insert(property_forms().end(), forms);
  }
};

}  // namespace quod::format
