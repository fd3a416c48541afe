// Additive pattern databases (Korf and Felner, 2002). The tiles are split into groups, and a table
// gives the fewest moves of a group's own tiles that bring them home. Those numbers add up to a
// lower bound, since a move moves one tile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "search/tiles/floor.hpp"

namespace quod::tiles {

inline constexpr std::size_t largest_group = 6;

struct Group {
  /// A tile is known by its goal.
  std::vector<Spot> tiles;
  /// A byte for each placing. The spots of the tiles are the digits of its index, the first lowest,
  /// to the base Floor::area. Empty until it is loaded or built.
  std::string moves{};
};

/// Compact groups of at most `size` tiles, since tiles that lie together hinder each other most.
[[nodiscard]] std::vector<Group> split_into_groups(const Floor& floor, Spot gap_goal,
                                                   std::size_t size);

[[nodiscard]] std::uint64_t table_bytes(const Floor& floor, const Group& group);

/// How many placings build_table visits.
[[nodiscard]] std::uint64_t placings(const Floor& floor, const Group& group);

/// The most that build_table holds at once, besides the table.
[[nodiscard]] std::uint64_t bytes_to_build(const Floor& floor, const Group& group);

/// From the budget's store, if it is there.
void load_table(const Floor& floor, Spot gap_goal, Group& group, const Budget& budget);

/// Also gives it to the budget's store.
void build_table(const Floor& floor, Spot gap_goal, Group& group, const Budget& budget);

}  // namespace quod::tiles
