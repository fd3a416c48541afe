#include <algorithm>
#include <string>

#include "core/solving/cells.hpp"
#include "generated/rush_tool.hpp"
#include "puzzles/rush/tool/board_line.hpp"

namespace quod::rush {

void shrink(Reducer<Instance>& reducer) {
  const auto has = [&](char symbol) {
    return std::ranges::count(reducer.best().board.values(), std::string{symbol}) > 0;
  };
  const auto rename = [&](char symbol, const std::string& name) {
    return has(symbol) && reducer.attempt([&](Instance& puzzle) {
      for (const Cell cell : cells_holding(puzzle.board, std::string{symbol})) {
        puzzle.board[cell] = name;
      }
    });
  };
  rename('.', "");
  for (char car = 'Z'; car != target; --car) {
    rename(car, "");
  }
  // This removes a wall, or shortens a long car.
  for (const Cell cell : cells_where(reducer.best().board, [](const std::string& name) {
         return !name.empty() && name != ".";
       })) {
    reducer.attempt([&](Instance& puzzle) { puzzle.board[cell].clear(); });
  }
  for (char car = 'Z'; car != target; --car) {
    char unused = target;
    while (unused < car && has(unused)) {
      ++unused;
    }
    if (unused < car) {
      rename(car, std::string{unused});
    }
  }
}

}  // namespace quod::rush
