// `A is sorted`, and the other orders.
#include <algorithm>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

class Ordered final : public Property {
 public:
  explicit Ordered(Comparison order) : order_{order} {}

  [[nodiscard]] std::string fault(const Subject& subject) const override {
    const std::vector<Integer> values = subject.values(variables[0]);
    const auto place = std::ranges::adjacent_find(
        values, [&](Integer left, Integer right) { return !compares(left, order_, right); });
    return place == values.end() ? ""
                                 : concat("item ", place - values.begin() + 2, " is out of order");
  }

  void repair(Workshop& workshop) const override {
    std::vector<Integer> values = workshop.values(variables[0]);
    std::ranges::sort(values);
    spread_apart(values, workshop.range_of(variables[0]), gap());
    if (is_lower_limit(order_)) {
      std::ranges::reverse(values);
    }
    auto next = values.begin();
    for (const Place& place : workshop.places(variables[0])) {
      place.number() = *next++;
    }
  }

  bool make(Workshop& workshop) const override {
    // Distinct values are easy to sort, but equal neighbours are hard to part.
    const auto is_rival = [&](const auto& other) {
      return other.get() != this && other->variables == variables;
    };
    if (gap() == 0 && std::ranges::any_of(workshop.schema().properties, is_rival)) {
      return false;
    }
    std::vector<Integer> values = rising_values(
        workshop, variables[0], workshop.range_of(variables[0]), workshop.table().rows, gap());
    if (values.empty()) {
      return false;
    }
    if (is_lower_limit(order_)) {
      std::ranges::reverse(values);
    }
    workshop.column(variables[0]) = std::move(values);
    return true;
  }

  [[nodiscard]] std::vector<Test> implied(const Schema& schema) const override {
    if (gap() == 0) {
      return {};
    }
    return limit_on_length(schema, *this, Comparison::at_most, choices_for(schema, variables[0]));
  }

 private:
  [[nodiscard]] Integer gap() const { return compares(0, order_, 0) ? 0 : 1; }

  Comparison order_;
};

template <Comparison order>
void bind_order(const PropertyUse& use, PropertyBinder& binder) {
  for (const std::vector<VariableId>& place : binder.numbers(use, 1)) {
    binder.add(std::make_shared<Ordered>(order), place, Extent::row);
  }
}

const PropertyForms ordered_forms{{"$names is sorted", bind_order<Comparison::at_most>},
                                  {"$names is increasing", bind_order<Comparison::less>},
                                  {"$names is non-increasing", bind_order<Comparison::at_least>},
                                  {"$names is decreasing", bind_order<Comparison::greater>}};

}  // namespace

}  // namespace quod::format
