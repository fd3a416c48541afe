#include "search/block_search/lower_bound.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace quod::block_search {
namespace {

SlotSet only_slot(std::size_t slot) {
  return slot < std::numeric_limits<SlotSet>::digits ? SlotSet{1} << slot : 0;
}

/// Calls `visit` with each place that one step, or in Metric::slide one slide, passes that way.
void follow(const Layout& layout, Metric metric, PlaceId place, std::size_t way,
            const auto& visit) {
  do {
    const PlaceId next = layout.places[place].next[way];
    if (next == place) {
      return;
    }
    visit(place = next);
  } while (metric == Metric::slide);
}

/// In Metric::move a whole route costs 1, which is paid at its start.
int step_price(Metric metric) {
  return metric == Metric::move ? 0 : 1;
}

}  // namespace

LowerBound::LowerBound(const Layout& layout, Metric metric)
    : layout_{&layout},
      metric_{metric},
      distances_(layout.places.size(), -1),
      owners_(static_cast<std::size_t>(layout.rows) * layout.columns),
      latest_(layout.places.size(), -1) {
  for (const Slot& slot : layout.slots) {
    goals_.push_back(layout.kinds[slot.kind].goal.value_or(-1));
    if (goals_.back() >= 0) {
      measure_distances(goals_.back());
    }
  }
}

void LowerBound::measure_distances(PlaceId goal) {
  std::vector<PlaceId> queue{goal};
  distances_[goal] = 0;
  for (std::size_t done = 0; done < queue.size(); ++done) {
    for (std::size_t way = 0; way < direction_count; ++way) {
      follow(*layout_, metric_, queue[done], way, [&](PlaceId next) {
        if (distances_[next] < 0) {
          distances_[next] = distances_[queue[done]] + step_price(metric_);
          queue.push_back(next);
        }
      });
    }
  }
}

bool LowerBound::may_lower(const Estimate& estimate, std::size_t slot) const {
  return goals_[slot] >= 0 || (estimate.in_the_way & only_slot(slot)) != 0;
}

std::uint64_t LowerBound::take_work() {
  return std::exchange(work_, 0);
}

void LowerBound::read(KeyView key) {
  std::ranges::fill(owners_, 0);
  at_goal_ = 0;
  travellers_.clear();
  for (std::size_t slot = 0; slot < goals_.size(); ++slot) {
    const PlaceId id = layout_->slots[slot].read(key);
    if (goals_[slot] >= 0 && goals_[slot] != id) {
      travellers_.push_back({.start = id});
      continue;
    }
    if (goals_[slot] == id) {
      at_goal_ |= only_slot(slot);
    }
    const Place& place = layout_->places[id];
    for (const Cell offset : layout_->kinds[place.kind].shape) {
      const Cell cell = shifted_by(place.anchor, offset);
      owners_[(cell.row * layout_->columns) + cell.column] = only_slot(slot);
    }
  }
  for (std::size_t turn = travellers_.size(); turn > 1; --turn) {
    const Traveller& later = travellers_[turn - 1];
    travellers_[turn - 2].later_moves = later.later_moves + std::max(distances_[later.start], 1);
  }
  work_ += (2 * goals_.size()) + (owners_.size() / 16);
}

SlotSet LowerBound::pieces_under(PlaceId place) const {
  const Place& there = layout_->places[place];
  SlotSet pieces = 0;
  for (const Cell offset : layout_->kinds[there.kind].shape) {
    const Cell cell = shifted_by(there.anchor, offset);
    pieces |= owners_[(cell.row * layout_->columns) + cell.column];
  }
  return pieces;
}

bool LowerBound::is_dominated(const Label& label) const {
  for (int index = latest_[label.place]; index >= 0; index = settled_[index].earlier) {
    const Label& known = settled_[index];
    if ((known.removed & ~label.removed) == 0 && known.own_moves <= label.own_moves) {
      return true;
    }
  }
  return false;
}

void LowerBound::offer(const Label& label) {
  const int total = label.own_moves + distances_[label.place] +
                    travellers_[label.turn].later_moves + std::popcount(label.removed) +
                    (at_goal_ == 0 ? 0 : std::popcount(label.removed & at_goal_));
  work_ += 3;
  if (total <= most_ && !is_dominated(label)) {
    waiting_.resize(std::max(waiting_.size(), static_cast<std::size_t>(total) + 1));
    waiting_[total].push_back(label);
  }
}

void LowerBound::extend(const Label& label) {
  for (std::size_t way = 0; way < direction_count; ++way) {
    Label next = label;
    next.own_moves += step_price(metric_);
    follow(*layout_, metric_, label.place, way, [&](PlaceId place) {
      next.place = place;
      next.removed |= pieces_under(place);
      offer(next);
    });
  }
}

// Dijkstra's method over places and sets of removed pieces. It finishes the least total that has a
// solution, to learn every piece that one of those removes.
std::optional<Estimate> LowerBound::estimate(KeyView key, int most) {
  // The sets may be exponentially many. Past this number, the total so far serves as the bound.
  constexpr std::size_t most_labels = 20'000;
  read(key);
  if (travellers_.empty()) {
    return Estimate{};
  }
  most_ = most;
  const int start_price = 1 - step_price(metric_);
  offer({.place = travellers_.front().start, .own_moves = start_price});
  std::optional<Estimate> found;
  for (int total = 0; total <= most_ && total < std::ssize(waiting_); ++total) {
    while (!waiting_[total].empty()) {
      Label label = waiting_[total].back();
      waiting_[total].pop_back();
      if (settled_.size() == most_labels) {
        found = {.moves = most_ = total, .in_the_way = ~SlotSet{0}};
      } else if (!is_dominated(label)) {
        label.earlier = std::exchange(latest_[label.place], static_cast<int>(settled_.size()));
        settled_.push_back(label);
        if (label.place != layout_->kinds[layout_->places[label.place].kind].goal) {
          extend(label);
        } else if (++label.turn < travellers_.size()) {
          label.place = travellers_[label.turn].start;
          label.own_moves += start_price;
          offer(label);
        } else {
          found = {.moves = most_ = total,
                   .in_the_way = found.value_or(Estimate{}).in_the_way | label.removed};
        }
      }
    }
  }
  for (const Label& label : settled_) {
    latest_[label.place] = -1;
  }
  settled_.clear();
  for (std::vector<Label>& labels : waiting_) {
    labels.clear();
  }
  return found;
}

}  // namespace quod::block_search
