#include "search/tiles/tiles.hpp"

#include <algorithm>
#include <utility>

#include "search/tiles/bounded_search.hpp"

namespace quod::tiles {
namespace {

// Estimated from runs on Korf's 100 instances, in the time that the search takes to visit a
// position.

/// A round visits about this many times as many positions as the one before.
constexpr std::uint64_t growth_per_round = 6;
constexpr std::uint64_t visits_per_placing_built = 4;
constexpr std::uint64_t bytes_loaded_per_visit = 16;

/// Six tiles of the 15-puzzle. The next size would take 256 MiB, and a minute to build.
constexpr std::uint64_t most_table_bytes = std::uint64_t{1} << 24U;

/// The tables in use. They start small, and grow when a round would cost more than larger ones.
class Tables {
 public:
  Tables(const Puzzle& puzzle, const Budget& budget)
      : floor_{puzzle},
        gap_goal_{floor_.spot_of(puzzle.goals[puzzle.gap].value_or(puzzle.gap))},
        budget_{&budget},
        groups_{split_into_groups(floor_, gap_goal_, 2)} {
    build(groups_);
  }

  [[nodiscard]] std::span<const Group> groups() const { return groups_; }

  void suit_to(std::uint64_t visits) {
    for (std::size_t size = largest_group; size > groups_.front().tiles.size(); --size) {
      std::vector<Group> larger = split_into_groups(floor_, gap_goal_, size);
      if (is_worth_building(larger, visits)) {
        build(larger);
        groups_ = std::move(larger);
      }
    }
  }

 private:
  [[nodiscard]] std::uint64_t bytes_of(std::span<const Group> groups) const {
    std::uint64_t bytes = 0;
    for (const Group& group : groups) {
      bytes += table_bytes(floor_, group);
    }
    return bytes;
  }

  /// Loads those that are stored, if that may be worth while.
  bool is_worth_building(std::span<Group> groups, std::uint64_t visits) const {
    // A quarter of the limit is left to the caller, since the search can do without these tables.
    const std::uint64_t peak =
        bytes_of(groups_) + bytes_of(groups) + bytes_to_build(floor_, groups.front());
    if (table_bytes(floor_, groups.front()) > most_table_bytes ||
        bytes_of(groups) > visits * bytes_loaded_per_visit ||
        peak > budget_->memory_bytes.value_or(SIZE_MAX) / 4 * 3) {
      return false;
    }
    std::uint64_t cost = 0;
    for (Group& group : groups) {
      load_table(floor_, gap_goal_, group, *budget_);
      if (group.moves.empty()) {
        cost += placings(floor_, group) * visits_per_placing_built;
      }
    }
    return cost <= visits;
  }

  void build(std::span<Group> groups) const {
    for (Group& group : groups) {
      if (group.moves.empty()) {
        if (budget_->on_progress) {
          budget_->on_progress("building tables");
        }
        build_table(floor_, gap_goal_, group, *budget_);
      }
    }
  }

  Floor floor_;
  Spot gap_goal_;
  const Budget* budget_;
  std::vector<Group> groups_;
};

}  // namespace

bool suits_tables(const Puzzle& puzzle) {
  // The 2x5 board has four squares. With so few, the positions are few, or the bounds are weak.
  constexpr int least_squares = 5;
  const Floor floor{puzzle};
  const auto is_floor = [&](Cell cell) {
    return puzzle.goals.contains(cell) && puzzle.goals[cell].has_value();
  };
  int squares = 0;
  for_each_cell(puzzle.goals, [&](Cell cell) {
    const auto [row, column] = cell;
    squares += static_cast<int>(is_floor(cell) && is_floor({row + 1, column}) &&
                                is_floor({row, column + 1}) && is_floor({row + 1, column + 1}));
  });
  return floor.area() <= most_spots && squares >= least_squares;
}

std::vector<Cell> shortest_solution(const Puzzle& puzzle, const Budget& budget,
                                    std::size_t& too_few) {
  Tables tables{puzzle, budget};
  for (int moves = 0;; moves += 2) {
    BoundedSearch search{puzzle, tables.groups()};
    moves = std::max(moves, search.lower_bound());
    if (moves == 0) {
      return {};
    }
    too_few = static_cast<std::size_t>(moves) - 1;
    if (std::optional<std::vector<Cell>> route = search.solve_within(moves, budget)) {
      return std::move(*route);
    }
    too_few += 2;
    tables.suit_to(search.visits() * growth_per_round);
  }
}

}  // namespace quod::tiles
