#include "search/hamilton/end_windows.hpp"

#include <algorithm>
#include <utility>

namespace quod::hamilton {
namespace {

/// More effort decides more windows, but takes time from the repair.
constexpr std::uint64_t window_effort = 300'000;

bool can_share_the_ends(const EndWindow& first, const EndWindow& second) {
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

bool EndWindow::wants(int end) const {
  const Ends other = Ends{}.set(1 - end);
  return std::ranges::count(fillings, ~other) > 0 || std::ranges::count(fillings, other) == 0;
}

bool EndWindowList::needs_an_end(const Window& window) const {
  std::vector<Vertex> region = graph_->inside(window);
  return !region.empty() && std::ssize(region) < graph_->cells() &&
         Formula{*graph_, std::move(region), *budget_}.fill({}, window_effort) ==
             sat::Outcome::impossible;
}

// Small windows are more often disjoint, and quicker for a checker to search.
Window EndWindowList::tightened(Window window) const {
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
        if (!needs_an_end(smaller)) {
          break;
        }
      }
    }
  }
  return window;
}

std::optional<EndWindow> EndWindowList::examine(Cell spot, int radius) {
  const int grain = 1 + (radius / 2);
  const Window around{{std::max(0, spot.row - radius), std::max(0, spot.column - radius)},
                      {spot.row + radius, spot.column + radius}};
  const auto explains = [&](const EndWindow& end_window) {
    return around.contains(end_window.window.first) && around.contains(end_window.window.last);
  };
  if (!examined_.emplace(radius, Cell{spot.row / grain, spot.column / grain}).second ||
      std::ranges::any_of(end_windows_, explains) || !needs_an_end(around)) {
    return std::nullopt;
  }
  EndWindow end_window{.window = tightened(around), .fillings = {}};
  Formula formula{*graph_, graph_->inside(end_window.window), *budget_};
  for (const Ends ends : {Ends{1}, Ends{2}, Ends{3}}) {
    const auto is_free = [&](int end) {
      return end < graph_->terminals() && !graph_->is_fixed(end);
    };
    if ((!ends[0] || is_free(0)) && (!ends[1] || is_free(1)) &&
        formula.fill(ends, window_effort) != sat::Outcome::impossible) {
      end_window.fillings.push_back(ends);
    }
  }
  return end_windows_.emplace_back(std::move(end_window));
}

bool EndWindowList::rule_out_a_solution() const {
  for (const EndWindow& end_window : end_windows_) {
    if (end_window.fillings.empty() ||
        !std::ranges::all_of(end_windows_, [&](const EndWindow& other) {
          return can_share_the_ends(end_window, other);
        })) {
      return true;
    }
  }
  return !too_many_windows().empty();
}

std::vector<Window> EndWindowList::too_many_windows() const {
  const Part& part = graph_->part();
  std::vector<Window> windows;
  for (const EndWindow& end_window : end_windows_) {
    if (!(part.from && end_window.window.contains(*part.from)) &&
        !(part.to && end_window.window.contains(*part.to))) {
      windows.push_back(end_window.window);
    }
  }
  const int free_ends = graph_->terminals() - (part.from ? 1 : 0) - (part.to ? 1 : 0);
  std::vector<Window> chosen;
  choose_disjoint(windows, static_cast<std::size_t>(free_ends) + 1, chosen);
  return chosen;
}

}  // namespace quod::hamilton
