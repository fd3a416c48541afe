#include "problems/capture/tool/view.hpp"

#include <algorithm>
#include <span>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "problems/capture/captured_groups.hpp"
#include "problems/capture/rules.hpp"
#include "problems/capture/tool/go.hpp"

namespace quod::capture {
namespace {

/// The parts, with only a count of those past the first twenty.
template <typename Part>
std::string listed(const std::vector<Part>& parts, std::string_view separator) {
  const std::size_t shown = std::min<std::size_t>(parts.size(), 20);
  return concat(joined(std::span{parts}.first(shown), separator),
                shown < parts.size() ? concat(separator, parts.size() - shown, " more") : "");
}

}  // namespace

Grid<Look> looks_of(const Grid<Point>& board, const Witness& witness) {
  Grid<Look> looks{board.rows(), board.columns()};
  for_each_cell(board, [&](Cell cell) { looks[cell] = static_cast<Look>(board[cell]); });
  for (const Cell stone : groups_captured_by(board, witness.stones).stones) {
    looks[stone] = Look::taken;
  }
  for (const Cell stone : witness.stones) {
    looks[stone] = Look::played;
  }
  return looks;
}

std::vector<Window> windows_on(const Grid<Point>& board, const Witness& witness, int side,
                               std::size_t most) {
  const int rows = std::min(side, board.rows());
  const int columns = std::min(side, board.columns());
  std::vector<Window> windows;
  for (const Cell stone : witness.stones) {
    if (windows.size() < most && std::ranges::none_of(windows, [&](const Window& window) {
          return window.contains(stone);
        })) {
      windows.push_back(
          {.origin = {std::clamp(stone.row - (rows / 2), 0, board.rows() - rows),
                      std::clamp(stone.column - (columns / 2), 0, board.columns() - columns)},
           .rows = rows,
           .columns = columns});
    }
  }
  if (windows.empty()) {
    windows.push_back({.origin = {}, .rows = rows, .columns = columns});
  }
  return windows;
}

std::string heading_of(const Window& window) {
  return concat("Rows ", window.origin.row + 1, " to ", window.origin.row + window.rows,
                ", columns ", window.origin.column + 1, " to ",
                window.origin.column + window.columns);
}

std::string move_in_words(const Position& position, const Witness& witness) {
  if (witness.groups.empty() && position.stones == contest_stones) {
    return "No opposing group has fewer than three liberties, so any two points do equally well.";
  }
  if (witness.groups.empty()) {
    return concat("No opposing group can be taken with ", counted(position.stones, "stone"),
                  ": each has more liberties than that.");
  }
  std::vector<std::string> places;
  places.reserve(witness.stones.size());
  for (const Cell stone : witness.stones) {
    places.push_back(position.colour
                         ? go_point(stone, position.board.rows())
                         : concat("row ", stone.row + 1, ", column ", stone.column + 1));
  }
  std::vector<std::int64_t> sizes(witness.groups.size());
  std::ranges::transform(witness.groups, sizes.begin(), &TakenGroup::size);
  std::ranges::sort(sizes, std::ranges::greater{});
  return concat("Play at ",
                listed(places, position.colour && places.size() > 2 ? ", " : " and at "),
                ". That leaves ", counted(sizes.size(), "group"), " without a liberty, of size ",
                listed(sizes, " + "), '.');
}

std::string_view name_of(Colour colour) {
  return colour == Colour::black ? "Black" : "White";
}

Colour opponent_of(Colour colour) {
  return colour == Colour::black ? Colour::white : Colour::black;
}

}  // namespace quod::capture
