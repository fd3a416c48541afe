#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "generated/stylish_tool.hpp"
#include "problems/stylish/rules.hpp"

namespace quod::stylish {
namespace {

using Triple = std::array<std::int64_t, 3>;

std::vector<Triple> open_before_each_line(const Program& program) {
  std::vector<Triple> before;
  Triple open{};
  for (const std::string& line : program) {
    before.push_back(open);
    for (std::size_t kind = 0; kind < open.size(); ++kind) {
      open[kind] += std::ranges::count(line, opening_brackets[kind]) -
                    std::ranges::count(line, closing_brackets[kind]);
    }
  }
  return before;
}

}  // namespace

/// Tries all 8000 styles on every line.
Solution brute(const Instance& programs) {
  const std::vector<Triple> given = open_before_each_line(programs.model);
  const std::vector<Triple> asked = open_before_each_line(programs.unindented);
  std::vector<std::int64_t> periods;
  for (const std::string& line : programs.model) {
    periods.push_back(static_cast<std::int64_t>((line + 'x').find_first_not_of('.')));
  }
  Solution solution;
  for (int style = 0; style < widest_step * widest_step * widest_step; ++style) {
    const auto indent = [&](const Triple& open) {
      return (open[0] * (1 + (style % widest_step))) +
             (open[1] * (1 + (style / widest_step % widest_step))) +
             (open[2] * (1 + (style / widest_step / widest_step)));
    };
    if (!std::ranges::equal(given, periods, {}, indent)) {
      continue;
    }
    for (std::size_t line = 0; line < asked.size(); ++line) {
      if (line == solution.indentations.size()) {
        solution.indentations.emplace_back(indent(asked[line]));
      } else if (solution.indentations[line] != indent(asked[line])) {
        solution.indentations[line].reset();
      }
    }
  }
  return solution;
}

}  // namespace quod::stylish
