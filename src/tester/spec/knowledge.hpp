// Interval arithmetic over what is known part of the way through an input.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tester/spec/schema.hpp"

namespace quod::format {

/// Intervals that lie apart, in order.
using ValueSet = std::vector<Interval>;

void intersect(ValueSet& values, const ValueSet& other);
/// The set must not be empty.
[[nodiscard]] Integer nearest_in(const ValueSet& values, Integer wish);

/// By itself it knows only the schema's ranges. What has no value, such as an item past the end of
/// its list, may be anything, and so breaks no rule.
class Knowledge {
 public:
  /// The schema must outlive it.
  explicit Knowledge(const Schema& schema) : schema_{&schema} {}
  Knowledge(const Knowledge&) = delete;
  Knowledge& operator=(const Knowledge&) = delete;
  virtual ~Knowledge() = default;

  [[nodiscard]] const Schema& schema() const { return *schema_; }
  [[nodiscard]] Interval evaluate(const Term& term) const;
  /// False only if it is sure to be false.
  [[nodiscard]] bool may_hold(const Condition& condition) const;
  /// The values of a variable that is not known yet with which it may hold.
  [[nodiscard]] ValueSet allowed_by(const Condition& condition, VariableId id) const;
  /// The same for a test, but for the one value that `!=` takes out.
  [[nodiscard]] Interval bounds_from(const Test& test, VariableId id) const;

 protected:
  struct Progress {
    /// The fold of all items but the one in hand.
    Interval others;
    bool has_item_in_hand = false;
  };

  [[nodiscard]] virtual Interval value_of(VariableId id) const {
    return schema_->variables[id].range;
  }
  [[nodiscard]] virtual Interval value_of(const Element& /*element*/) const { return {}; }
  [[nodiscard]] virtual Interval index_in(ListId list) const;
  [[nodiscard]] virtual const std::string* text_of(VariableId /*id*/) const { return nullptr; }
  [[nodiscard]] virtual Progress progress_of(AggregateId id) const;

  /// The fold of that many items that are still to come.
  [[nodiscard]] static Interval fold_of_many(const Aggregate& aggregate, Interval count);

 private:
  void narrow(const Term& term, Interval target, VariableId id, Interval& result) const;

  const Schema* schema_;
};

[[nodiscard]] Interval interval_of(Expression::Kind kind, Interval left, Interval right);
/// The fold of no items.
[[nodiscard]] Integer identity_of(Expression::Kind fold);

}  // namespace quod::format
