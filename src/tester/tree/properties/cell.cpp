// `S_{1,1} is a character of "."`: one character of a string, or one cell of a grid.
#include <algorithm>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

class FixedCell final : public Property {
 public:
  FixedCell(std::vector<Term> indices, std::string characters)
      : indices_{std::move(indices)}, characters_{std::move(characters)} {}

  [[nodiscard]] std::string fault(const Subject& subject) const override {
    const char* cell = cell_in(subject);
    if (cell == nullptr || characters_.find(*cell) != std::string::npos) {
      return "";
    }
    return concat("it has ", in_quotes({cell, 1}), " there");
  }

  void repair(Workshop& workshop) const override {
    *cell_in(workshop) = workshop.random().pick(characters_);
  }

 private:
  /// Null if there is no such cell.
  [[nodiscard]] char* cell_in(const Subject& subject) const {
    const std::vector<Place> rows = subject.places(variables[0]);
    const Integer first = list ? subject.schema().lists[*list].first : 1;
    const Integer row = indices_.size() == 2 ? subject.evaluate(indices_[0]) - first : 0;
    const Integer column = subject.evaluate(indices_.back()) - first;
    if (row < 0 || row >= std::ssize(rows) || column < 0 ||
        column >= std::ssize(rows[static_cast<std::size_t>(row)].text())) {
      return nullptr;
    }
    return &rows[static_cast<std::size_t>(row)].text()[static_cast<std::size_t>(column)];
  }

  std::vector<Term> indices_;
  std::string characters_;
};

void bind_cell(const PropertyUse& use, PropertyBinder& binder) {
  const std::vector<Expression>& subscripts = use.names[0].operands;
  for (const VariableId id : binder.strings(use)) {
    std::string characters = binder.schema().variables[id].text()->alphabet;
    std::erase_if(characters, [&](char letter) {
      return (use.words[1].find(letter) == std::string::npos) == use.words[0].empty();
    });
    if (characters.empty() || subscripts.size() != (binder.schema().is_single(id) ? 1U : 2U)) {
      throw NotUnderstood{concat(to_text(use.names[0]), " is no such character")};
    }
    std::vector<Term> indices;
    indices.reserve(subscripts.size());
    for (const Expression& subscript : subscripts) {
      indices.push_back(binder.term_before(subscript, id));
    }
    binder.add(std::make_shared<FixedCell>(std::move(indices), std::move(characters)), {id},
               Extent::grid);
  }
}

const PropertyForms cell_forms{{"$names is [not] a character of $text", bind_cell}};

}  // namespace

}  // namespace quod::format
