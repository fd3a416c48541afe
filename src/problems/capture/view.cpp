#include "problems/capture/view.hpp"

#include <algorithm>

#include "core/cells.hpp"
#include "core/text.hpp"
#include "problems/capture/prey.hpp"

namespace quod::capture {

Grid<Look> looks_of(const Grid<Point>& board, const Witness& witness) {
  Grid<Look> looks{board.rows(), board.columns()};
  for_each_cell(board, [&](Cell cell) { looks[cell] = static_cast<Look>(board[cell]); });
  for (const Cell stone : prey_of(board, witness.stones).stones) {
    looks[stone] = Look::taken;
  }
  for (const Cell stone : witness.stones) {
    looks[stone] = Look::played;
  }
  return looks;
}

std::vector<Window> windows_on(const Grid<Point>& board, const Witness& witness, int side) {
  const int rows = std::min(side, board.rows());
  const int columns = std::min(side, board.columns());
  std::vector<Window> windows;
  for (const Cell stone : witness.stones) {
    if (std::ranges::none_of(windows,
                             [&](const Window& window) { return window.contains(stone); })) {
      windows.push_back(
          {.origin = {std::clamp(stone.row - (rows / 2), 0, board.rows() - rows),
                      std::clamp(stone.column - (columns / 2), 0, board.columns() - columns)},
           .rows = rows,
           .columns = columns});
    }
  }
  return windows;
}

std::string heading_of(const Window& window) {
  return concat("Rows ", window.origin.row + 1, " to ", window.origin.row + window.rows,
                ", columns ", window.origin.column + 1, " to ",
                window.origin.column + window.columns);
}

std::string move_in_words(const Witness& witness) {
  if (witness.groups.empty()) {
    return "No opposing group has fewer than three liberties, so any two points do equally well.";
  }
  std::vector<std::string> places;
  places.reserve(witness.stones.size());
  for (const Cell stone : witness.stones) {
    places.push_back(concat("row ", stone.row + 1, ", column ", stone.column + 1));
  }
  std::vector<std::int64_t> sizes(witness.groups.size());
  std::ranges::transform(witness.groups, sizes.begin(), &TakenGroup::size);
  std::ranges::sort(sizes, std::ranges::greater{});
  return concat("Play at ", joined(places, " and at "), ". That leaves ",
                counted(sizes.size(), "group"), " without a liberty, of size ",
                joined(sizes, " + "), '.');
}

}  // namespace quod::capture
