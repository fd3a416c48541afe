#include "catalog/suggest.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"

namespace quod {
namespace {

// Insertions, deletions, changes and swaps of neighbours each cost one.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::vector<std::size_t>> cost(from.size() + 1,
                                             std::vector<std::size_t>(to.size() + 1));
  for (std::size_t row = 0; row <= from.size(); ++row) {
    for (std::size_t column = 0; column <= to.size(); ++column) {
      std::size_t& best = cost[row][column];
      if (row == 0 || column == 0) {
        best = row + column;
        continue;
      }
      const std::size_t change = from[row - 1] == to[column - 1] ? 0 : 1;
      best = std::min({cost[row - 1][column] + 1, cost[row][column - 1] + 1,
                       cost[row - 1][column - 1] + change});
      if (row > 1 && column > 1 && from[row - 1] == to[column - 2] &&
          from[row - 2] == to[column - 1]) {
        best = std::min(best, cost[row - 2][column - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

}  // namespace

std::string did_you_mean(std::string_view typed, std::span<const std::string_view> known) {
  constexpr std::size_t longest_name = 64;
  const std::string lower = lower_case(typed.substr(0, longest_name));
  std::string_view nearest;
  std::size_t least = lower.size() <= 3 ? 2 : 3;
  for (const std::string_view name : known) {
    const bool part = lower.size() >= 3 && name.find(lower) != std::string_view::npos;
    const std::size_t distance = std::min(edit_distance(lower, lower_case(name)), part ? 2 : least);
    if (distance < least) {
      least = distance;
      nearest = name;
    }
  }
  return nearest.empty() ? "" : concat("; did you mean `", nearest, "`?");
}

}  // namespace quod
