#include "problems/weights/rules.hpp"

#include <algorithm>
#include <iterator>

#include "core/solving/limits.hpp"
#include "core/solving/preconditions.hpp"

namespace quod::weights {

void require_valid_samples(const Instance& log, const Budget& budget) {
  require_accepted(sample_count_field, log.sample_count);
  require_accepted(operation_count_field, std::ssize(log.operations));
  const Range indices{0, log.sample_count - 1};
  const Field index_field{"", "a sample's index", indices, indices};
  Pacer pacer{budget};
  for (const Operation& operation : log.operations) {
    require_accepted(index_field, operation.from);
    require_accepted(index_field, operation.to);
    pacer.tick();
  }
}

void require_valid(const Instance& log, const Budget& budget) {
  require_valid_samples(log, budget);
  for (const Operation& operation : log.operations) {
    require_accepted(difference_field, operation.measured.value_or(0));
  }
}

std::size_t count_questions(const Instance& log) {
  return std::ranges::count_if(log.operations,
                               [](const Operation& operation) { return !operation.measured; });
}

}  // namespace quod::weights
