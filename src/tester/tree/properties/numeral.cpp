// `S has no leading zero`, for a number that is too long to be one.
#include <algorithm>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

class Numeral final : public Property {
 public:
  [[nodiscard]] std::string fault(const Subject& subject) const override {
    return subject.places(variables[0]).front().text().starts_with('0') ? "it starts with 0" : "";
  }

  void repair(Workshop& workshop) const override {
    const Place place = workshop.places(variables[0]).front();
    std::string digits = place.variable->text()->alphabet;
    std::erase(digits, '0');
    if (!digits.empty()) {
      place.text().front() = digits.front();
    }
  }
};

void bind_numeral(const PropertyUse& use, PropertyBinder& binder) {
  for (const VariableId id : binder.strings(use)) {
    binder.add(std::make_shared<Numeral>(), {id}, Extent::value);
  }
}

const PropertyForms numeral_forms{{"$names has no leading zero", bind_numeral}};

}  // namespace

}  // namespace quod::format
