// `S has distinct characters`; `S has no equal neighbours`.
#include <algorithm>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

class Unrepeated final : public Property {
 public:
  explicit Unrepeated(bool is_anywhere) : is_anywhere_{is_anywhere} {}

  [[nodiscard]] std::string fault(const Subject& subject) const override {
    const std::string& text = subject.places(variables[0]).front().text();
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (barred_at(text, at).find(text[at]) != std::string_view::npos) {
        return concat("character ", at + 1, " repeats an earlier one");
      }
    }
    return "";
  }

  void repair(Workshop& workshop) const override {
    const Place place = workshop.places(variables[0]).front();
    std::string& text = place.text();
    for (std::size_t at = 0; at < text.size(); ++at) {
      const std::string_view barred = barred_at(text, at);
      if (barred.find(text[at]) == std::string_view::npos) {
        continue;
      }
      std::string others = place.variable->text()->alphabet;
      std::erase_if(others, [&](char one) { return barred.find(one) != std::string_view::npos; });
      if (others.empty()) {
        return;
      }
      text[at] = workshop.random().pick(others);
    }
  }

  [[nodiscard]] std::vector<Test> implied(const Schema& schema) const override {
    const std::string& alphabet = schema.variables[variables[0]].text()->alphabet;
    if (!is_anywhere_ || alphabet.empty()) {
      return {};
    }
    return {{{variables[0]}, Comparison::at_most, {static_cast<Integer>(alphabet.size())}}};
  }

 private:
  [[nodiscard]] std::string_view barred_at(std::string_view text, std::size_t at) const {
    return is_anywhere_ || at == 0 ? text.substr(0, at) : text.substr(at - 1, 1);
  }

  bool is_anywhere_;
};

template <bool is_anywhere>
void bind_unrepeated(const PropertyUse& use, PropertyBinder& binder) {
  for (const VariableId id : binder.strings(use)) {
    binder.add(std::make_shared<Unrepeated>(is_anywhere), {id}, Extent::value);
  }
}

const PropertyForms unrepeated_forms{{"$names has distinct characters", bind_unrepeated<true>},
                                     {"$names has no equal neighbours", bind_unrepeated<false>}};

}  // namespace

}  // namespace quod::format
