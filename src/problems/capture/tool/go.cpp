#include "problems/capture/tool/go.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"

namespace quod::capture {
namespace {

Point other_colour(Point stone) {
  return stone == Point::own ? Point::opposing : Point::own;
}

void remove_if_captured(Grid<Point>& board, Cell start) {
  const Point colour = board[start];
  std::vector<Cell> group{start};
  board[start] = other_colour(colour);  // Marks it as seen, and gives no liberty.
  bool has_liberty = false;
  for (std::size_t index = 0; index < group.size() && !has_liberty; ++index) {
    for (const Cell next : neighbours(group[index])) {
      if (!board.contains(next)) {
        continue;
      }
      has_liberty = has_liberty || board[next] == Point::empty;
      if (board[next] == colour) {
        board[next] = other_colour(colour);
        group.push_back(next);
      }
    }
  }
  for (const Cell stone : group) {
    board[stone] = has_liberty ? colour : Point::empty;
  }
}

}  // namespace

void play_move(Grid<Point>& board, Cell cell, Point stone) {
  board[cell] = stone;
  for (const Cell next : neighbours(cell)) {
    if (board.contains(next) && board[next] == other_colour(stone)) {
      remove_if_captured(board, next);
    }
  }
  remove_if_captured(board, cell);
}

void swap_colours(Grid<Point>& board) {
  for_each_cell(board, [&](Cell cell) {
    if (board[cell] != Point::empty) {
      board[cell] = other_colour(board[cell]);
    }
  });
}

std::string go_column(int column) {
  constexpr std::string_view letters = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
  std::string name;
  for (auto rest = static_cast<std::size_t>(column) + 1; rest > 0;
       rest = (rest - 1) / letters.size()) {
    name.insert(name.begin(), letters[(rest - 1) % letters.size()]);
  }
  return name;
}

std::string go_point(Cell cell, int rows) {
  return concat(go_column(cell.column), rows - cell.row);
}

}  // namespace quod::capture
