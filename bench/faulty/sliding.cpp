// Dijkstra's method over the king's place and the side on which both open squares lie.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <queue>
#include <string>
#include <string_view>
#include <vector>

#include "solution.hpp"

namespace faulty::sliding {
namespace {

constexpr int unreachable = 100'000'000;
/// Boards are kept inside a frame of obstacles, with room for the largest.
constexpr int stride = 52;
constexpr int home = stride + 1;

using Pair = std::array<int, 2>;

/// Up, left, right and down: side 3 - s faces side s.
constexpr std::array<int, 4> steps{-stride, -1, 1, stride};
constexpr std::array<Pair, 4> sides{
    {{-stride, 1 - stride}, {-1, stride - 1}, {2, stride + 2}, {2 * stride, (2 * stride) + 1}}};

struct State {
  int moves = 0;
  int king = 0;
  Pair open{};
  /// Where the open squares lie, once the king has moved.
  int side = 0;

  bool operator<(const State& other) const { return moves > other.moves; }
};

struct Puzzle {
  std::string_view fault;
  std::string squares;

  /// The steps from `start` to each square; the flood ends once the king is surrounded.
  [[nodiscard]] std::vector<int> walks(int start, int king) const {
    std::vector<int> distance(squares.size(), unreachable);
    const bool may_cross_king = fault == "walks-through-king";
    const int longest = fault == "local-walks" ? 100 : unreachable;
    const auto is_king = [&](int square) {
      return square == king || square == king + 1 || square == king + stride ||
             square == king + stride + 1;
    };
    std::vector<int> targets;
    for (const Pair side : sides) {
      targets.insert(targets.end(), {king + side[0], king + side[1]});
    }
    std::erase_if(targets, [&](int square) { return squares[square] == '*'; });
    std::vector<int> queue{start};
    distance[start] = 0;
    for (std::size_t head = 0; head < queue.size() && !targets.empty(); ++head) {
      const int square = queue[head];
      std::erase(targets, square);
      for (const int step : steps) {
        const int next = square + step;
        if (distance[next] == unreachable && squares[next] != '*' && distance[square] < longest &&
            (may_cross_king || !is_king(next))) {
          distance[next] = distance[square] + 1;
          queue.push_back(next);
        }
      }
    }
    return distance;
  }

  [[nodiscard]] int fewest_moves(const State& start) const {
    const int infinity = fault == "infinity-a-million" ? 1'000'000 : unreachable;
    const int ways = fault == "only-up-and-left" ? 2 : 4;
    std::vector<int> best(4 * squares.size(), infinity);
    std::priority_queue<State> agenda;
    for (agenda.push(start); !agenda.empty();) {
      const State state = agenda.top();
      agenda.pop();
      if (state.king == home && (state.moves > 0 || fault != "already-home")) {
        return state.moves;
      }
      if (state.moves > best[(4 * state.king) + state.side]) {
        continue;
      }
      const std::vector<int> first = walks(state.open[0], state.king);
      const std::vector<int> second = walks(state.open[1], state.king);
      for (int way = 0; way < ways; ++way) {
        const Pair ahead{state.king + sides[way][0], state.king + sides[way][1]};
        const int straight = first[ahead[0]] + second[ahead[1]];
        const int crossed = fault == "one-pairing" ? straight : first[ahead[1]] + second[ahead[0]];
        const int moves = state.moves + std::min(straight, crossed) + 1;
        const int king = state.king + steps[way];
        const int side = 3 - way;
        int& record = best[(4 * king) + side];
        if (moves < record && (fault != "first-visit-is-final" || record == infinity)) {
          record = moves;
          agenda.push({moves, king, {king + sides[side][0], king + sides[side][1]}, side});
        }
      }
    }
    return -1;
  }
};

void run(std::string_view fault) {
  const std::string all_obstacles(std::size_t{stride} * stride, '*');
  Puzzle puzzle{.fault = fault, .squares = all_obstacles};
  for (int height = 0, width = 0; std::cin >> height >> width && height > 0;) {
    if (fault != "board-not-cleared") {
      puzzle.squares = all_obstacles;
    }
    const int kept_width = fault == "room-for-49-columns" ? std::min(width, 49) : width;
    State start;
    std::size_t opened = 0;
    for (int row = 1; row <= height; ++row) {
      std::string line;
      std::cin >> line;
      for (int column = 1; column <= width; ++column) {
        const int square = (row * stride) + column;
        const char symbol = line[column - 1];
        puzzle.squares[square] = column <= kept_width ? symbol : '*';
        if (symbol == 'X' && start.king == 0) {
          start.king = square;
        } else if (symbol == '.') {
          start.open.at(opened++) = square;
        }
      }
    }
    const int moves = puzzle.fewest_moves(start);
    std::cout << (fault == "answer-in-16-bits" ? static_cast<std::int16_t>(moves) : moves) << '\n';
  }
}

}  // namespace

Solution solution() {
  return {.faults = {{"already-home", "3 3\nXX.\nXX.\nooo\n0 0\n"},
                     {"walks-through-king", "3 3\noXX\noXX\n*..\n0 0\n"},
                     {"one-pairing", "3 3\noo.\n.XX\noXX\n0 0\n"},
                     {"only-up-and-left", ""},
                     {"first-visit-is-final", ""},
                     {"local-walks", ""},
                     {"board-not-cleared", ""},
                     {"room-for-49-columns", ""},
                     {"answer-in-16-bits", ""},
                     {"infinity-a-million", ""}},
          .run = run};
}

}  // namespace faulty::sliding
