// `S is balanced`, for a string of two brackets, the opening one first.
#include <algorithm>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

class Balanced final : public Property {
 public:
  [[nodiscard]] std::string fault(const Subject& subject) const override {
    const Place place = subject.places(variables[0]).front();
    std::ptrdiff_t depth = 0;
    for (const char bracket : place.text()) {
      depth += bracket == place.variable->text()->alphabet[0] ? 1 : -1;
      if (depth < 0) {
        break;
      }
    }
    return depth == 0 ? "" : "a bracket has no partner";
  }

  /// Keeps each bracket after which the string can still be finished.
  void repair(Workshop& workshop) const override {
    const Place place = workshop.places(variables[0]).front();
    const std::string& brackets = place.variable->text()->alphabet;
    std::string& text = place.text();
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const bool opens = depth == 0 || (depth + 1 < text.size() - at && text[at] == brackets[0]);
      text[at] = brackets[opens ? 0 : 1];
      depth = opens ? depth + 1 : depth - 1;
    }
  }
};

void bind_balanced(const PropertyUse& use, PropertyBinder& binder) {
  for (const VariableId id : binder.strings(use)) {
    if (binder.schema().variables[id].text()->alphabet.size() != 2) {
      throw NotUnderstood{"only a string of two characters can be balanced"};
    }
    binder.add(std::make_shared<Balanced>(), {id}, Extent::value);
  }
  binder.require({IsKind{applied(Expression::Kind::absolute, use.names[0]), NumberKind::even}});
}

const PropertyForms balanced_forms{{"$names is balanced", bind_balanced}};

}  // namespace

}  // namespace quod::format
