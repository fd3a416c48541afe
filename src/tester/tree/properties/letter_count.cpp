// `S contains exactly K "a"`, `at least` or `at most`, for a string or a whole grid, or
// `in each row` of it.
#include <algorithm>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

class LetterCount final : public Property {
 public:
  LetterCount(char letter, Comparison comparison, Term count)
      : letter_{letter}, comparison_{comparison}, count_{std::move(count)} {}

  [[nodiscard]] std::string fault(const Subject& subject) const override {
    const Integer found = count_in(subject);
    return compares(found, comparison_, subject.evaluate(count_))
               ? ""
               : concat("it has ", spelled(found));
  }

  void repair(Workshop& workshop) const override {
    const Integer excess = count_in(workshop) - workshop.evaluate(count_);
    const std::string fillers = uncounted_letters(workshop.schema());
    std::vector<char*> cells;
    for (const Place& place : workshop.places(variables[0])) {
      for (char& cell : place.text()) {
        if (excess > 0 ? cell == letter_ : cell != letter_) {
          cells.push_back(&cell);
        }
      }
    }
    workshop.random().shuffle(cells);
    // Letters that are counted too are the last to give way.
    std::ranges::stable_partition(
        cells, [&](const char* cell) { return fillers.find(*cell) != std::string::npos; });
    cells.resize(static_cast<std::size_t>(std::min<Integer>(cells.size(), magnitude(excess))));
    for (char* cell : cells) {
      *cell = excess > 0 ? workshop.random().pick(fillers) : letter_;
    }
  }

 private:
  [[nodiscard]] Integer count_in(const Subject& subject) const {
    Integer found = 0;
    for (const Place& place : subject.places(variables[0])) {
      found += std::ranges::count(place.text(), letter_);
    }
    return found;
  }

  /// Never empty: if all are counted, all the others.
  [[nodiscard]] std::string uncounted_letters(const Schema& schema) const {
    std::string others = schema.variables[variables[0]].text()->alphabet;
    std::erase(others, letter_);
    std::string letters = others;
    for (const auto& property : schema.properties) {
      const auto* other = dynamic_cast<const LetterCount*>(property.get());
      if (other != nullptr && other->variables == variables) {
        std::erase(letters, other->letter_);
      }
    }
    if (!letters.empty()) {
      return letters;
    }
    return others.empty() ? std::string{letter_} : others;
  }

  char letter_;
  Comparison comparison_;
  Term count_;
};

template <Comparison comparison>
void bind_letter_count(const PropertyUse& use, PropertyBinder& binder) {
  const std::string& letter = use.words[0];
  for (const VariableId id : binder.strings(use)) {
    if (letter.size() != 1 ||
        binder.schema().variables[id].text()->alphabet.find(letter) == std::string::npos) {
      throw NotUnderstood{concat(use.names[0].name, " has no character ", in_quotes(letter))};
    }
    binder.add(std::make_shared<LetterCount>(letter[0], comparison,
                                             binder.term_before(use.numbers[0], id)),
               {id}, use.words[1].empty() ? Extent::grid : Extent::value);
  }
}

const PropertyForms letter_count_forms{
    {"$names contains exactly $number $text [in_each_row]", bind_letter_count<Comparison::equal>},
    {"$names contains at least $number $text [in_each_row]",
     bind_letter_count<Comparison::at_least>},
    {"$names contains at most $number $text [in_each_row]",
     bind_letter_count<Comparison::at_most>}};

}  // namespace

}  // namespace quod::format
