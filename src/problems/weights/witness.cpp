#include <cstdint>

#include "core/solving/limits.hpp"
#include "problems/weights/groups.hpp"
#include "quod/weights.hpp"

namespace quod::weights {

Solution solve_with_witness(const Instance& log, const Budget& budget) {
  Solution solution = solve(log, budget);
  constexpr std::uint64_t bytes_per_operation = 64;
  require_memory(budget, log.operations.size() * bytes_per_operation);
  const SampleNumbers numbers{log, budget};
  Groups groups{numbers};
  Pacer pacer{budget};
  Witness& witness = solution.witness.emplace();
  for (OperationIndex time = 0; time < log.operations.size(); ++time) {
    if (log.operations[time].measured && groups.join(log.operations[time])) {
      witness.forest.push_back(time);
    }
    pacer.tick(20);
  }
  return solution;
}

}  // namespace quod::weights
