// One round of IDA*: a depth-first search that gives up a position if the tables show that it needs
// more moves than are left.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/tiles/pattern_database.hpp"

namespace quod::tiles {

class BoundedSearch {
 public:
  /// The groups have their tables, and must outlive the search.
  BoundedSearch(const Puzzle& puzzle, std::span<const Group> groups);

  /// No solution is shorter, and the length of every solution has the same parity.
  [[nodiscard]] int lower_bound() const;

  /// The gap's route in the first solution of at most that many moves. The order of solutions does
  /// not depend on the tables. The puzzle must not be solved already.
  [[nodiscard]] std::optional<std::vector<Cell>> solve_within(int moves, const Budget& budget);

  /// How many positions the last call went on from.
  [[nodiscard]] std::uint64_t visits() const { return visits_; }

 private:
  /// The tables serve the board, and also its image in a diagonal if the goal allows that.
  static constexpr std::size_t view_count = 2;
  using Sums = std::array<int, view_count>;

  struct Digit {
    const char* table = nullptr;
    std::int32_t stride = 0;
    std::uint32_t group = 0;
  };
  struct View {
    std::array<Spot, most_spots> image{};
    std::array<Digit, most_spots> digits{};          // By tile.
    std::array<std::int32_t, most_spots> indices{};  // By group.
  };
  struct Frame {
    Spots untried = 0;
    Sums sums{};
    int gap = 0;
  };

  [[nodiscard]] Sums sums_after(const Frame& frame, int from) const;
  [[nodiscard]] Spots moves_within(const Frame& frame, Spots moves, int most) const;
  void slide(int from, int to);

  Floor floor_;
  std::array<Spots, most_spots> beside_{};
  std::array<Spot, most_spots> tiles_{};  // By spot.
  std::array<View, view_count> views_{};
  Frame start_;
  std::uint64_t visits_ = 0;
};

}  // namespace quod::tiles
