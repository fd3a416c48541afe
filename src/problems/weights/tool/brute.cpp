#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "generated/weights_tool.hpp"

namespace quod::weights {
namespace {

/// Spreads weights from the question's first sample until no measurement adds another.
std::optional<std::int64_t> deduce(const std::vector<Operation>& measurements, Operation question) {
  std::map<Sample, std::int64_t> weight{{question.from, 0}};
  for (bool grew = true; grew;) {
    grew = false;
    for (const auto& [from, to, measured] : measurements) {
      if (weight.contains(from)) {
        grew = weight.emplace(to, weight.at(from) + *measured).second || grew;
      } else if (weight.contains(to)) {
        grew = weight.emplace(from, weight.at(to) - *measured).second || grew;
      }
    }
  }
  return weight.contains(question.to) ? std::optional{weight.at(question.to)} : std::nullopt;
}

}  // namespace

/// Works out each question afresh from the measurements before it. O(N M^2 log N).
Solution brute(const Instance& log) {
  Solution solution;
  std::vector<Operation> measurements;
  for (const Operation& operation : log.operations) {
    if (operation.measured) {
      measurements.push_back(operation);
    } else {
      solution.differences.push_back(deduce(measurements, operation));
    }
  }
  return solution;
}

}  // namespace quod::weights
