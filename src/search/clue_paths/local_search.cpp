#include "search/clue_paths/local_search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace quod::clue_paths {
namespace {

// Swept with the constants of leg_filling.cpp.
constexpr int widest_radius = 5;
constexpr int tolerated_rise = 2;
constexpr int failures_before_a_restart = 30;

Route route_along(const Layout& layout, const Legs& legs) {
  Route route = legs.front();
  for (std::size_t leg = 1; leg < legs.size(); ++leg) {
    route.push_back(layout.clued[leg - 1]);
    route.insert(route.end(), legs[leg].begin(), legs[leg].end());
  }
  return route;
}

}  // namespace

LocalSearch::LocalSearch(const Layout& layout, const Budget& budget)
    : layout_{&layout},
      sizes_{leg_sizes(layout)},
      router_{layout, random_, budget},
      filler_{layout, random_, budget} {}

std::optional<Route> LocalSearch::next(std::uint64_t step_limit) {
  while (router_.steps() + filler_.steps() < step_limit) {
    if (++failures_ > failures_before_a_restart) {
      current_.reset();
    }
    Legs legs = current_ ? current_->legs : Legs(layout_->clued.size() + 1);
    std::vector<int> all(legs.size());
    std::iota(all.begin(), all.end(), 0);
    if (!router_.reroute(legs, current_ ? legs_near_a_fault() : all)) {
      continue;
    }
    Attempt attempt = filler_.fill(legs);
    if (!current_ || attempt.faults < current_->faults) {
      failures_ = 0;
    } else if (attempt.faults > current_->faults + tolerated_rise) {
      continue;
    }
    current_ = std::move(attempt);
    if (current_->faults == 0) {
      return route_along(*layout_, current_->legs);
    }
  }
  return std::nullopt;
}

std::vector<int> LocalSearch::legs_near_a_fault() {
  const Legs& legs = current_->legs;
  std::vector<bool> is_used(layout_->cells.size());
  for (const Node node : route_along(*layout_, legs)) {
    is_used[node] = true;
  }
  std::vector<Node> left_out;
  for (Node node = 0; node < layout_->size(); ++node) {
    if (!is_used[node]) {
      left_out.push_back(node);
    }
  }
  std::vector<int> misfits;
  for (int leg = 0; leg < std::ssize(sizes_); ++leg) {
    if (std::ssize(legs[leg]) != sizes_[leg]) {
      misfits.push_back(leg);
    }
  }
  int misfit = absent;
  Node centre = left_out.empty() ? random_.below(layout_->size()) : random_.pick(left_out);
  if (!misfits.empty() && (left_out.empty() || random_.one_in(2))) {
    misfit = random_.pick(misfits);
    const int last = static_cast<int>(layout_->clued.size()) - 1;
    centre = layout_->clued[std::clamp(misfit - random_.below(2), 0, last)];
  }
  const int radius = random_.between(1, widest_radius);
  std::vector<int> chosen;
  for (int leg = 0; leg < std::ssize(legs); ++leg) {
    if (leg == misfit || std::ranges::any_of(legs[leg], [&](Node node) {
          return layout_->distance(centre, node) <= radius;
        })) {
      chosen.push_back(leg);
    }
  }
  return chosen;
}

}  // namespace quod::clue_paths
