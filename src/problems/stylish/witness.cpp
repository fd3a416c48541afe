#include <algorithm>
#include <cstddef>
#include <utility>

#include "problems/stylish/analysis.hpp"
#include "quod/stylish.hpp"

namespace quod::stylish {

Solution solve_with_witness(const Instance& programs, const Budget& budget) {
  Solution solution = solve(programs, budget);
  const Analysis analysis = analyse(programs, budget);
  Witness witness{.style = analysis.styles.front(), .rivals = {}};
  // Each new rival differs from the style in a new direction, so there are three at most.
  for (std::size_t line = 0; line < analysis.open.size(); ++line) {
    const PerBracket open = analysis.open[line];
    if (!solution.indentations[line] && rival_on(witness, open) == witness.style) {
      witness.rivals.push_back(*std::ranges::find_if(analysis.styles, [&](Style style) {
        return indentation_under(style, open) != indentation_under(witness.style, open);
      }));
    }
  }
  solution.witness = std::move(witness);
  return solution;
}

}  // namespace quod::stylish
