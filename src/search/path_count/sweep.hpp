// Carrying the counts of all states across one cell after another.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "search/path_count/meter.hpp"
#include "search/path_count/plan.hpp"
#include "search/path_count/state.hpp"

namespace quod::path_count {

using Limb = std::uint64_t;

/// Multiplying by it mixes a state into the high bits.
inline constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;

/// The states that can stand before some cell, each with the number of ways to reach it.
struct Layer {
  MeteredArray<Limb> records;  // Each is a state, then its count from the lowest limb up.
  std::size_t size = 0;
  std::size_t limbs = 1;
  Limb top_bits = 0;  // The union of the counts' highest limbs.

  /// The layer before the first cell.
  [[nodiscard]] static Layer start(Meter& meter);
  [[nodiscard]] Layer copy() const;

  [[nodiscard]] std::size_t stride() const { return limbs + 1; }
  [[nodiscard]] State state(std::size_t index) const { return records[index * stride()]; }
  [[nodiscard]] std::span<const Limb> count(std::size_t index) const {
    return {records.data() + (index * stride()) + 1, limbs};
  }
};

/// Holds the scratch tables. A layer's order depends on nothing but the layer before it.
class Sweeper {
 public:
  Sweeper(const Plan& plan, Meter& meter);

  /// Turns the layer before the step at `position` into the layer after it.
  void advance(Layer& layer, std::size_t position);

 private:
  /// States are moved in batches, so that their cache misses overlap.
  static constexpr std::size_t batch = 64;

  struct Move {
    State state = 0;
    const Limb* count = nullptr;
    std::size_t slot = 0;
  };

  void make_room(std::size_t states);
  void index_states(std::size_t room);
  [[nodiscard]] std::size_t home_slot(State state) const;
  template <std::size_t KnownLimbs>
  void add(std::span<const Move> moves, std::size_t source_limbs);

  const Plan* plan_;
  Meter* meter_;
  Layer next_;
  MeteredArray<std::uint32_t> slots_;  // Open addressing: a record's number from 1, or 0 for none.
  int hash_shift_ = 0;
  std::array<Move, batch * most_moves> moves_{};
};

/// A layer with fewer states is advanced whole, since splitting it has a cost.
inline constexpr std::size_t least_sharded_layer = std::size_t{1} << 14U;

/// Advances `layer`, which stands before the step at `position`, on the budget's threads, until it
/// is small again or only the last step is left. Returns the position that it then stands before.
/// The counts are a Sweeper's, but the states are in another order.
[[nodiscard]] std::size_t advance_in_shards(Layer& layer, std::size_t position, const Plan& plan,
                                            Meter& meter);

/// Up to `most` distinct solutions, each as the exits at every step. The plan must have a step.
/// Of n layers only about 2 sqrt(n) are held at once: the others are swept again when needed.
[[nodiscard]] std::vector<MeteredArray<Exits>> trace_solutions(const Plan& plan, std::size_t most,
                                                               Meter& meter);

}  // namespace quod::path_count
