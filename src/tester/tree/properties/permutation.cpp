// `P is a permutation of 1..N`.
#include <algorithm>
#include <numeric>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

class Permutation final : public Property {
 public:
  [[nodiscard]] std::string fault(const Subject& subject) const override {
    const std::vector<Integer> values = subject.values(variables[0]);
    std::vector<std::size_t> item_with(values.size());
    const Integer least = values.empty() ? 0 : std::ranges::min(values);
    for (std::size_t item = 0; item < values.size(); ++item) {
      if (values[item] - least >= static_cast<Integer>(values.size())) {
        return "a value is missing";
      }
      const std::size_t twin =
          std::exchange(item_with[static_cast<std::size_t>(values[item] - least)], item + 1);
      if (twin > 0) {
        return concat("items ", twin, " and ", item + 1, " are equal");
      }
    }
    return "";
  }

  /// Each value becomes its rank.
  void repair(Workshop& workshop) const override {
    std::vector<Place> places = workshop.places(variables[0]);
    workshop.random().shuffle(places);
    std::ranges::stable_sort(places, {}, [](const Place& place) { return place.number(); });
    Integer next = workshop.range_of(variables[0]).least;
    for (const Place& place : places) {
      place.number() = next++;
    }
  }

  bool make(Workshop& workshop) const override {
    std::vector<Integer>& values = workshop.column(variables[0]);
    std::iota(values.begin(), values.end(), workshop.range_of(variables[0]).least);
    if (workshop.shape() == Shape::reversed) {
      std::ranges::reverse(values);
    } else if (workshop.shape() != Shape::sorted) {
      workshop.random().shuffle(values);
    }
    return true;
  }
};

void bind_permutation(const PropertyUse& use, PropertyBinder& binder) {
  for (const std::vector<VariableId>& place : binder.numbers(use, 1)) {
    binder.add(std::make_shared<Permutation>(), place, Extent::row);
  }
  binder.require(between(use.numbers[0], use.names[0], use.numbers[1]));
}

const PropertyForms permutation_forms{
    {"$names is a permutation of $number .. $number", bind_permutation}};

}  // namespace

}  // namespace quod::format
