#include "problems/weights/sample_numbers.hpp"

#include <algorithm>

#include "core/solving/limits.hpp"

namespace quod::weights {

SampleNumbers::SampleNumbers(const Instance& log, const Budget& budget) {
  Pacer pacer{budget};
  if (has_few_samples(log)) {
    std::vector<bool> mentioned(log.sample_count);
    for (const Operation& operation : log.operations) {
      mentioned[operation.from] = mentioned[operation.to] = true;
      pacer.tick();
    }
    numbers_.resize(mentioned.size());
    for (Sample sample = 0; sample < log.sample_count; ++sample) {
      numbers_[sample] = static_cast<Sample>(samples_.size());
      if (mentioned[sample]) {
        samples_.push_back(sample);
      }
      pacer.tick();
    }
    return;
  }
  samples_.reserve(2 * log.operations.size());
  for (const Operation& operation : log.operations) {
    samples_.insert(samples_.end(), {operation.from, operation.to});
    pacer.tick();
  }
  std::sort(samples_.begin(), samples_.end(), [&](Sample left, Sample right) {
    pacer.tick();
    return left < right;
  });
  samples_.erase(std::unique(samples_.begin(), samples_.end()), samples_.end());
}

std::size_t SampleNumbers::number_of(Sample sample) const {
  return numbers_.empty() ? std::ranges::lower_bound(samples_, sample) - samples_.begin()
                          : numbers_[sample];
}

}  // namespace quod::weights
