// `A is distinct`; `(x, y) is distinct`; `{u, v} is distinct`, for pairs without an order;
// `A is distinct in each row`; `A is distinct except 0`.
#include <algorithm>
#include <numeric>
#include <set>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

class Distinct final : public Property {
 public:
  Distinct(bool is_unordered, std::optional<Term> exception)
      : is_unordered_{is_unordered}, exception_{std::move(exception)} {}

  [[nodiscard]] std::string fault(const Subject& subject) const override {
    if (variables.size() == 1 && subject.schema().variables[variables[0]].text() == nullptr) {
      std::vector<Integer> values = subject.values(variables[0]);
      std::ranges::sort(values);
      if (std::ranges::adjacent_find(values) == values.end()) {
        return "";
      }
    }
    std::vector<std::pair<Key, std::size_t>> keys;
    std::size_t count = 0;
    for (const Place& item : subject.places(variables[0])) {
      ++count;
      if (!is_excepted(subject, item)) {
        keys.emplace_back(key_of(subject.schema(), item), count);
      }
    }
    std::ranges::sort(keys);
    const auto twin = std::ranges::adjacent_find(keys, {}, &std::pair<Key, std::size_t>::first);
    return twin == keys.end()
               ? ""
               : concat("items ", twin[0].second, " and ", twin[1].second, " are equal");
  }

  void repair(Workshop& workshop) const override {
    const std::vector<Place> items = workshop.places(variables[0]);
    std::set<Key> used;
    std::vector<Place> twins;
    for (const Place& item : items) {
      if (!is_excepted(workshop, item) && !used.insert(key_of(workshop.schema(), item)).second) {
        twins.push_back(item);
      }
    }
    std::vector<Key> spare = all_keys(workshop, items.size());
    std::erase_if(spare, [&](const Key& key) { return used.contains(key); });
    for (const Place& item : twins) {
      if (!spare.empty()) {
        assign(workshop.schema(), item, spare.back());
        spare.pop_back();
      } else if (exception_) {
        item.number() = workshop.evaluate(*exception_);
      } else if (!choose_again(workshop, item, used)) {
        return;
      }
    }
  }

  bool make(Workshop& workshop) const override {
    const std::size_t count = workshop.table().rows;
    if (exception_ || variables.size() > 1 ||
        workshop.schema().variables[variables[0]].text() != nullptr ||
        !workshop.schema().variables[variables[0]].is_steady) {
      return false;
    }
    std::vector<Integer> values =
        rising_values(workshop, variables[0], workshop.range_of(variables[0]), count, 1);
    if (values.empty()) {
      return false;
    }
    if (workshop.shape() == Shape::reversed) {
      std::ranges::reverse(values);
    } else if (workshop.shape() != Shape::sorted) {
      workshop.random().shuffle(values);
    }
    workshop.column(variables[0]) = std::move(values);
    return true;
  }

  [[nodiscard]] std::vector<Test> implied(const Schema& schema) const override {
    Term choices{Integer{1}};
    for (const VariableId id : variables) {
      if (exception_ || schema.variables[id].text() != nullptr) {
        return {};
      }
      choices = combined(Expression::Kind::multiply, std::move(choices), choices_for(schema, id));
    }
    return limit_on_length(schema, *this, Comparison::at_most,
                           is_tied_pair(schema) ? choices_of_pair(schema) : std::move(choices));
  }

 private:
  [[nodiscard]] bool is_excepted(const Subject& subject, const Place& item) const {
    return exception_ && item.number() == subject.evaluate(*exception_);
  }

  [[nodiscard]] Comparison order_in_pair(const Schema& schema) const {
    return variables.size() == 2 ? order_between(schema, variables[0], variables[1])
                                 : Comparison::equal;
  }

  /// Whether it is about two values that are not free of each other, as the ends of an edge.
  [[nodiscard]] bool is_tied_pair(const Schema& schema) const {
    return variables.size() == 2 && (is_unordered_ || order_in_pair(schema) != Comparison::equal);
  }

  [[nodiscard]] Term choices_of_pair(const Schema& schema) const {
    using Kind = Expression::Kind;
    const Comparison order = order_in_pair(schema);
    const Term values = choices_for(schema, variables[0], variables[1]);
    const Term others = combined(Kind::add, values, {Integer{compares(0, order, 0) ? 1 : -1}});
    const bool counts_both_ways = order == Comparison::unequal && !is_unordered_;
    return combined(Kind::divide, combined(Kind::multiply, values, others),
                    {Integer{counts_both_ways ? 1 : 2}});
  }

  /// An item's numbers, and its strings with a space after each.
  using Key = std::pair<std::vector<Integer>, std::string>;

  static Place beside(const Schema& schema, const Place& item, VariableId id) {
    return {item.table, item.row, id, &schema.variables[id]};
  }

  [[nodiscard]] Key key_of(const Schema& schema, const Place& item) const {
    Key key;
    for (const VariableId id : variables) {
      const Place place = beside(schema, item, id);
      key.first.push_back(place.number());
      if (place.variable->text() != nullptr) {
        append(key.second, place.text(), ' ');
      }
    }
    if (is_unordered_) {
      std::ranges::sort(key.first);
    }
    return key;
  }

  void assign(const Schema& schema, const Place& item, const Key& key) const {
    for (std::size_t index = 0; index < variables.size(); ++index) {
      beside(schema, item, variables[index]).number() = key.first[index];
    }
  }

  /// In random order, where most of them are needed and drawing again would take too long; else
  /// none.
  [[nodiscard]] std::vector<Key> all_keys(const Workshop& workshop, std::size_t needed) const {
    const Comparison order = order_in_pair(workshop.schema());
    Integer count = 1;
    for (const VariableId id : variables) {
      const Variable& variable = workshop.schema().variables[id];
      const bool is_free = variable.is_steady && variable.checks.empty();
      if (variable.text() != nullptr || (!is_free && order == Comparison::equal) ||
          (is_unordered_ && variables.size() > 2)) {
        return {};
      }
      count = times(count, workshop.range_of(id).size());
    }
    if (count <= 0 || count > 8 * static_cast<Integer>(needed)) {
      return {};
    }
    std::vector<Key> keys(static_cast<std::size_t>(count));
    Integer stride = 1;
    for (const VariableId id : variables) {
      const Interval range = workshop.range_of(id);
      for (std::size_t code = 0; code < keys.size(); ++code) {
        keys[code].first.push_back(range.least +
                                   (static_cast<Integer>(code) / stride % range.size()));
      }
      stride *= range.size();
    }
    if (is_tied_pair(workshop.schema())) {
      std::erase_if(keys, [&](const Key& key) {
        return (is_unordered_ && key.first[0] > key.first[1]) ||
               (order != Comparison::equal && !compares(key.first[0], order, key.first[1]));
      });
    }
    workshop.random().shuffle(keys);
    return keys;
  }

  bool choose_again(Workshop& workshop, const Place& item, std::set<Key>& used) const {
    constexpr int most_tries = 400;
    const bool is_own_row = item.table == &workshop.table();
    for (int tries = 1; tries <= most_tries; ++tries) {
      for (const VariableId id : variables) {
        const Place place = beside(workshop.schema(), item, id);
        if (is_own_row) {
          place.number() = missing;
        } else if (place.variable->text() == nullptr) {
          place.number() = workshop.draw(id, workshop.range_of(id), tries);
        } else if (!place.text().empty() && !place.variable->text()->alphabet.empty()) {
          place.text()[workshop.random().below(place.text().size())] =
              workshop.random().pick(place.variable->text()->alphabet);
        }
      }
      if (is_own_row && !workshop.repair_row(item.row, tries)) {
        return false;
      }
      if (used.insert(key_of(workshop.schema(), item)).second) {
        return true;
      }
    }
    return false;
  }

  bool is_unordered_;
  /// A value that any number of items may have.
  std::optional<Term> exception_;
};

template <Extent extent>
void bind_distinct(const PropertyUse& use, PropertyBinder& binder) {
  std::vector<std::vector<VariableId>> places =
      use.numbers.empty() ? binder.places_of(use.names) : binder.numbers(use, 1);
  // A single `c_0` may stand beside the list `c`.
  std::erase_if(places, [&](const auto& place) { return binder.schema().is_single(place[0]); });
  if (places.empty()) {
    throw NotUnderstood{concat(use.names.front().name, " is no list")};
  }
  for (const std::vector<VariableId>& place : places) {
    std::optional<Term> exception;
    if (!use.numbers.empty()) {
      exception = binder.term_before(use.numbers[0], place[0]);
    }
    binder.add(std::make_shared<Distinct>(use.is_unordered, std::move(exception)), place, extent);
  }
}

const PropertyForms distinct_forms{
    {"$names is distinct", bind_distinct<Extent::grid>},
    {"$names is distinct in each row", bind_distinct<Extent::row>},
    {"$names is distinct except $number", bind_distinct<Extent::grid>}};

}  // namespace

}  // namespace quod::format
