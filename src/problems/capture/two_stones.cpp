// The best two stones either capture separately, or fill both liberties of some group.
#include "problems/capture/two_stones.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/capture/weak_groups.hpp"

namespace quod::capture {
namespace {

/// Numbers the weak groups' liberties from 0, so that tables need not be as large as the board.
class LibertyNumbers {
 public:
  LibertyNumbers(const GroupScan& scan, Pacer& pacer) : blocks_((scan.spots / block_size) + 1) {
    for (const WeakGroup& group : scan.weak_groups) {
      blocks_[group.first / block_size].members |= bit_of(group.first);
      blocks_[group.last / block_size].members |= bit_of(group.last);
      pacer.tick();
    }
    for (Block& block : blocks_) {
      block.earlier = count_;
      count_ += std::popcount(block.members);
      pacer.tick();
    }
  }

  static std::uint64_t bytes_for(const GroupScan& scan) {
    return scan.spots / block_size * sizeof(Block);
  }

  [[nodiscard]] std::size_t count() const { return count_; }

  std::uint32_t operator[](Spot liberty) const {
    const Block& block = blocks_[liberty / block_size];
    return block.earlier + std::popcount(block.members & (bit_of(liberty) - 1));
  }

 private:
  static constexpr Spot block_size = 32;

  struct Block {
    std::uint32_t members = 0;
    std::uint32_t earlier = 0;
  };

  static std::uint32_t bit_of(Spot spot) { return std::uint32_t{1} << (spot % block_size); }

  std::vector<Block> blocks_;
  std::uint32_t count_ = 0;
};

/// For each liberty, the stones that it captures alone.
std::vector<std::uint32_t> lone_captures(std::span<const WeakGroup> groups,
                                         const LibertyNumbers& numbers, Pacer& pacer) {
  std::vector<std::uint32_t> alone(numbers.count());
  for (const WeakGroup& group : groups) {
    alone[numbers[group.first]] += group.stones * static_cast<Spot>(group.first == group.last);
    pacer.tick();
  }
  return alone;
}

std::uint32_t best_apart(std::span<const std::uint32_t> alone, Pacer& pacer) {
  std::uint32_t best = 0;
  std::uint32_t runner_up = 0;
  for (const std::uint32_t stones : alone) {
    runner_up = std::max(runner_up, std::min(best, stones));
    best = std::max(best, stones);
    pacer.tick();
  }
  return best + runner_up;
}

// Groups with two liberties are chained by their first one. A point touches at most four groups,
// so a chain is short, and the last group of a pair finds all the others in it.
std::uint32_t best_together(std::span<const WeakGroup> groups, const LibertyNumbers& numbers,
                            std::span<const std::uint32_t> alone, Pacer& pacer) {
  constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
  std::vector<std::uint32_t> latest_at(numbers.count(), none);
  std::vector<std::uint32_t> previous(groups.size());
  std::uint32_t best = 0;
  for (std::uint32_t index = 0; index < groups.size(); ++index) {
    pacer.tick();
    const WeakGroup& group = groups[index];
    if (group.first == group.last) {
      continue;
    }
    const std::uint32_t first = numbers[group.first];
    previous[index] = latest_at[first];
    latest_at[first] = index;
    std::uint32_t stones = group.stones + alone[first] + alone[numbers[group.last]];
    for (std::uint32_t other = previous[index]; other != none; other = previous[other]) {
      if (groups[other].last == group.last) {
        stones += groups[other].stones;
      }
    }
    best = std::max(best, stones);
  }
  return best;
}

}  // namespace

std::int64_t best_with_two_stones(const Grid<Point>& board, const Budget& budget) {
  const GroupScan scan = scan_groups(board, budget);
  require_liberties(scan);
  // A group has one link, and at most two liberties with two table entries each.
  constexpr std::uint64_t table_bytes_per_group = 5 * sizeof(std::uint32_t);
  require_memory(budget, LibertyNumbers::bytes_for(scan) +
                             (scan.weak_groups.capacity() * sizeof(WeakGroup)) +
                             (scan.weak_groups.size() * table_bytes_per_group));

  Pacer pacer{budget};
  const LibertyNumbers numbers{scan, pacer};
  const std::vector<std::uint32_t> alone = lone_captures(scan.weak_groups, numbers, pacer);
  return std::max(best_apart(alone, pacer), best_together(scan.weak_groups, numbers, alone, pacer));
}

}  // namespace quod::capture
