// What the Solution of Snake shares with that of Zip, Numbrix and Hidato. Bundles contain this
// file.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/text/text.hpp"
#include "quod/grid.hpp"

namespace quod::paths {

/// In the order of Uniqueness. Users store these names in certificates.
inline constexpr std::array<std::string_view, 3> uniqueness_words{"none", "unique", "multiple"};

/// An answer to the question, which says that there is no solution.
template <typename Solution, typename Question>
Solution blank_solution(Question question) {
  Solution blank;
  if (question == Question::count) {
    blank.count = "0";
  } else if (question == Question::unique) {
    blank.uniqueness.emplace();
  }
  return blank;
}

/// A count, a word of uniqueness, -1, or the path's length and then its cells.
void write_answer(const auto& solution, std::string& out) {
  if (solution.count) {
    append(out, *solution.count, '\n');
  } else if (solution.uniqueness) {
    append(out, uniqueness_words.at(static_cast<std::size_t>(*solution.uniqueness)), '\n');
  } else if (solution.path.empty()) {
    out += "-1\n";
  } else {
    append(out, solution.path.size(), '\n');
    for (const Cell cell : solution.path) {
      append(out, cell.row + 1, ' ', cell.column + 1, '\n');
    }
  }
}

}  // namespace quod::paths
