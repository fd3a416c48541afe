#include <algorithm>

#include "tester/spec/property.hpp"
#include "tester/tree/edits.hpp"

namespace quod::format {

namespace {

class PositionRemover {
 public:
  PositionRemover(const Schema& schema, const Removal& removal, Integer old_size)
      : schema_{&schema}, removal_{removal}, old_size_{old_size} {}

  /// Returns whether the row names a removed position. The counts of its shortened lists are
  /// lowered.
  bool edit_row(const List& list, Table& table, std::size_t row) {
    bool is_orphan = false;
    for (const VariableId id : list.variables) {
      const Place place{&table, row, id, &schema_->variables[id]};
      if (id > removal_.size && place.number() != missing && edit_value(place)) {
        is_orphan = true;
      }
    }
    for (const ListId id : list.lists) {
      const List& inner = schema_->lists[id];
      Table& items = table.lists[inner.column][row];
      const std::size_t before = items.rows;
      if (before == 0 || inner.start <= removal_.size) {
        continue;
      }
      edit_list(inner, items);
      const auto* count = inner.count ? inner.count->as<VariableId>() : nullptr;
      if (count != nullptr && *count != removal_.size &&
          schema_->variables[*count].list == list.path.back()) {
        Integer& value = table.numbers[schema_->variables[*count].column][row];
        value = std::min(value, static_cast<Integer>(items.rows));
      }
    }
    return is_orphan;
  }

 private:
  [[nodiscard]] bool is_length_of(const Variable& text) const {
    return std::ranges::any_of(text.rules, [&](RuleId id) {
      const auto* test = std::get_if<Test>(&schema_->rules[id].condition.what);
      return test != nullptr && test->comparison == Comparison::equal &&
             (mentions(*schema_, test->left, removal_.size) ||
              mentions(*schema_, test->right, removal_.size));
    });
  }

  [[nodiscard]] bool edit_value(const Place& place) const {
    const Variable& variable = *place.variable;
    if (variable.text() != nullptr && is_length_of(variable)) {
      place.text().erase(std::min(removal_.first, place.text().size()), removal_.length);
    }
    if (variable.index_into != removal_.size) {
      return false;
    }
    // The end of a half-open range counts from 0, although it is never 0.
    const Variable& previous = *(&variable - 1);
    const bool counts_from_zero =
        variable.range.least == 0 ||
        (previous.index_into == removal_.size && previous.range.least == 0);
    const Integer beyond =
        place.number() - (counts_from_zero ? 0 : 1) - static_cast<Integer>(removal_.first);
    place.number() -= Interval{0, removal_.length}.nearest(beyond);
    return beyond >= 0 && beyond < static_cast<Integer>(removal_.length);
  }

  void edit_list(const List& list, Table& table) {
    if (std::ranges::any_of(list.properties, [&](const auto& property) {
          return property->remove(*schema_, table, removal_);
        })) {
      return;
    }
    const bool is_counted = list.count && mentions(*schema_, *list.count, removal_.size);
    if (is_counted) {
      // A list such as p_2 ... p_N has nothing for the first position.
      const Integer skipped =
          Interval{0, removal_.first}.nearest(old_size_ - static_cast<Integer>(table.rows));
      table.erase(removal_.first - static_cast<std::size_t>(skipped), removal_.length);
    }
    std::size_t kept = 0;
    for (std::size_t row = 0; row < table.rows; ++row) {
      if (!edit_row(list, table, row) || is_counted ||
          removal_.orphans == Removal::Orphans::redirect) {
        table.swap_rows(kept++, row);
      }
    }
    table.resize(kept);
  }

  const Schema* schema_;
  Removal removal_;
  Integer old_size_;
};

}  // namespace

bool has_positions(const Schema& schema, VariableId id) {
  const Variable& variable = schema.variables[id];
  return variable.is_size || variable.text() != nullptr;
}

void remove_positions(const Schema& schema, const Place& size, const Removal& removal) {
  PositionRemover{schema, removal, size.number()}.edit_row(schema.lists[size.variable->list],
                                                           *size.table, size.row);
  size.number() -= static_cast<Integer>(removal.length);
  if (size.variable->text() != nullptr) {
    size.text().erase(std::min(removal.first, size.text().size()), removal.length);
  }
}

}  // namespace quod::format
