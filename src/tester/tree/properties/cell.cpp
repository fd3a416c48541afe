// `S_{1,1} is a character of "."`: one character of a string, or one cell of a grid. With
// `i` or `j` for a subscript it is a row, a column or the diagonal.
#include <algorithm>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

class FixedCell final : public Property {
 public:
  /// An empty index is any. Two of them are the same one.
  using Indices = std::vector<std::optional<Term>>;

  FixedCell(Indices indices, std::string characters)
      : indices_{std::move(indices)}, characters_{std::move(characters)} {}

  [[nodiscard]] std::string fault(const Subject& subject) const override {
    for (const char* cell : cells_in(subject)) {
      if (characters_.find(*cell) == std::string::npos) {
        return concat("it has ", in_quotes({cell, 1}), " there");
      }
    }
    return "";
  }

  void repair(Workshop& workshop) const override {
    for (char* cell : cells_in(workshop)) {
      if (characters_.find(*cell) == std::string::npos) {
        *cell = workshop.random().pick(characters_);
      }
    }
  }

 private:
  [[nodiscard]] std::vector<char*> cells_in(const Subject& subject) const {
    const std::vector<Place> rows = subject.places(variables[0]);
    const Integer first = list ? subject.schema().lists[*list].first : 1;
    const auto picks = [&](const std::optional<Term>& index) {
      const Integer at = index ? subject.evaluate(*index) - first : 0;
      return Interval{at, index ? at : largest};
    };
    const Interval wanted_rows = indices_.size() == 2 ? picks(indices_[0]) : Interval{0, 0};
    const bool is_diagonal = indices_.size() == 2 && !indices_[0] && !indices_[1];
    std::vector<char*> cells;
    for (Integer row = 0; row < std::ssize(rows); ++row) {
      if (!wanted_rows.contains(row)) {
        continue;
      }
      std::string& text = rows[static_cast<std::size_t>(row)].text();
      Interval columns = is_diagonal ? Interval{row, row} : picks(indices_.back());
      columns.intersect({0, std::ssize(text) - 1});
      for (Integer column = columns.least; column <= columns.most; ++column) {
        cells.push_back(&text[static_cast<std::size_t>(column)]);
      }
    }
    return cells;
  }

  Indices indices_;
  std::string characters_;
};

bool is_any_index(const Expression& subscript, const Schema& schema) {
  return (subscript == named("i") || subscript == named("j")) &&
         std::ranges::count(schema.variables, subscript.name, &Variable::name) == 0;
}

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
    FixedCell::Indices indices;
    indices.reserve(subscripts.size());
    for (const Expression& subscript : subscripts) {
      if (is_any_index(subscript, binder.schema())) {
        indices.emplace_back();
      } else {
        indices.emplace_back(binder.term_before(subscript, id));
      }
    }
    if (!indices.front() && !indices.back() && subscripts.front() != subscripts.back()) {
      throw NotUnderstood{"for every cell, say what the grid consists of"};
    }
    binder.add(std::make_shared<FixedCell>(std::move(indices), std::move(characters)), {id},
               Extent::grid);
  }
}

const PropertyForms cell_forms{{"$names is [not] a character of $text", bind_cell}};

}  // namespace

}  // namespace quod::format
