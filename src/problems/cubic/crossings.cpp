#include "problems/cubic/crossings.hpp"

#include <algorithm>
#include <utility>

namespace quod::cubic {
namespace {

// Equal places and equal lengths may differ by this much after rounding.
constexpr double place_rounding = 1e-11;
constexpr double length_rounding = 1e-10;

}  // namespace

// The difference of the two lengths has an extremum only where the two rays are parallel.
bool is_no_longer(const Crossing& one, const Crossing& other, double first, double last) {
  const auto holds_at = [&](double place) {
    return one.length_to(place) <= other.length_to(place) + length_rounding;
  };
  if (!holds_at(first) || !holds_at(last)) {
    return false;
  }
  if (one.depth == other.depth) {
    return true;
  }
  const double parallel =
      ((one.foot * other.depth) - (other.foot * one.depth)) / (other.depth - one.depth);
  return holds_at(std::clamp(parallel, first, last));
}

bool CrossingLog::admit(Vertex end, Vertex other_end, Crossing crossing) {
  if (other_end < end) {
    std::swap(end, other_end);
    crossing = crossing.reversed();
  }
  const std::uint64_t edge =
      (static_cast<std::uint64_t>(end) << 32U) | static_cast<std::uint64_t>(other_end);
  std::int32_t& latest = latest_.try_emplace(edge, none).first->second;
  // Each rival may cut a stretch off either end of the places that are still in question.
  double first = crossing.first;
  double last = crossing.last;
  for (std::int32_t index = latest; index != none; index = records_[index].earlier) {
    const Crossing& rival = records_[index].crossing;
    const double from = std::max(first, rival.first);
    const double to = std::min(last, rival.last);
    const bool cuts_first = from <= first + place_rounding;
    const bool cuts_last = to >= last - place_rounding;
    if (from < to && (cuts_first || cuts_last) && is_no_longer(rival, crossing, from, to)) {
      if (cuts_first && cuts_last) {
        return false;
      }
      if (cuts_first) {
        first = to;
      }
      if (cuts_last) {
        last = from;
      }
    }
  }
  records_.push_back({.crossing = crossing, .earlier = latest});
  latest = static_cast<std::int32_t>(records_.size() - 1);
  return true;
}

std::size_t CrossingLog::bytes() const {
  constexpr std::size_t bytes_per_edge = 6 * sizeof(void*);
  return (records_.capacity() * sizeof(Record)) + (latest_.size() * bytes_per_edge);
}

}  // namespace quod::cubic
