#include <algorithm>
#include <cstddef>
#include <string>

#include "generated/rush_tool.hpp"
#include "problems/rush/rules.hpp"

namespace quod::rush {

void shrink(Reducer<Instance>& reducer) {
  const auto has = [&](char symbol) {
    return reducer.best().board.find(symbol) != std::string::npos;
  };
  const auto replace = [&](char old_symbol, char new_symbol) {
    return has(old_symbol) && reducer.attempt([&](Instance& puzzle) {
      std::ranges::replace(puzzle.board, old_symbol, new_symbol);
    });
  };
  replace('.', vacant);
  for (char car = 'Z'; car != target; --car) {
    replace(car, vacant);
  }
  // This removes a wall, or shortens a long car.
  for (std::size_t index = 0; index < area; ++index) {
    if (!is_vacant(reducer.best().board[index])) {
      reducer.attempt([&](Instance& puzzle) { puzzle.board[index] = vacant; });
    }
  }
  for (char car = 'Z'; car != target; --car) {
    char unused = target;
    while (unused < car && has(unused)) {
      ++unused;
    }
    if (unused < car) {
      replace(car, unused);
    }
  }
}

}  // namespace quod::rush
