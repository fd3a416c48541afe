// Searches depth first from every cell of the body.
#include <algorithm>
#include <array>
#include <cstddef>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#include "solution.hpp"

namespace faulty::snake {
namespace {

struct Cell {
  int row = 0;
  int column = 0;
};

struct Search {
  std::string_view fault;
  /// `#` where the path has yet to go.
  std::vector<std::string> board{};
  std::vector<Cell> body{};
  std::vector<Cell> path{};

  [[nodiscard]] std::vector<Cell> steps_from(Cell cell) const {
    constexpr std::array<Cell, 4> ways{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    const int height = static_cast<int>(board.size());
    const int width = static_cast<int>(board[0].size());
    const int column_bound = fault == "height-for-width" ? std::min(height, width) : width;
    std::vector<Cell> steps;
    for (const Cell way : ways) {
      const Cell next{cell.row + way.row, cell.column + way.column};
      if (next.row >= 0 && next.row < height && next.column >= 0 && next.column < column_bound &&
          board[next.row][next.column] == '#') {
        steps.push_back(next);
      }
    }
    return steps;
  }

  [[nodiscard]] Cell most_cramped(const std::vector<Cell>& cells) const {
    return std::ranges::min(cells, {}, [&](Cell cell) { return steps_from(cell).size(); });
  }

  /// At most 16 calls deep.
  bool extend(Cell cell) {
    board[cell.row][cell.column] = '.';
    path.push_back(cell);
    if (path.size() == body.size() && (fault != "single-cell" || path.size() > 1)) {
      return true;
    }
    std::vector<Cell> steps = steps_from(cell);
    if (fault == "greedy-steps" && !steps.empty()) {
      steps = {most_cramped(steps)};
    }
    if (std::ranges::any_of(steps, [&](Cell next) { return extend(next); })) {
      return true;
    }
    board[cell.row][cell.column] = fault == "start-stays-visited" && path.size() == 1 ? '.' : '#';
    path.pop_back();
    return false;
  }

  [[nodiscard]] std::vector<Cell> starts() const {
    if (fault == "first-cell-only") {
      return {body.front()};
    }
    if (fault == "fewest-neighbours-only") {
      return {most_cramped(body)};
    }
    std::vector<Cell> cells = body;
    if (fault == "dead-ends-only") {
      std::erase_if(cells, [&](Cell cell) { return steps_from(cell).size() > 1; });
    }
    return cells;
  }
};

void run(std::string_view fault) {
  int height = 0;
  int width = 0;
  std::cin >> height >> width;
  Search search{.fault = fault};
  for (int row = 0; row < height; ++row) {
    std::cin >> search.board.emplace_back();
    for (int column = 0; column < width; ++column) {
      if (search.board[row][column] == '#') {
        search.body.push_back({row, column});
      }
    }
  }
  for (const Cell start : search.starts()) {
    if (search.extend(start)) {
      break;
    }
  }
  if (fault == "room-for-15") {
    search.path.resize(std::min<std::size_t>(search.path.size(), 15));
  }
  std::cout << search.path.size() << '\n';
  for (const Cell cell : search.path) {
    std::cout << cell.row + 1 << ' ' << cell.column + 1 << '\n';
  }
}

}  // namespace

Solution solution() {
  return {.faults = {{"single-cell", "1 1\n#\n"},
                     {"height-for-width", "1 3\n###\n"},
                     {"first-cell-only", "2 2\n##\n#.\n"},
                     {"start-stays-visited", "2 2\n##\n#.\n"},
                     {"dead-ends-only", "2 2\n##\n##\n"},
                     {"fewest-neighbours-only", ""},
                     {"greedy-steps", ""},
                     {"room-for-15", "4 4\n####\n####\n####\n####\n"}},
          .run = run};
}

}  // namespace faulty::snake
