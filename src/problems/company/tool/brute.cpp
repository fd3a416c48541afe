#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "core/solving/preconditions.hpp"
#include "generated/company_tool.hpp"

namespace quod::company {
namespace {

/// A region of the Venn diagram: a bit for each group that its employees belong to.
using Region = std::uint32_t;

/// Whether an employee there is what the constraint forbids (types 1, 2, 4) or asks for (3, 5).
bool concerns(const Constraint& constraint, Region region) {
  const bool in_first = ((region >> constraint.first) & 1U) != 0;
  const bool in_second = ((region >> constraint.second) & 1U) != 0;
  if (constraint.relation == Relation::subset) {
    return in_first && !in_second;
  }
  if (constraint.relation == Relation::equal || constraint.relation == Relation::unequal) {
    return in_first != in_second;
  }
  return in_first && in_second;
}

}  // namespace

// Nothing is lost by hiring someone for every region that is not forbidden.
/// Works over the 2^n regions of a Venn diagram, so it refuses more than 20 groups.
Solution brute(const Instance& company) {
  require(company.group_count <= 20, "the brute force takes at most 20 groups");
  std::vector<Region> staffed(std::size_t{1} << company.group_count);
  std::iota(staffed.begin(), staffed.end(), Region{0});
  const auto is_met = [&](const Constraint& need) {
    return std::ranges::any_of(staffed, [&](Region region) { return concerns(need, region); });
  };
  std::vector<Constraint> needs;
  std::size_t held = 0;
  for (const Constraint& next : company.constraints) {
    if (next.relation == Relation::unequal || next.relation == Relation::overlapping) {
      needs.push_back(next);
    } else {
      std::erase_if(staffed, [&](Region region) { return concerns(next, region); });
    }
    if (!std::ranges::all_of(needs, is_met)) {
      break;
    }
    ++held;
  }
  return {.longest_prefix = held};
}

}  // namespace quod::company
