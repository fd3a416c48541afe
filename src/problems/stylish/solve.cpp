// Each line of the model is a linear equation in the style's three widths.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include "core/solving/limits.hpp"
#include "core/solving/preconditions.hpp"
#include "problems/stylish/nesting.hpp"
#include "problems/stylish/rules.hpp"
#include "problems/stylish/styles.hpp"
#include "quod/stylish.hpp"

namespace quod::stylish {
namespace {

Styles learn(const Program& model, const Budget& budget) {
  Styles styles;
  Nesting nesting{0, budget, 0};
  for (std::size_t index = 0; index < model.size(); ++index) {
    const std::string& line = model[index];
    const std::size_t periods = std::min(line.find_first_not_of('.'), line.size());
    if (!styles.keep_fitting(nesting.open(), static_cast<std::int64_t>(periods))) {
      throw InvalidLine{index + 1,
                        concat("no style fits the indented program up to its line ", index + 1,
                               ", which starts with ", counted(periods, "period"))};
    }
    nesting.pass(line);
  }
  nesting.require_closed();
  return styles;
}

}  // namespace

Solution solve(const Instance& programs, const Budget& budget) {
  require_valid(programs, budget);
  const Styles styles = learn(programs.model, budget);

  const std::uint64_t answer_bytes =
      std::uint64_t{programs.unindented.size()} * sizeof(std::optional<std::int64_t>);
  require_memory(budget, answer_bytes);
  Solution solution;
  solution.indentations.reserve(programs.unindented.size());
  Nesting nesting{programs.model.size(), budget, answer_bytes};
  for (const std::string& line : programs.unindented) {
    solution.indentations.push_back(styles.indentation(nesting.open()));
    nesting.pass(line);
  }
  nesting.require_closed();
  return solution;
}

}  // namespace quod::stylish
