#include <algorithm>
#include <cstddef>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "generated/rush_tool.hpp"
#include "problems/rush/rules.hpp"

namespace quod::rush {
namespace {

struct Reached {
  std::string board;
  std::size_t parent = 0;
  Move move{};
};

/// Moves the car by one cell, if it can; `sign` is 1 or -1.
bool move_one_cell(std::string& board, char car, int sign) {
  const std::size_t first = board.find(car);
  const std::size_t last = board.rfind(car);
  Cell entered = cell_of(sign > 0 ? last : first);
  (cell_of(first).row == cell_of(last).row ? entered.column : entered.row) += sign;
  if (std::min(entered.row, entered.column) < 0 || std::max(entered.row, entered.column) >= side ||
      board[index_of(entered)] != vacant) {
    return false;
  }
  std::swap(board[index_of(entered)], board[sign > 0 ? first : last]);
  return true;
}

std::vector<Reached> neighbours(const std::string& board, std::size_t parent) {
  std::vector<Reached> found;
  for (char car = 'Z'; is_car(car); --car) {
    if (board.find(car) == std::string::npos) {
      continue;
    }
    for (const int sign : {1, -1}) {
      std::string moved = board;
      for (int distance = sign; move_one_cell(moved, car, sign); distance += sign) {
        found.push_back({.board = moved, .parent = parent, .move = {car, distance}});
      }
    }
  }
  return found;
}

}  // namespace

/// Breadth-first search over boards as text, with no pruning.
Solution brute(const Instance& puzzle) {
  require_valid(puzzle);
  std::vector<Reached> queue{{.board = puzzle.board}};
  std::ranges::replace_if(queue.front().board, is_vacant, vacant);
  std::unordered_set<std::string> seen{queue.front().board};
  for (std::size_t index = 0; index < queue.size(); ++index) {
    if (puzzle.question == Question::solve &&
        cell_of(queue[index].board.rfind(target)).column == side - 1) {
      std::vector<Move> moves;
      for (std::size_t step = index; step != 0; step = queue[step].parent) {
        moves.insert(moves.begin(), queue[step].move);
      }
      return {.length = std::ssize(moves), .witness = Witness{moves}};
    }
    for (Reached& next : neighbours(queue[index].board, index)) {
      if (seen.insert(next.board).second) {
        queue.push_back(std::move(next));
      }
    }
  }
  return puzzle.question == Question::count ? Solution{.positions = queue.size()} : Solution{};
}

}  // namespace quod::rush
