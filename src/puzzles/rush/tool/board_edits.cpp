#include "puzzles/rush/tool/board_edits.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "puzzles/rush/tool/board_line.hpp"

namespace quod::rush {
namespace {

struct Placement {
  std::size_t first = 0;
  /// From one cell to the next: 1 along a row, `side` down a column.
  std::size_t stride = 1;
};

std::vector<Placement> free_placements(const std::string& board, int length) {
  const int target_row = cell_of(board.find(target)).row;
  std::vector<Placement> placements;
  for (std::size_t first = 0; first < area; ++first) {
    const Cell cell = cell_of(first);
    const auto offer = [&](std::size_t stride) {
      for (int part = 0; part < length; ++part) {
        if (board[first + (static_cast<std::size_t>(part) * stride)] != vacant) {
          return;
        }
      }
      placements.push_back({.first = first, .stride = stride});
    };
    if (cell.row != target_row && cell.column + length <= side) {
      offer(1);
    }
    if (length > 1 && cell.row + length <= side) {
      offer(side);
    }
  }
  return placements;
}

bool place_at_random(std::string& board, char symbol, int length, Random& random) {
  const std::vector<Placement> placements = free_placements(board, length);
  if (placements.empty()) {
    return false;
  }
  const Placement placement = random.pick(placements);
  for (int part = 0; part < length; ++part) {
    board[placement.first + (static_cast<std::size_t>(part) * placement.stride)] = symbol;
  }
  return true;
}

/// The cars but the target, in reading order.
std::string other_cars(const std::string& board) {
  std::string cars;
  for (const char symbol : board) {
    if (is_car(symbol) && symbol != target && cars.find(symbol) == std::string::npos) {
      cars += symbol;
    }
  }
  return cars;
}

}  // namespace

int count_cars(const std::string& board) {
  return 1 + static_cast<int>(other_cars(board).size());
}

bool add_car(std::string& board, Random& random) {
  char letter = target;
  while (board.find(letter) != std::string::npos) {
    ++letter;
  }
  return (random.one_in(4) && place_at_random(board, letter, 3, random)) ||
         place_at_random(board, letter, 2, random);
}

bool add_wall(std::string& board, Random& random) {
  return place_at_random(board, wall, 1, random);
}

void remove_car(std::string& board, Random& random) {
  if (const std::string cars = other_cars(board); !cars.empty()) {
    std::ranges::replace(board, random.pick(cars), vacant);
  }
}

bool remove_wall(std::string& board, Random& random) {
  const std::size_t index = random.one_in(2) ? board.find(wall) : board.rfind(wall);
  if (index == std::string::npos) {
    return false;
  }
  board[index] = vacant;
  return true;
}

void rename_cars(std::string& board, const std::string& letters) {
  const std::string cars = other_cars(board);
  for (char& symbol : board) {
    if (const std::size_t rank = cars.find(symbol); rank != std::string::npos) {
      symbol = letters[rank];
    }
  }
}

}  // namespace quod::rush
