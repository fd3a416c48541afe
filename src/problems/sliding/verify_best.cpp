// Between two pushes of the king, each open square must walk to a square ahead of it. The shortest
// such walks, as if the two never met, bound the moves from below.
#include "problems/sliding/verify_best.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/solving/checking.hpp"

namespace quod::sliding {
namespace {

constexpr Moves far = std::numeric_limits<Moves>::max() / 4;

/// Squares are numbered row by row, on the board with a rim of obstacles round it.
class WalkMeter {
 public:
  /// By the side of the king, clockwise from above, and then by which of its two squares.
  using Distances = std::array<std::array<Moves, 2>, 4>;

  WalkMeter(const Grid<Square>& board, ProofEffort& effort)
      : effort_{&effort},
        stride_{board.columns() + 2},
        marks_(static_cast<std::size_t>(stride_) * (board.rows() + 2), obstacle),
        depths_(marks_.size()) {
    for_each_cell(board, [&](Cell cell) {
      marks_[number_of(cell)] = board[cell] == Square::obstacle ? obstacle : 0;
    });
  }

  [[nodiscard]] std::size_t squares() const { return marks_.size(); }
  [[nodiscard]] int number_of(Cell cell) const {
    return ((cell.row + 1) * stride_) + cell.column + 1;
  }
  [[nodiscard]] int step(std::size_t side) const {
    return std::array{-stride_, 1, stride_, -1}[side];
  }

  [[nodiscard]] std::array<int, 2> beside(int king, std::size_t side) const {
    const int first = king + (side == 1 || side == 2 ? 2 * step(side) : step(side));
    return {first, first + (side % 2 == 0 ? 1 : stride_)};
  }

  /// A breadth-first search round the king, until it has reached every side that has room.
  Distances from(int source, int king, Moves most) {
    ++search_;
    for (const int part : {king, king + 1, king + stride_, king + stride_ + 1}) {
      marks_[part] = search_;
    }
    std::vector<int> wanted;
    for (std::size_t side = 0; side < 4; ++side) {
      if (const auto [one, other] = beside(king, side);
          marks_[one] != obstacle && marks_[other] != obstacle) {
        wanted.insert(wanted.end(), {one, other});
      }
    }
    queue_ = {source};
    marks_[source] = search_;
    depths_[source] = 0;
    for (std::size_t done = 0; done < queue_.size() && depths_[queue_[done]] < most; ++done) {
      while (!wanted.empty() && marks_[wanted.back()] == search_) {
        wanted.pop_back();
      }
      if (wanted.empty()) {
        break;
      }
      for (std::size_t side = 0; side < 4; ++side) {
        if (const int next = queue_[done] + step(side); marks_[next] < search_) {
          marks_[next] = search_;
          depths_[next] = depths_[queue_[done]] + 1;
          queue_.push_back(next);
        }
      }
    }
    effort_->spend(30 + (2 * queue_.size()));
    Distances distances{};
    for (std::size_t index = 0; index < 8; ++index) {
      const int square = beside(king, index / 2)[index % 2];
      distances[index / 2][index % 2] = marks_[square] == search_ ? depths_[square] : far;
    }
    return distances;
  }

 private:
  static constexpr int obstacle = std::numeric_limits<int>::max();

  ProofEffort* effort_;
  int stride_;
  int search_ = 0;
  std::vector<int> marks_;  // The last search that reached the square.
  std::vector<int> depths_;
  std::vector<int> queue_;
};

}  // namespace

bool demand_no_shorter(const Grid<Square>& board, const Position& start,
                       std::optional<Moves> length, const Budget& budget, ProofEffort& effort) {
  constexpr std::uint64_t steps_per_square = 500;
  constexpr std::uint64_t bytes_per_square = 100;
  effort.spend(steps_per_square * board.values().size());
  require_memory(budget, bytes_per_square * board.values().size());
  WalkMeter meter{board, effort};
  // A state is the king's square and the side of the open squares. The last is the start.
  const std::size_t first = 4 * meter.squares();
  const auto king_in = [&](std::size_t state) {
    return state == first ? meter.number_of(start.king) : static_cast<int>(state / 4);
  };
  const auto for_each_push = [&](std::size_t state, Moves room, const auto& reach) {
    const int king = king_in(state);
    const std::array open =
        state == first ? std::array{meter.number_of(start.open[0]), meter.number_of(start.open[1])}
                       : meter.beside(king, state % 4);
    const WalkMeter::Distances one = meter.from(open[0], king, room);
    const WalkMeter::Distances other = meter.from(open[1], king, room);
    for (std::size_t side = 0; side < 4; ++side) {
      const Moves walks = std::min(one[side][0] + other[side][1], one[side][1] + other[side][0]);
      if (walks < far) {
        reach((4 * static_cast<std::size_t>(king + meter.step(side))) + ((side + 2) % 4),
              walks + 1);
      }
    }
  };
  const auto is_solved = [&](std::size_t state) { return king_in(state) == meter.number_of({}); };
  const std::optional<Moves> fewer =
      distance_below(length.value_or(far), first + 1, first, is_solved, for_each_push);
  demand(!fewer, "the king can reach the corner in ", counted(fewer.value_or(0), "move"));
  return true;
}

}  // namespace quod::sliding
