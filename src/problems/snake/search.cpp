// Depth-first search. The cells not yet visited must themselves form a path, so they must be
// connected, and at most two of them can be tips: cells with fewer than two unvisited neighbours.
#include "problems/snake/search.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "core/solving/cells.hpp"
#include "core/solving/limits.hpp"
#include "problems/snake/rules.hpp"

namespace quod::snake {
namespace {

/// The unvisited cells. They are taken and put back in stack order.
class UnvisitedCells {
 public:
  struct State {
    bool free = false;
    bool flooded = false;
    std::uint8_t free_neighbours = 0;
  };

  UnvisitedCells(const Grid<Square>& board, Pacer& pacer)
      : pacer_{&pacer}, states_{board.rows(), board.columns()} {
    for_each_cell(board, [&](Cell cell) {
      if (board[cell] == Square::body) {
        set_free(cell, true);
      }
      pacer.tick();
    });
  }

  [[nodiscard]] bool has(Cell cell) const { return states_.contains(cell) && states_[cell].free; }
  [[nodiscard]] int degree(Cell cell) const { return states_[cell].free_neighbours; }
  [[nodiscard]] bool is_tip(Cell cell) const { return has(cell) && degree(cell) < 2; }
  [[nodiscard]] int tips() const { return tips_; }
  [[nodiscard]] std::size_t size() const { return size_; }

  void set_free(Cell cell, bool free) {
    size_ = free ? size_ + 1 : size_ - 1;
    update(cell, [&](State& state) { state.free = free; });
    for (const Cell next : neighbours(cell)) {
      if (states_.contains(next)) {
        update(next,
               [&](State& state) { free ? ++state.free_neighbours : --state.free_neighbours; });
      }
    }
  }

  /// Whether every unvisited cell can be reached from this one.
  bool all_connected_to(Cell start) {
    flooded_.assign(1, start);
    states_[start].flooded = true;
    for (std::size_t index = 0; index < flooded_.size(); ++index) {
      for (const Cell next : neighbours(flooded_[index])) {
        if (has(next) && !states_[next].flooded) {
          states_[next].flooded = true;
          flooded_.push_back(next);
        }
      }
      pacer_->tick();
    }
    for (const Cell cell : flooded_) {
      states_[cell].flooded = false;
      pacer_->tick();
    }
    return flooded_.size() == size_;
  }

  /// Whether the cells, connected until this one was taken, still are. No flood is needed if its
  /// neighbours are joined round its corners.
  bool connected_without(Cell taken) {
    const std::array<Cell, 4> sides = neighbours(taken);
    int arcs = 0;
    Cell any_side;
    for (std::size_t index = 0; index < sides.size(); ++index) {
      const Cell side = sides[index];
      const Cell next = sides[(index + 1) % sides.size()];
      const Cell corner{side.row + next.row - taken.row, side.column + next.column - taken.column};
      if (has(side)) {
        any_side = side;
        if (!has(corner) || !has(next)) {
          ++arcs;
        }
      }
    }
    return arcs <= 1 || all_connected_to(any_side);
  }

 private:
  template <typename Change>
  void update(Cell cell, const Change& change) {
    if (is_tip(cell)) {
      --tips_;
    }
    change(states_[cell]);
    if (is_tip(cell)) {
      ++tips_;
    }
  }

  Pacer* pacer_;
  Grid<State> states_;
  std::vector<Cell> flooded_;
  std::size_t size_ = 0;
  int tips_ = 0;
};

/// The untried neighbour with the fewest ways on (Warnsdorff's rule). `tried` has a bit a side.
std::optional<Cell> next_step(const UnvisitedCells& rest, Cell head, std::uint8_t& tried) {
  const std::array<Cell, 4> sides = neighbours(head);
  std::optional<std::size_t> best;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    // Of two tips, one must be the next cell and the other the last.
    const bool allowed = rest.tips() == 2 ? rest.is_tip(sides[side]) : rest.has(sides[side]);
    if (allowed && (tried & (1U << side)) == 0 &&
        (!best || rest.degree(sides[side]) < rest.degree(sides[*best]))) {
      best = side;
    }
  }
  if (!best) {
    return std::nullopt;
  }
  tried |= static_cast<std::uint8_t>(1U << *best);
  return sides[*best];
}

/// If there is no path, `rest` is left as it was. Stops anywhere if no steps are left.
std::vector<Cell> path_from(Cell start, UnvisitedCells& rest, std::uint64_t& steps_left,
                            Pacer& pacer) {
  constexpr std::uint8_t all_sides = 0b1111;
  std::vector<Cell> path;
  std::vector<std::uint8_t> tried;
  path.reserve(rest.size());
  const auto enter = [&](Cell cell) {
    rest.set_free(cell, false);
    path.push_back(cell);
    tried.push_back(rest.tips() <= 2 && rest.connected_without(cell) ? 0 : all_sides);
  };
  enter(start);
  while (!path.empty() && rest.size() > 0) {
    --steps_left;
    if (steps_left == 0) {
      break;
    }
    pacer.tick(8);
    if (const std::optional<Cell> next = next_step(rest, path.back(), tried.back())) {
      enter(*next);
    } else {
      rest.set_free(path.back(), true);
      path.pop_back();
      tried.pop_back();
    }
  }
  return path;
}

/// Cells such that every path has an end among them; none if a cheap test rules all paths out.
std::vector<Cell> possible_starts(const Grid<Square>& board, UnvisitedCells& rest, Pacer& pacer) {
  int surplus = 0;
  std::vector<Cell> cells;
  std::vector<Cell> tips;
  cells.reserve(rest.size());
  if (rest.tips() > 2) {
    return {};
  }
  for_each_cell(board, [&](Cell cell) {
    if (rest.has(cell)) {
      surplus += colour_sign(cell);
      cells.push_back(cell);
    }
    if (rest.is_tip(cell)) {
      tips.push_back(cell);
    }
    pacer.tick();
  });
  // Colours alternate: a path has one end of each, or both ends in a colour with one cell more.
  const auto wrong_colour = [&](Cell cell) { return colour_sign(cell) * surplus < 0; };
  const bool tips_clash =
      surplus == 0 && tips.size() == 2 && colour_sign(tips.front()) == colour_sign(tips.back());
  if (std::abs(surplus) > 1 || tips_clash || std::ranges::any_of(tips, wrong_colour) ||
      !rest.all_connected_to(cells.front())) {
    return {};
  }
  if (!tips.empty()) {
    return {tips.front()};
  }
  const int start_colour = surplus == 0 ? colour_sign(cells.front()) : surplus;
  std::erase_if(cells, [&](Cell cell) { return colour_sign(cell) != start_colour; });
  return cells;
}

}  // namespace

std::optional<std::vector<Cell>> search_path(const Grid<Square>& board, std::uint64_t most_steps,
                                             const Budget& budget) {
  // The starts, the path and its tried sides, and a flood whose list may have grown to twice its
  // need.
  constexpr std::uint64_t bytes_per_cell = (4 * sizeof(Cell)) + 2;
  require_memory(budget, (std::uint64_t{board.values().size()} * sizeof(UnvisitedCells::State)) +
                             (body_length(board) * bytes_per_cell));
  Pacer pacer{budget};
  UnvisitedCells rest{board, pacer};
  std::uint64_t steps_left = std::max<std::uint64_t>(most_steps, 1);
  for (const Cell start : possible_starts(board, rest, pacer)) {
    std::vector<Cell> path = path_from(start, rest, steps_left, pacer);
    if (steps_left == 0) {
      return std::nullopt;
    }
    if (!path.empty()) {
      return path;
    }
  }
  return std::vector<Cell>{};
}

}  // namespace quod::snake
