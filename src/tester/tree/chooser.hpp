// Chooses the missing values of one input, as its recipe says.
#pragma once

#include <string>

#include "tester/tree/repair.hpp"

namespace quod::format {

class Chooser {
 public:
  /// All three must outlive it.
  Chooser(const Recipe& recipe, const Walk& walk, Random& random);

  /// A number, a kind of line, or a string's length. `tries` counts the failures at this place.
  [[nodiscard]] Integer number(VariableId id, const ValueSet& allowed, int tries);
  [[nodiscard]] std::string text(VariableId id, std::size_t length, int tries);
  [[nodiscard]] Integer draw(VariableId id, Interval range, int widening);
  /// How many cases an input has that does not say so.
  [[nodiscard]] std::size_t case_count();
  /// Fills in a whole column where that is quicker, or where the shape is about its order.
  void fill(VariableId id, Interval range, std::vector<Integer>& column);

 private:
  struct Taste {
    Spread spread;
    /// Of its characters, those that this input uses.
    std::string alphabet{};
  };

  /// How many items all the open lists have in all, and how many of them are still to come.
  [[nodiscard]] std::pair<Integer, Integer> items_in_all() const;
  /// The most that an item may be, so that the first few do not use up the limit on their sum.
  [[nodiscard]] Integer share_of_sums(VariableId id) const;
  [[nodiscard]] Integer number_in(VariableId id, Interval range, int tries);
  [[nodiscard]] Integer size(VariableId id, Interval range);
  [[nodiscard]] Integer varied_size(Interval range);
  [[nodiscard]] Integer near_constant(Interval range);
  [[nodiscard]] Integer next_choice(const ValueSet& allowed, int tries);
  [[nodiscard]] Integer index(VariableId id, Interval range);

  const Schema* schema_;
  const Recipe* recipe_;
  const Walk* walk_;
  Random* random_;
  ById<VariableId, Taste> tastes_;
  /// The first size of the input, once it is chosen.
  std::optional<Integer> first_size_;
};

}  // namespace quod::format
