#include "tester/tree/walk.hpp"

#include <algorithm>

namespace quod::format {

Walk::Walk(const Schema& schema)
    : Knowledge{schema}, totals_(schema.aggregates.size()), is_counted_(schema.aggregates.size()) {}

void Walk::enter(ListId list, Table& table, Integer count) {
  frames_.push_back({.list = list, .table = &table, .count = count});
  for (const Aggregate& aggregate : schema().aggregates) {
    if (aggregate.lists.front() == list) {
      totals_[static_cast<std::size_t>(&aggregate - schema().aggregates.data())] =
          identity_of(aggregate.fold);
    }
  }
  go_to_row(0);
}

void Walk::go_to_row(std::size_t row) {
  frames_.back().row = row;
  end_ = schema().lists[frames_.back().list].start;
  for (std::size_t index = 0; index < is_counted_.size(); ++index) {
    if (schema().aggregates[static_cast<AggregateId>(index)].lists.back() == frames_.back().list) {
      is_counted_[index] = false;
    }
  }
}

void Walk::leave() {
  end_ = schema().lists[frames_.back().list].end;
  frames_.pop_back();
}

void Walk::add_to_totals(VariableId id) {
  for (const AggregateId which : schema().variables[id].aggregates) {
    const Aggregate& aggregate = schema().aggregates[which];
    const auto index = static_cast<std::size_t>(which);
    if (const Interval item = evaluate(aggregate.item); item.is_point()) {
      totals_[index] = interval_of(aggregate.fold, {totals_[index], totals_[index]}, item).least;
    }
    is_counted_[index] = true;
  }
}

Interval Walk::plain_bounds(VariableId id) const {
  Interval bounds;
  for (const RuleId which : schema().variables[id].rules) {
    if (const Rule& rule = schema().rules[which]; rule.is_plain_bound && rule.owner == id) {
      bounds.intersect(bounds_from(std::get<Test>(rule.condition.what), id));
    }
  }
  return bounds;
}

const Rule* Walk::first_broken(const std::vector<RuleId>& rules) const {
  for (const RuleId id : rules) {
    if (!may_hold(schema().rules[id].condition)) {
      return &schema().rules[id];
    }
  }
  return nullptr;
}

const Walk::Frame* Walk::frame_of(ListId list) const {
  const std::size_t depth = schema().lists[list].depth();
  return depth < frames_.size() && frames_[depth].list == list ? &frames_[depth] : nullptr;
}

Interval Walk::value_of(VariableId id) const {
  const Variable& variable = schema().variables[id];
  const Frame* frame = id < end_ ? frame_of(variable.list) : nullptr;
  if (frame == nullptr) {
    return variable.range;
  }
  const Integer value = frame->table->numbers[variable.column][frame->row];
  return value == missing ? Interval{} : Interval{value, value};
}

Interval Walk::value_of(const Element& element) const {
  const Variable& variable = schema().variables[element.variable];
  const std::vector<ListId>& path = schema().lists[variable.list].path;
  std::size_t depth = path.size() - element.indices.size();
  const Frame* outer = frame_of(path[depth - 1]);
  if (outer == nullptr) {
    return {};
  }
  const Table* table = outer->table;
  std::size_t row = outer->row;
  bool is_past = false;
  for (const Term& term : element.indices) {
    const List& list = schema().lists[path[depth]];
    const Frame* open = is_past ? nullptr : frame_of(path[depth]);
    const Interval index = evaluate(term);
    table = &table->lists[list.column][row];
    if (!index.is_point() || index.least < list.first ||
        index.least - list.first >= static_cast<Integer>(table->rows)) {
      return {};
    }
    row = static_cast<std::size_t>(index.least - list.first);
    if (open != nullptr && row > open->row) {
      return {};
    }
    is_past = is_past || (open != nullptr && row < open->row);
    ++depth;
  }
  const Integer value = table->numbers[variable.column][row];
  return value != missing && (is_past || element.variable < end_) ? Interval{value, value}
                                                                  : Interval{};
}

Interval Walk::index_in(ListId list) const {
  const Frame* frame = frame_of(list);
  if (frame == nullptr) {
    return Knowledge::index_in(list);
  }
  const Integer index = schema().lists[list].first + static_cast<Integer>(frame->row);
  return {index, index};
}

const std::string* Walk::text_of(VariableId id) const {
  const Variable& variable = schema().variables[id];
  const Frame* frame = id < end_ ? frame_of(variable.list) : nullptr;
  if (frame == nullptr || frame->table->numbers[variable.column][frame->row] == missing) {
    return nullptr;
  }
  return &frame->table->texts[variable.text()->column][frame->row];
}

Knowledge::Progress Walk::progress_of(AggregateId id) const {
  const Aggregate& aggregate = schema().aggregates[id];
  const auto index = static_cast<std::size_t>(id);
  // From the inside: the items that are left, and those that one more item of a list has.
  Interval left{0, 0};
  Interval in_one{1, 1};
  bool has_started = end_ > aggregate.owner;
  for (auto list = aggregate.lists.rbegin(); list != aggregate.lists.rend(); ++list) {
    const List& facts = schema().lists[*list];
    if (const Frame* frame = frame_of(*list)) {
      const Integer more = plus(frame->count, -static_cast<Integer>(frame->row) - 1);
      const Interval further =
          interval_of(Expression::Kind::multiply, in_one, {more == unbounded ? 0 : more, more});
      left = interval_of(Expression::Kind::add, left, further);
      has_started = true;
    } else if (end_ <= aggregate.owner) {
      left = interval_of(Expression::Kind::multiply, in_one,
                         facts.count ? evaluate(*facts.count) : facts.count_range);
    }
    in_one = interval_of(Expression::Kind::multiply, in_one, facts.count_range);
  }
  const Integer total = has_started ? totals_[index] : identity_of(aggregate.fold);
  return {.others = interval_of(aggregate.fold, {total, total}, fold_of_many(aggregate, left)),
          .has_item_in_hand = frame_of(aggregate.lists.back()) != nullptr && !is_counted_[index]};
}

void Subject::add_places(VariableId id, std::size_t depth, Table& table,
                         std::vector<Place>& places) const {
  const Variable& variable = schema().variables[id];
  const std::vector<ListId>& path = schema().lists[variable.list].path;
  const std::optional<std::size_t> only = path[depth] == list_ ? row_ : std::nullopt;
  for (std::size_t row = only.value_or(0); row < (only ? *only + 1 : table.rows); ++row) {
    if (depth + 1 < path.size()) {
      add_places(id, depth + 1, table.lists[schema().lists[path[depth + 1]].column][row], places);
    } else if (table.numbers[variable.column][row] != missing) {
      places.push_back({&table, row, id, &variable});
    }
  }
}

std::vector<Place> Subject::places(VariableId id) const {
  std::vector<Place> found;
  add_places(id, schema().lists[list_].depth(), *table_, found);
  return found;
}

std::vector<Place> Subject::places_so_far(VariableId id) const {
  const std::vector<ListId>& path = schema().list_of(id).path;
  if (std::ranges::count(path, list_) > 0) {
    return places(id);
  }
  const auto around = std::find_if(
      walk_->frames().rbegin(), walk_->frames().rend(),
      [&](const Walk::Frame& frame) { return std::ranges::count(path, frame.list) > 0; });
  return Subject{*walk_, around->list, *around->table, around->row}.places(id);
}

std::vector<Integer> Subject::values(VariableId id) const {
  std::vector<Integer> found;
  if (!row_ && schema().variables[id].list == list_) {
    found = column(id);
    std::erase(found, missing);
    return found;
  }
  for (const Place& place : places(id)) {
    found.push_back(place.number());
  }
  return found;
}

}  // namespace quod::format
