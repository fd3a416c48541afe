#include "problems/capture/weak_groups.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <utility>

#include "core/solving/limits.hpp"
#include "core/solving/preconditions.hpp"
#include "problems/capture/tiles.hpp"

namespace quod::capture {
namespace {

/// Liberties are counted up to this many, which two stones cannot fill.
constexpr std::size_t enough_liberties = 3;

struct Group {
  std::uint32_t stones = 0;
  Spot first_stone = std::numeric_limits<Spot>::max();
  std::size_t liberty_count = 0;
  std::array<Spot, enough_liberties>
      liberties{};  // Spot 0 is in the frame, and so equals no liberty.
};

/// Some points of one tile.
struct Place {
  std::uint32_t tile = 0;
  Spot origin = 0;  // Of the tile's top left point.
  Patch points = 0;
};

class GroupScanner {
 public:
  GroupScanner(const Grid<Point>& board, const Budget& budget)
      : budget_{&budget},
        pacer_{budget},
        tiles_{board, pacer_},
        tile_bytes_{Tiles::bytes_for(board)},
        stride_{static_cast<Spot>(board.columns()) + 2} {
    scan_.spots = (static_cast<std::size_t>(board.rows()) + 2) * stride_;
  }

  GroupScan run() && {
    reserve_weak_groups();
    for_each_tile([&](Place place) {
      place.points = lone_stones(place.tile);
      list_lone_stones(place);
      for_each_group(place, tiles_.opposing, enough_liberties, [&](const Group& group) {
        if (group.liberty_count < enough_liberties) {
          const auto [first, last] =
              std::minmax(group.liberties[0], group.liberties[group.liberty_count - 1]);
          add(scan_.weak_groups, {.stones = group.stones, .first = first, .last = last});
        }
      });
    });
    // An own group needs only one liberty, so a stone that has one is treated as an empty point.
    // That settles most own stones without a flood.
    for_each_tile([&](Place place) {
      Patch& stones = tiles_.own[place.tile];
      const Patch with_liberty =
          joined_to(stones & tiles_.contacts(tiles_.empty, place.tile).any(), stones);
      stones &= ~with_liberty;
      tiles_.empty[place.tile] |= with_liberty;
    });
    for_each_tile([&](Place place) { for_each_group(place, tiles_.own, 1, [](const Group&) {}); });
    return std::move(scan_);
  }

 private:
  template <typename Visit>
  void for_each_tile(const Visit& visit) {
    const std::size_t rows = (tiles_.empty.size() / tiles_.stride) - 2;
    for (std::uint32_t row = 0; row < rows; ++row) {
      for (std::uint32_t column = 0; column + 1 < tiles_.stride; ++column) {
        visit(Place{.tile = ((row + 1) * tiles_.stride) + column,
                    .origin = (((row * tile_side) + 1) * stride_) + (column * tile_side) + 1});
        pacer_.tick(tile_side);
      }
    }
  }

  [[nodiscard]] Spot first_spot(Spot origin, Patch points) const {
    const auto bit = static_cast<Spot>(std::countr_zero(points));
    return origin + (bit / tile_side * stride_) + (bit % tile_side);
  }

  /// The opposing stones that have a liberty, and are groups by themselves.
  [[nodiscard]] Patch lone_stones(std::uint32_t tile) const {
    return tiles_.opposing[tile] & ~tiles_.contacts(tiles_.opposing, tile).any() &
           tiles_.contacts(tiles_.empty, tile).any();
  }

  // Growing the list would copy it into fresh pages, which costs more than this count. A weak
  // group's first stone has no opposing stone above it or to its left.
  void reserve_weak_groups() {
    std::size_t most = 0;
    for_each_tile([&](Place place) {
      const Contacts same_colour = tiles_.contacts(tiles_.opposing, place.tile);
      most += std::popcount(tiles_.opposing[place.tile] & ~(same_colour.above | same_colour.left) &
                            ~tiles_.contacts(tiles_.empty, place.tile).three_or_more());
    });
    require_room(std::uint64_t{most} * sizeof(WeakGroup));
    scan_.weak_groups.reserve(most);
  }

  // Most groups are single stones. Their liberties are found without a flood or a branch.
  void list_lone_stones(Place lone) {
    tiles_.opposing[lone.tile] &= ~lone.points;
    const Contacts vacant = tiles_.contacts(tiles_.empty, lone.tile);
    const std::array<Spot, 4> steps{0 - stride_, 0 - Spot{1}, 1, stride_};
    for (Patch weak = lone.points & ~vacant.three_or_more(); weak != 0; weak &= weak - 1) {
      const int bit = std::countr_zero(weak);
      const Patch open_sides = ((vacant.above >> bit) & 1U) | (((vacant.left >> bit) & 1U) << 1U) |
                               (((vacant.right >> bit) & 1U) << 2U) |
                               (((vacant.below >> bit) & 1U) << 3U);
      const Spot stone = first_spot(lone.origin, weak);
      add(scan_.weak_groups, {.stones = 1,
                              .first = stone + steps[std::countr_zero(open_sides)],
                              .last = stone + steps[std::bit_width(open_sides) - 1]});
    }
  }

  /// Removes the groups that meet a tile. Visits those that have a liberty, and lists the others.
  template <typename Visit>
  void for_each_group(Place place, Plane& stones, std::size_t most_liberties, const Visit& visit) {
    while (stones[place.tile] != 0) {
      place.points = stones[place.tile] & (0 - stones[place.tile]);
      const Group group = remove_group(place, stones, most_liberties);
      if (group.liberty_count > 0) {
        visit(group);
      } else {
        add(scan_.without_liberty, {.row = static_cast<int>(group.first_stone / stride_) - 1,
                                    .column = static_cast<int>(group.first_stone % stride_) - 1});
      }
    }
  }

  // Floods a tile at a time. Each waiting place holds points that touch the group, of which some
  // are stones or empty. Which tiles those are cannot be predicted, so each of the four is written
  // past the end of the stack, and kept or not without a branch.
  Group remove_group(Place place, Plane& stones, std::size_t most_liberties) {
    Group group;
    std::size_t waiting = 0;
    while (true) {
      const auto [tile, origin, touched] = place;
      const Patch found = joined_to(touched & stones[tile], stones[tile]);
      stones[tile] &= ~found;
      group.stones += std::popcount(found);
      if (group.liberty_count == 0 && found != 0) {
        group.first_stone = std::min(group.first_stone, first_spot(origin, found));
      }
      Patch vacant = (touched | widened(found)) & tiles_.empty[tile];
      for (; vacant != 0 && group.liberty_count < most_liberties; vacant &= vacant - 1) {
        const Spot liberty = first_spot(origin, vacant);
        const bool is_new = liberty != group.liberties[0] && liberty != group.liberties[1];
        // No branch, since it could not be predicted.
        group.liberties[group.liberty_count] = is_new ? liberty : 0;
        group.liberty_count += is_new ? 1 : 0;
      }

      if (waiting + 4 > stack_.size()) [[unlikely]] {
        require_room(std::uint64_t{2} * stack_.size() * sizeof(Place));
        stack_.resize(2 * stack_.size());
      }
      const Patch wants_more = group.liberty_count < most_liberties ? ~Patch{0} : 0;
      const auto push_tile = [&](Place next) {
        stack_[waiting] = next;
        const Patch wanted = stones[next.tile] | (tiles_.empty[next.tile] & wants_more);
        // No branch, since it could not be predicted.
        waiting += (next.points & wanted) != 0 ? 1 : 0;
      };
      push_tile({tile - tiles_.stride, origin - (tile_side * stride_), carry_up(found)});
      push_tile({tile + tiles_.stride, origin + (tile_side * stride_), carry_down(found)});
      push_tile({tile - 1, origin - tile_side, carry_left(found)});
      push_tile({tile + 1, origin + tile_side, carry_right(found)});
      pacer_.tick(tile_side);
      if (waiting == 0) {
        return group;
      }
      place = stack_[--waiting];
    }
  }

  template <typename Value>
  void add(std::vector<Value>& list, Value value) {
    if (list.size() == list.capacity()) [[unlikely]] {
      require_room(std::uint64_t{2} * list.size() * sizeof(Value));
    }
    list.push_back(value);
  }

  void require_room(std::uint64_t more_bytes) const {
    require_memory(*budget_, tile_bytes_ + (stack_.size() * sizeof(Place)) +
                                 (scan_.weak_groups.capacity() * sizeof(WeakGroup)) +
                                 (scan_.without_liberty.capacity() * sizeof(Cell)) + more_bytes);
  }

  const Budget* budget_;
  Pacer pacer_;
  Tiles tiles_;  // A group's stones leave their plane once it is counted.
  std::uint64_t tile_bytes_;
  Spot stride_;
  std::vector<Place> stack_ = std::vector<Place>(16);
  GroupScan scan_;
};

}  // namespace

GroupScan scan_groups(const Grid<Point>& board, const Budget& budget) {
  require_memory(budget, Tiles::bytes_for(board));
  return GroupScanner{board, budget}.run();
}

void require_liberties(const GroupScan& scan) {
  if (!scan.without_liberty.empty()) {
    const Cell stone = std::ranges::min(scan.without_liberty);
    throw InvalidLine{static_cast<std::size_t>(stone.row) + 1,
                      concat("the group at row ", stone.row + 1, ", column ", stone.column + 1,
                             " has no liberty")};
  }
}

}  // namespace quod::capture
