// `A is symmetric`, for a matrix or a grid of characters.
#include <algorithm>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

class Symmetric final : public Property {
 public:
  [[nodiscard]] std::string fault(const Subject& subject) const override {
    const std::vector<Place> places = subject.places(variables[0]);
    const std::size_t side = subject.table().rows;
    if (!is_square(places, side)) {
      return "it is not square";
    }
    for (std::size_t row = 0; row < side; ++row) {
      for (std::size_t column = 0; column < side; ++column) {
        if (cell(places, side, row, column) != cell(places, side, column, row)) {
          return concat("row ", row + 1, " differs from column ", row + 1);
        }
      }
    }
    return "";
  }

  void repair(Workshop& workshop) const override {
    const std::vector<Place> places = workshop.places(variables[0]);
    const std::size_t side = is_square(places, workshop.table().rows) ? workshop.table().rows : 0;
    for (std::size_t row = 0; row < side; ++row) {
      for (std::size_t column = 0; column < row; ++column) {
        if (places[0].variable->text() != nullptr) {
          places[row].text()[column] = places[column].text()[row];
        } else {
          places[(row * side) + column].number() = cell(places, side, column, row);
        }
      }
    }
  }

 private:
  static bool is_square(const std::vector<Place>& places, std::size_t side) {
    if (places.empty() || places[0].variable->text() == nullptr) {
      return places.size() == side * side;
    }
    return places.size() == side &&
           std::ranges::all_of(places, [&](const Place& row) { return row.text().size() == side; });
  }

  static Integer cell(const std::vector<Place>& places, std::size_t side, std::size_t row,
                      std::size_t column) {
    if (places[0].variable->text() != nullptr) {
      return static_cast<unsigned char>(places[row].text()[column]);
    }
    return places[(row * side) + column].number();
  }
};

void bind_symmetric(const PropertyUse& use, PropertyBinder& binder) {
  for (const std::vector<VariableId>& place : binder.places_of(use.names)) {
    const auto property = std::make_shared<Symmetric>();
    binder.add(property, place, Extent::grid);
    const Variable& variable = binder.schema().variables[place[0]];
    if (place.size() > 1 || !property->list ||
        (property->list == variable.list) != (variable.text() != nullptr)) {
      throw NotUnderstood{concat(variable.name, " is no matrix")};
    }
  }
}

const PropertyForms symmetric_forms{{"$names is symmetric", bind_symmetric}};

}  // namespace

}  // namespace quod::format
