#include "search/path_count/sweep.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "core/solving/wide.hpp"

namespace quod::path_count {
namespace {

/// A state has a few predecessors for each slot, far fewer than 2^10 in all, so a step cannot
/// overflow counts whose highest limbs are below this.
constexpr Limb nearly_full_limb = Limb{1} << 54U;

constexpr std::size_t states_between_reports = std::size_t{1} << 18U;

}  // namespace

Layer Layer::start(Meter& meter) {
  Layer layer{.records = MeteredArray<Limb>{meter}, .size = 1};
  layer.records.reset(layer.stride());
  layer.records[0] = blank_state;
  layer.records[1] = 1;
  return layer;
}

Layer Layer::copy() const {
  const std::size_t used = size * stride();
  return {.records = records.copy(used, used), .size = size, .limbs = limbs, .top_bits = top_bits};
}

Sweeper::Sweeper(const Plan& plan, Meter& meter)
    : plan_{&plan}, meter_{&meter}, next_{.records = MeteredArray<Limb>{meter}}, slots_{meter} {}

std::size_t Sweeper::home_slot(State state) const {
  return ((state ^ (state >> 23U)) * golden_ratio) >> hash_shift_;
}

void Sweeper::index_states(std::size_t room) {
  slots_.reset(std::bit_ceil((2 * room) + 2));
  hash_shift_ = 64 - std::countr_zero(slots_.size());
  for (std::size_t index = 0; index < next_.size; ++index) {
    meter_->tick(4);
    std::size_t slot = home_slot(next_.state(index));
    while (slots_[slot] != 0) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    slots_[slot] = static_cast<std::uint32_t>(index + 1);
  }
}

void Sweeper::make_room(std::size_t states) {
  if (states >= std::numeric_limits<std::uint32_t>::max()) {
    throw OutOfBudget{"gave up: the board is too wide to sweep (it has too many states)"};
  }
  const std::size_t words = states * next_.stride();
  if (words > next_.records.size()) {
    next_.records = next_.records.copy(next_.size * next_.stride(), words + (words / 4));
  }
  if (2 * states > slots_.size()) {
    index_states(states);
  }
}

/// KnownLimbs is the length of the counts in both layers, or 0 to look the lengths up.
template <std::size_t KnownLimbs>
void Sweeper::add(std::span<const Move> moves, std::size_t source_limbs) {
  const std::size_t limbs = KnownLimbs != 0 ? KnownLimbs : next_.limbs;
  const std::size_t given = KnownLimbs != 0 ? KnownLimbs : source_limbs;
  const std::size_t slot_mask = slots_.size() - 1;
  std::uint32_t* const slots = slots_.data();
  Limb* const records = next_.records.data();
  const auto record_of = [&](std::size_t number) { return records + ((number - 1) * (limbs + 1)); };
  std::size_t size = next_.size;
  Limb top_bits = 0;

  for (const Move& move : moves) {
    __builtin_prefetch(record_of(std::max(slots[move.slot], 1U)));
  }
  for (const Move& move : moves) {
    std::size_t slot = move.slot;
    while (slots[slot] != 0 && *record_of(slots[slot]) != move.state) {
      slot = (slot + 1) & slot_mask;
    }
    if (slots[slot] == 0) {
      slots[slot] = static_cast<std::uint32_t>(++size);
      *record_of(size) = move.state;
      std::fill_n(record_of(size) + 1, limbs, Limb{0});
    }
    Limb* const count = record_of(slots[slot]) + 1;
    Limb carry = 0;
    for (std::size_t limb = 0; limb < limbs; ++limb) {
      const Uint128 sum = Uint128{count[limb]} + (limb < given ? move.count[limb] : 0) + carry;
      count[limb] = static_cast<Limb>(sum);
      carry = static_cast<Limb>(sum >> 64U);
    }
    top_bits |= count[limbs - 1];
  }
  next_.size = size;
  next_.top_bits |= top_bits;
}

void Sweeper::advance(Layer& layer, std::size_t position) {
  const Step step = plan_->steps[position];
  next_.size = 0;
  next_.top_bits = 0;
  next_.limbs = layer.limbs + (layer.top_bits >= nearly_full_limb ? 1 : 0);
  const std::size_t expected = layer.size + (layer.size / 4);
  if (layer.size * next_.stride() > next_.records.size()) {
    next_.records.reset(expected * next_.stride());
  }
  index_states(expected + (most_moves * std::min(batch, layer.size)));

  for (std::size_t begin = 0; begin < layer.size; begin += batch) {
    if (begin % states_between_reports == 0) {
      meter_->report(position + 1, plan_->steps.size(), layer.size);
    }
    const std::size_t end = std::min(begin + batch, layer.size);
    std::size_t found = 0;
    for (std::size_t index = begin; index < end; ++index) {
      const Limb* const count = layer.count(index).data();
      for_each_move(layer.state(index), step, [&](State state, Exits /*exits*/) {
        moves_[found++] = {.state = state, .count = count};
      });
    }
    meter_->tick((end - begin) * next_.stride());
    make_room(next_.size + found);
    const std::span moves{moves_.data(), found};
    for (Move& move : moves) {
      move.slot = home_slot(move.state);
      __builtin_prefetch(&slots_[move.slot]);
    }
    if (next_.limbs == 1) {
      add<1>(moves, layer.limbs);
    } else if (next_.limbs == 2 && layer.limbs == 2) {
      add<2>(moves, layer.limbs);
    } else {
      add<0>(moves, layer.limbs);
    }
  }
  std::swap(layer, next_);
}

}  // namespace quod::path_count
