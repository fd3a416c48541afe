#include <algorithm>
#include <cstddef>
#include <utility>

#include "problems/stylish/survey.hpp"
#include "quod/stylish.hpp"

namespace quod::stylish {

Solution solve_with_witness(const Instance& programs, const Budget& budget) {
  Solution solution = solve(programs, budget);
  const Survey survey = survey_of(programs, budget);
  Witness witness{.style = survey.styles.front(), .rivals = {}};
  // Each new rival departs from the style in a new direction, so there are three at most.
  for (std::size_t line = 0; line < survey.open.size(); ++line) {
    const PerBracket open = survey.open[line];
    if (!solution.indentations[line] && rival_on(witness, open) == witness.style) {
      witness.rivals.push_back(*std::ranges::find_if(survey.styles, [&](Style style) {
        return indentation_under(style, open) != indentation_under(witness.style, open);
      }));
    }
  }
  solution.witness = std::move(witness);
  return solution;
}

}  // namespace quod::stylish
