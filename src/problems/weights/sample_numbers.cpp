#include "problems/weights/sample_numbers.hpp"

#include <algorithm>
#include <cstdint>

#include "core/solving/limits.hpp"
#include "core/solving/wide.hpp"

namespace quod::weights {

SampleNumbers::SampleNumbers(const Instance& log, const Budget& budget,
                             std::vector<Operation>* renumbered)
    : slots_(1 + (3 * std::min<std::size_t>(log.sample_count, 2 * log.operations.size()) / 2)) {
  Pacer pacer{budget};
  for (std::size_t time = 0; time < log.operations.size(); ++time) {
    const Operation& coming = coming_operation(log, time);
    __builtin_prefetch(&slots_[first_slot(coming.from)]);
    __builtin_prefetch(&slots_[first_slot(coming.to)]);
    Operation operation = log.operations[time];
    operation.from = add(operation.from);
    operation.to = add(operation.to);
    if (renumbered != nullptr) {
      renumbered->push_back(operation);
    }
    pacer.tick(4);
  }
}

// Two rounds of multiplying, since one leaves clusters when the samples are evenly spaced.
std::size_t SampleNumbers::first_slot(Sample sample) const {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  const std::uint64_t mixed = static_cast<std::uint64_t>(sample) * golden_ratio;
  const std::uint64_t hash = (mixed ^ (mixed >> 32U)) * golden_ratio;
  return static_cast<std::size_t>((Uint128{hash} * slots_.size()) >> 64U);
}

std::size_t SampleNumbers::slot_of(Sample sample) const {
  std::size_t slot = first_slot(sample);
  while (slots_[slot].sample != sample && slots_[slot].sample >= 0) {
    slot = slot + 1 == slots_.size() ? 0 : slot + 1;
  }
  return slot;
}

Sample SampleNumbers::add(Sample sample) {
  Slot& slot = slots_[slot_of(sample)];
  if (slot.sample < 0) {
    slot = {.sample = sample, .number = count_++};
  }
  return slot.number;
}

}  // namespace quod::weights
