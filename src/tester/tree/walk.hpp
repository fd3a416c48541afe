// What is known part of the way through an input, as it is read or repaired.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tester/spec/knowledge.hpp"
#include "tester/tree/tree.hpp"

namespace quod::format {

class Walk final : public Knowledge {
 public:
  struct Frame {
    ListId list{};
    Table* table = nullptr;
    std::size_t row = 0;
    /// Unbounded for a list whose end has not been read yet.
    Integer count = 0;
  };

  /// The fold of each aggregate's items so far.
  using Totals = std::vector<Integer>;

  explicit Walk(const Schema& schema);

  void enter(ListId list, Table& table, Integer count);
  void go_to_row(std::size_t row);
  void leave();
  [[nodiscard]] const std::vector<Frame>& frames() const { return frames_; }
  /// Of a variable of the innermost list.
  [[nodiscard]] Place place_of(VariableId id) const {
    return {frames_.back().table, frames_.back().row, id, &schema().variables[id]};
  }

  /// From now on the variables before this one have their values, and the others have none.
  void know_up_to(VariableId end) { end_ = end; }
  /// Adds the terms that end with the variable's value to their aggregates.
  void add_to_totals(VariableId id);
  [[nodiscard]] const Totals& totals() const { return totals_; }
  void restore(const Totals& totals) { totals_ = totals; }

  /// What the variable's plain bounds allow.
  [[nodiscard]] Interval plain_bounds(VariableId id) const;
  /// The first of those rules that is sure to be broken.
  [[nodiscard]] const Rule* first_broken(const std::vector<RuleId>& rules) const;

 private:
  [[nodiscard]] const Frame* frame_of(ListId list) const;
  [[nodiscard]] Interval value_of(VariableId id) const override;
  [[nodiscard]] Interval value_of(const Element& element) const override;
  [[nodiscard]] Interval index_in(ListId list) const override;
  [[nodiscard]] const std::string* text_of(VariableId id) const override;
  [[nodiscard]] Progress progress_of(AggregateId id) const override;

  std::vector<Frame> frames_;
  VariableId end_{};
  Totals totals_;
  /// For each aggregate, whether the item in hand is in its total.
  std::vector<bool> is_counted_;
};

/// The values that a property is about: those of a list, or a single one.
class Subject {
 public:
  /// With a row, only that one of the table.
  Subject(const Walk& walk, ListId list, Table& table, std::optional<std::size_t> row = {})
      : walk_{&walk}, list_{list}, table_{&table}, row_{row} {}

  [[nodiscard]] const Schema& schema() const { return walk_->schema(); }
  [[nodiscard]] Table& table() const { return *table_; }
  [[nodiscard]] Integer evaluate(const Term& term) const { return walk_->evaluate(term).least; }

  /// Both leave out what is missing.
  [[nodiscard]] std::vector<Place> places(VariableId id) const;
  [[nodiscard]] std::vector<Integer> values(VariableId id) const;
  /// Also of a variable of an earlier line, in the same case.
  [[nodiscard]] std::vector<Place> places_so_far(VariableId id) const;
  /// Of a variable that is directly in the list.
  [[nodiscard]] std::vector<Integer>& column(VariableId id) const {
    return table_->numbers[schema().variables[id].column];
  }

 private:
  void add_places(VariableId id, std::size_t depth, Table& table, std::vector<Place>& places) const;

  const Walk* walk_;
  ListId list_;
  Table* table_;
  std::optional<std::size_t> row_;
};

}  // namespace quod::format
