#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "problems/cubic/rules.hpp"
#include "problems/cubic/verify_best.hpp"
#include "quod/cubic.hpp"

namespace quod::cubic {
namespace {

using Triple = std::array<std::int64_t, 3>;

constexpr std::int64_t largest_denominator_allowed = std::int64_t{1} << 31U;

bool is_filled(const Instance& colony, const Triple& cell) {
  return std::ranges::all_of(cell,
                             [&](std::int64_t part) { return part >= 0 && part < colony.side; }) &&
         colony.cubes[(((cell[2] * colony.side) + cell[1]) * colony.side) + cell[0]];
}

bool lies_between(const RationalPoint& point, const Triple& low, const Triple& high) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (point.numerators[axis] < low[axis] * point.denominator ||
        point.numerators[axis] > high[axis] * point.denominator) {
      return false;
    }
  }
  return true;
}

bool is_at(const RationalPoint& point, Point corner) {
  const Triple place{corner.x, corner.y, corner.z};
  return lies_between(point, place, place);
}

/// Tries the three lower faces of each of the eight cells that may touch the first point.
bool share_exposed_square(const Instance& colony, const RationalPoint& one,
                          const RationalPoint& other) {
  for (unsigned octant = 0; octant < 8; ++octant) {
    Triple cell{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
      cell[axis] = (one.numerators[axis] / one.denominator) - ((octant >> axis) & 1U);
    }
    for (std::size_t normal = 0; normal < 3; ++normal) {
      Triple behind = cell;
      Triple far_corner{cell[0] + 1, cell[1] + 1, cell[2] + 1};
      --behind[normal];
      --far_corner[normal];
      if (lies_between(one, cell, far_corner) && lies_between(other, cell, far_corner) &&
          is_filled(colony, cell) != is_filled(colony, behind)) {
        return true;
      }
    }
  }
  return false;
}

double distance_between(const RationalPoint& one, const RationalPoint& other) {
  const auto difference = [&](std::size_t axis) {
    return (static_cast<double>(one.numerators[axis]) / static_cast<double>(one.denominator)) -
           (static_cast<double>(other.numerators[axis]) / static_cast<double>(other.denominator));
  };
  return std::hypot(difference(0), difference(1), difference(2));
}

double checked_length(const Instance& colony, std::span<const RationalPoint> path, Pacer& pacer) {
  double length = 0;
  for (std::size_t index = 0; index < path.size(); ++index) {
    const RationalPoint& point = path[index];
    demand(point.denominator >= 1 && point.denominator <= largest_denominator_allowed, "point ",
           index + 1, " needs a denominator from 1 to ", largest_denominator_allowed);
    demand(lies_between(point, {0, 0, 0}, {colony.side, colony.side, colony.side}), "point ",
           index + 1, " is outside the box");
    if (index > 0) {
      demand(share_exposed_square(colony, path[index - 1], point),
             "no exposed square holds points ", index, " and ", index + 1);
      length += distance_between(path[index - 1], point);
    }
    pacer.tick(64);
  }
  demand(!path.empty() && is_at(path.front(), colony.from), "the path must start at (",
         colony.from.x, ", ", colony.from.y, ", ", colony.from.z, ')');
  demand(is_at(path.back(), colony.to), "the path must end at (", colony.to.x, ", ", colony.to.y,
         ", ", colony.to.z, ')');
  return length;
}

}  // namespace

Verdict verify(const Instance& colony, const Solution& claim, const Budget& budget) {
  require_valid(colony);
  return verdict_of([&] {
    demand(!claim.length || (std::isfinite(*claim.length) && *claim.length >= 0),
           "a length must be finite and not negative");
    const auto search = [&](ProofEffort& effort) {
      return demand_no_shorter(colony, claim.length, budget, effort);
    };
    if (!claim.witness) {
      return claim.length ? Proof::none : complete_by(Proof::none, budget, search);
    }
    demand(claim.length.has_value(), "the answer says that no path exists, yet one is given");
    Pacer pacer{budget};
    const double length = checked_length(colony, claim.witness->path, pacer);
    // Only rounding is allowed for, and that grows with the number of terms.
    demand(std::abs(length - claim.length.value_or(0)) <= std::max(1e-6, 1e-9 * length),
           "the path's length is ", Fixed{length, 7}, ", which is not the answer");
    return complete_by(Proof::feasible, budget, search);
  });
}

}  // namespace quod::cubic
