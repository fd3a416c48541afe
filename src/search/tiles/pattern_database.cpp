#include "search/tiles/pattern_database.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <utility>

#include "core/solving/limits.hpp"
#include "core/text/text.hpp"
#include "quod/table_store.hpp"

namespace quod::tiles {
namespace {

/// A smaller table is built sooner than a file is written.
constexpr std::uint64_t least_stored_bytes = 100'000;

/// The number after `tiles` changes whenever the meaning of a table does.
std::string store_key(const Floor& floor, Spot gap_goal, const Group& group) {
  std::string key =
      concat("tiles 1 ", floor.rows(), ' ', floor.columns(), ' ', floor.all(), ' ', int{gap_goal});
  for (const int tile : group.tiles) {
    append(key, ' ', tile);
  }
  return key;
}

std::uint64_t gap_bits(const Floor& floor) {
  return std::bit_ceil(static_cast<std::uint64_t>(floor.area()));
}

/// Breadth-first search from the goal. The other tiles move for nothing, so a state needs only the
/// region in which the gap is.
class TableBuilder {
 public:
  TableBuilder(const Floor& floor, Group& group)
      : floor_{floor},
        group_{&group},
        gap_bits_{gap_bits(floor)},
        seen_((table_bytes(floor, group) * gap_bits_ / most_spots) + 1) {
    group.moves.assign(table_bytes(floor, group), unreached);
    for (std::int64_t stride = 1; std::int64_t& each : strides_) {
      each = stride;
      stride *= floor.area();
    }
  }

  void run(Spot gap_goal, Pacer& pacer) {
    State goal{.region = only(gap_goal)};
    std::ranges::copy(group_->tiles, goal.spots.begin());
    const auto [index, taken] = index_and_taken(goal);
    add(goal, index, taken);
    std::vector<State> layer;
    while (!next_.empty()) {
      ++depth_;
      layer.swap(next_);
      next_.clear();
      for (const State& state : layer) {
        expand(state);
        pacer.tick(16);
      }
    }
  }

 private:
  static constexpr char unreached = -1;

  struct State {
    Spots region = 0;
    std::array<Spot, largest_group> spots{};
  };

  [[nodiscard]] std::pair<std::int64_t, Spots> index_and_taken(const State& state) const {
    std::int64_t index = 0;
    Spots taken = 0;
    for (std::size_t tile = 0; tile < group_->tiles.size(); ++tile) {
      index += state.spots[tile] * strides_[tile];
      taken |= only(state.spots[tile]);
    }
    return {index, taken};
  }

  void add(State state, std::uint64_t index, Spots taken) {
    state.region = floor_.region(state.region, taken);
    seen_[index * gap_bits_ / most_spots] |= state.region << (index * gap_bits_ % most_spots);
    char& moves = group_->moves[index];
    moves = static_cast<char>(std::min<int>(static_cast<std::uint8_t>(moves), depth_));
    next_.push_back(state);
  }

  void expand(const State& state) {
    const auto [index, taken] = index_and_taken(state);
    for (std::size_t tile = 0; tile < group_->tiles.size(); ++tile) {
      const int from = state.spots[tile];
      for (Spots open = floor_.beside(only(from)) & state.region; open != 0; open &= open - 1) {
        const int to = std::countr_zero(open);
        const auto moved = static_cast<std::uint64_t>(index + ((to - from) * strides_[tile]));
        const std::uint64_t bit = (moved * gap_bits_) + static_cast<std::uint64_t>(from);
        if (((seen_[bit / most_spots] >> (bit % most_spots)) & 1U) == 0) {
          State next{.region = only(from), .spots = state.spots};
          next.spots[tile] = static_cast<Spot>(to);
          add(next, moved, taken ^ only(from) ^ only(to));
        }
      }
    }
  }

  Floor floor_;
  Group* group_;
  std::uint64_t gap_bits_;
  std::array<std::int64_t, largest_group> strides_{};
  std::vector<Spots> seen_;  // For each index, the spots on which the gap has been.
  std::vector<State> next_;
  int depth_ = 0;
};

}  // namespace

std::vector<Group> split_into_groups(const Floor& floor, Spot gap_goal, std::size_t size) {
  const auto distance = [&](Spot one, Spot other) {
    const Cell first = floor.cell_of(one);
    const Cell second = floor.cell_of(other);
    return std::abs(first.row - second.row) + std::abs(first.column - second.column);
  };
  std::vector<Spot> left;
  for (Spots rest = floor.all() & ~only(gap_goal); rest != 0; rest &= rest - 1) {
    left.push_back(static_cast<Spot>(std::countr_zero(rest)));
  }
  std::vector<Group> groups;
  while (!left.empty()) {
    if (groups.empty() || groups.back().tiles.size() == size) {
      groups.emplace_back();
    }
    std::vector<Spot>& tiles = groups.back().tiles;
    // A group starts far from the gap, and takes the tile that is nearest to its own.
    const auto best = std::ranges::min_element(left, {}, [&](Spot spot) {
      int sum = 0;
      for (const Spot tile : tiles) {
        sum += distance(spot, tile);
      }
      return std::pair{sum, -distance(spot, gap_goal)};
    });
    tiles.push_back(*best);
    left.erase(best);
  }
  return groups;
}

std::uint64_t table_bytes(const Floor& floor, const Group& group) {
  std::uint64_t bytes = 1;
  for (std::size_t tile = 0; tile < group.tiles.size(); ++tile) {
    bytes *= static_cast<std::uint64_t>(floor.area());
  }
  return bytes;
}

std::uint64_t placings(const Floor& floor, const Group& group) {
  std::uint64_t count = 1;
  for (std::size_t tile = 0; tile < group.tiles.size(); ++tile) {
    count *= static_cast<std::uint64_t>(std::popcount(floor.all())) - tile;
  }
  return count;
}

std::uint64_t bytes_to_build(const Floor& floor, const Group& group) {
  // Two layers of states: at most 12 bytes a placing on the floors from 3x4 to 8x8.
  return (table_bytes(floor, group) * gap_bits(floor) / 8) + (placings(floor, group) * 12);
}

void load_table(const Floor& floor, Spot gap_goal, Group& group, const Budget& budget) {
  if (budget.tables != nullptr && table_bytes(floor, group) >= least_stored_bytes) {
    std::string bytes = budget.tables->load(store_key(floor, gap_goal, group)).value_or("");
    if (bytes.size() == table_bytes(floor, group)) {
      group.moves = std::move(bytes);
    }
  }
}

void build_table(const Floor& floor, Spot gap_goal, Group& group, const Budget& budget) {
  Pacer pacer{budget};
  TableBuilder{floor, group}.run(gap_goal, pacer);
  if (budget.tables != nullptr && group.moves.size() >= least_stored_bytes) {
    budget.tables->store(store_key(floor, gap_goal, group), group.moves);
  }
}

}  // namespace quod::tiles
