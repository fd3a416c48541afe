// Floods each opposing group, and adds up the groups by their one or two liberties.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iostream>
#include <map>
#include <string_view>
#include <vector>

#include "solution.hpp"

namespace faulty::capture {
namespace {

constexpr int empty = 0;
constexpr int own = 1;
constexpr int opposing = 2;
constexpr int flooded = 3;

/// The points in reading order, inside a frame of own stones.
struct Board {
  int stride = 0;
  std::vector<int> points;
};

struct Group {
  int stones = 0;
  /// At most three.
  std::vector<int> liberties;
};

Board read_board(std::string_view fault) {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  Board board{.stride = columns + 2, .points = {}};
  board.points.assign(static_cast<std::size_t>(rows + 2) * board.stride, own);
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) {
      int point = own;
      std::cin >> point;
      const bool lost = fault == "room-for-19-columns" && column > 19;
      board.points[(row * board.stride) + column] = lost ? own : point;
    }
  }
  return board;
}

Group flood(Board& board, int start, std::string_view fault) {
  Group group;
  std::vector<int> waiting{start};
  board.points[start] = flooded;
  while (!waiting.empty() && (fault != "flood-stops-early" || group.liberties.size() < 3)) {
    const int point = waiting.back();
    waiting.pop_back();
    ++group.stones;
    for (const int next : {point - board.stride, point - 1, point + 1, point + board.stride}) {
      if (board.points[next] == opposing) {
        board.points[next] = flooded;
        waiting.push_back(next);
      } else if (board.points[next] == empty && group.liberties.size() < 3 &&
                 (fault == "liberty-counts-twice" ||
                  std::ranges::count(group.liberties, next) == 0)) {
        group.liberties.push_back(next);
      }
    }
  }
  if (fault == "size-in-a-byte") {
    group.stones = static_cast<std::uint8_t>(group.stones);
  }
  if (fault != "unordered-pair") {
    std::ranges::sort(group.liberties);
  }
  return group;
}

void run(std::string_view fault) {
  std::ios::sync_with_stdio(false);
  Board board = read_board(fault);
  std::vector<int> taken_alone(board.points.size());
  std::map<std::array<int, 2>, int> taken_together;
  for (int point = 0; point < std::ssize(board.points); ++point) {
    if (board.points[point] != opposing) {
      continue;
    }
    const auto [stones, liberties] = flood(board, point, fault);
    if (liberties.size() == 1) {
      int& taken = taken_alone[liberties[0]];
      taken = stones + (fault == "single-overwritten" ? 0 : taken);
    } else if (liberties.size() == 2) {
      int& taken = taken_together[{liberties[0], liberties[1]}];
      taken = stones + (fault == "pair-overwritten" ? 0 : taken);
    }
  }
  int most = 0;
  for (const auto& [pair, stones] : taken_together) {
    const int first = taken_alone[pair[0]];
    const int second = taken_alone[pair[1]];
    most = std::max(most, stones + (fault == "pair-takes-one-single" ? std::max(first, second)
                                                                     : first + second));
  }
  std::ranges::partial_sort(taken_alone, taken_alone.begin() + 2, std::greater{});
  const bool second_is_lost = fault == "tie-for-best-single" && taken_alone[0] == taken_alone[1];
  std::cout << std::max(most, taken_alone[0] + (second_is_lost ? 0 : taken_alone[1])) << '\n';
}

}  // namespace

Solution solution() {
  return {.faults = {{"liberty-counts-twice", "3 3\n2 2 2\n2 0 2\n2 2 0\n"},
                     {"flood-stops-early", "3 3\n0 2 0\n2 2 2\n2 0 0\n"},
                     {"unordered-pair", "3 3\n2 2 0\n2 0 2\n2 1 2\n"},
                     {"single-overwritten", "3 3\n2 0 2\n1 1 1\n0 0 0\n"},
                     {"pair-overwritten", "3 3\n0 2 1\n2 0 1\n1 1 0\n"},
                     {"pair-takes-one-single", "3 3\n2 0 2\n0 1 1\n2 2 2\n"},
                     {"tie-for-best-single", "3 3\n2 1 2\n0 1 0\n0 0 0\n"},
                     {"room-for-19-columns",
                      "3 20\n"
                      "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2\n"
                      "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n"
                      "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n"},
                     {"size-in-a-byte", ""}},
          .run = run};
}

}  // namespace faulty::capture
