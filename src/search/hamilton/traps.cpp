#include "search/hamilton/traps.hpp"

#include <algorithm>
#include <utility>

namespace quod::hamilton {
namespace {

constexpr std::uint64_t window_effort = 300'000;

bool can_share_the_ends(const Trap& first, const Trap& second) {
  return first.window.overlaps(second.window) ||
         std::ranges::any_of(first.fillings, [&](Ends taken) {
           return std::ranges::any_of(second.fillings,
                                      [&](Ends others) { return (taken & others).none(); });
         });
}

/// Extends `chosen` to `count` disjoint windows, if it can.
bool choose_disjoint(std::span<const Window> windows, std::size_t count,
                     std::vector<Window>& chosen) {
  for (std::size_t index = 0; index < windows.size() && chosen.size() < count; ++index) {
    if (std::ranges::none_of(chosen,
                             [&](const Window& other) { return other.overlaps(windows[index]); })) {
      chosen.push_back(windows[index]);
      if (!choose_disjoint(windows.subspan(index + 1), count, chosen)) {
        chosen.pop_back();
      }
    }
  }
  return chosen.size() == count;
}

}  // namespace

bool Trap::wants(int end) const {
  const Ends other = Ends{}.set(1 - end);
  return std::ranges::count(fillings, ~other) > 0 || std::ranges::count(fillings, other) == 0;
}

bool TrapList::is_trap(const Window& window) const {
  std::vector<Vertex> region = graph_->inside(window);
  return !region.empty() && std::ssize(region) < graph_->cells() &&
         Formula{*graph_, std::move(region), *budget_}.fill({}, window_effort) ==
             sat::Outcome::impossible;
}

// Small windows are more often disjoint, and quicker for a checker to exhaust.
Window TrapList::tightened(Window window) const {
  for (int step =
           std::max(window.last.row - window.first.row, window.last.column - window.first.column) /
           3;
       step > 0; step /= 2) {
    for (const Window inward : {Window{{step, 0}, {}}, Window{{0, step}, {}}, Window{{}, {step, 0}},
                                Window{{}, {0, step}}}) {
      for (Window smaller = window; true; window = smaller) {
        smaller = {
            {smaller.first.row + inward.first.row, smaller.first.column + inward.first.column},
            {smaller.last.row - inward.last.row, smaller.last.column - inward.last.column}};
        if (!is_trap(smaller)) {
          break;
        }
      }
    }
  }
  return window;
}

std::optional<Trap> TrapList::examine(Cell spot, int radius) {
  const int grain = 1 + (radius / 2);
  const Window around{{std::max(0, spot.row - radius), std::max(0, spot.column - radius)},
                      {spot.row + radius, spot.column + radius}};
  const auto explains = [&](const Trap& trap) {
    return around.contains(trap.window.first) && around.contains(trap.window.last);
  };
  if (!examined_.emplace(radius, Cell{spot.row / grain, spot.column / grain}).second ||
      std::ranges::any_of(traps_, explains) || !is_trap(around)) {
    return std::nullopt;
  }
  Trap trap{.window = tightened(around), .fillings = {}};
  Formula formula{*graph_, graph_->inside(trap.window), *budget_};
  for (const Ends ends : {Ends{1}, Ends{2}, Ends{3}}) {
    const auto is_free = [&](int end) {
      return end < graph_->terminals() && !graph_->is_fixed(end);
    };
    if ((!ends[0] || is_free(0)) && (!ends[1] || is_free(1)) &&
        formula.fill(ends, window_effort) != sat::Outcome::impossible) {
      trap.fillings.push_back(ends);
    }
  }
  return traps_.emplace_back(std::move(trap));
}

bool TrapList::rule_out_a_solution() const {
  for (const Trap& trap : traps_) {
    if (trap.fillings.empty() || !std::ranges::all_of(traps_, [&](const Trap& other) {
          return can_share_the_ends(trap, other);
        })) {
      return true;
    }
  }
  return !too_many_windows().empty();
}

std::vector<Window> TrapList::too_many_windows() const {
  const Part& part = graph_->part();
  std::vector<Window> windows;
  for (const Trap& trap : traps_) {
    if (!(part.from && trap.window.contains(*part.from)) &&
        !(part.to && trap.window.contains(*part.to))) {
      windows.push_back(trap.window);
    }
  }
  const int free_ends = graph_->terminals() - (part.from ? 1 : 0) - (part.to ? 1 : 0);
  std::vector<Window> chosen;
  choose_disjoint(windows, static_cast<std::size_t>(free_ends) + 1, chosen);
  return chosen;
}

}  // namespace quod::hamilton
