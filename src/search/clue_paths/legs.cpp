#include <algorithm>
#include <cstdlib>
#include <utility>

#include "search/clue_paths/deductions.hpp"

namespace quod::clue_paths {

LegDeduction::LegDeduction(const Layout& layout, PartialPath& path, Ban ban)
    : layout_{&layout},
      path_{&path},
      banned_leg_{ban.number},
      legs_(2 * layout.cells.size(), ~Legs{0}),
      from_start_(layout.size()),
      from_finish_(layout.size()),
      is_queued_(layout.size()) {
  for (Node node = 0; node < layout.size(); ++node) {
    if (node == layout.clued.front() || node == layout.clued.back()) {
      path.take(node, end_side);
    } else {
      path.drop(node, end_side);
    }
    for (const Side side : grid_sides) {
      const Node other = layout.neighbours[node][side];
      if (other != absent && layout.clues[node] != 0 && layout.clues[other] != 0 &&
          std::abs(layout.clues[node] - layout.clues[other]) != 1) {
        path.drop(node, side);
      }
      if (node == ban.node) {
        narrow(node, side, ~leg_from(ban.number));
      }
    }
  }
}

// Legs that are far apart share a bit, which only weakens the deduction. The banned leg is ruled
// out by name, so it has a bit to itself.
LegDeduction::Legs LegDeduction::leg_from(int clue) const {
  constexpr int shared_bits = 63;
  if (clue == 0 || std::cmp_equal(clue, layout_->clued.size())) {
    return 0;
  }
  return Legs{1} << (clue == banned_leg_ ? shared_bits : clue % shared_bits);
}

LegDeduction::Legs& LegDeduction::legs_at(Node node, Side side) {
  const bool is_own = side == right_side || side == lower_side;
  const std::size_t owner = is_own ? node : layout_->neighbours[node][side];
  return legs_[(2 * owner) + (side % 2)];
}

void LegDeduction::narrow(Node node, Side side, Legs allowed) {
  if (!has(path_->open(node), side)) {
    return;
  }
  Legs& legs = legs_at(node, side);
  if ((legs & allowed) == 0) {
    path_->drop(node, side);
  } else if ((legs & ~allowed) != 0) {
    path_->write(legs, legs & allowed);
    path_->enqueue(node);
    path_->enqueue(layout_->neighbours[node][side]);
  }
}

void LegDeduction::revise(Node node) {
  const int clue = layout_->clues[node];
  if (clue == 0) {
    revise_blank(node);
    return;
  }
  const Legs arriving = leg_from(clue - 1);
  const Legs leaving = leg_from(clue);
  for (const Side side : grid_sides) {
    narrow(node, side, arriving | leaving);
  }
  if (arriving != 0 && leaving != 0) {
    require_leg(node, arriving, leaving);
    require_leg(node, leaving, arriving);
  }
}

// Both edges of a node without a clue belong to one leg.
void LegDeduction::revise_blank(Node node) {
  Legs once = 0;
  Legs twice = 0;
  Legs on_taken = ~Legs{0};
  for (const Side side : grid_sides) {
    if (has(path_->open(node), side)) {
      const Legs legs = legs_at(node, side);
      twice |= once & legs;
      once |= legs;
      on_taken &= has(path_->taken(node), side) ? legs : ~Legs{0};
    }
  }
  if ((twice & on_taken) != once) {
    for (const Side side : grid_sides) {
      narrow(node, side, twice & on_taken);
    }
  }
}

// Exactly one edge of the node belongs to `leg`.
void LegDeduction::require_leg(Node node, Legs leg, Legs other_leg) {
  Sides able = 0;
  for (const Side side : grid_sides) {
    if (has(path_->open(node), side) && (legs_at(node, side) & leg) != 0) {
      able |= only(side);
      if (has(path_->taken(node), side) && legs_at(node, side) == leg) {
        able = only(side);
        break;
      }
    }
  }
  if (able == 0) {
    path_->fail(node);
  } else if (!several(able)) {
    for (const Side side : grid_sides) {
      narrow(node, side, has(able, side) ? leg : other_leg);
      if (has(able, side)) {
        path_->take(node, side);
      }
    }
  }
}

void LegDeduction::flood(std::vector<Legs>& reached, int clue_offset) {
  std::ranges::fill(reached, 0);
  queue_ = layout_->clued;
  for (const Node node : queue_) {
    reached[node] = leg_from(layout_->clues[node] + clue_offset);
  }
  for (std::size_t index = 0; index < queue_.size(); ++index) {
    const Node node = queue_[index];
    is_queued_[node] = 0;
    path_->spend(2);
    for (const Side side : grid_sides) {
      const Node other = layout_->neighbours[node][side];
      if (!has(path_->open(node), side) || layout_->clues[other] != 0) {
        continue;
      }
      const Legs fresh = reached[node] & legs_at(node, side) & ~reached[other];
      reached[other] |= fresh;
      if (fresh != 0 && is_queued_[other] == 0) {
        is_queued_[other] = 1;
        queue_.push_back(other);
      }
    }
  }
}

void LegDeduction::revise_all() {
  flood(from_start_, 0);
  flood(from_finish_, -1);
  for (Node node = 0; node < layout_->size(); ++node) {
    for (const Side side : {right_side, lower_side}) {
      if (const Node other = layout_->neighbours[node][side]; other != absent) {
        narrow(
            node, side,
            (from_start_[node] & from_finish_[other]) | (from_start_[other] & from_finish_[node]));
      }
    }
  }
}

}  // namespace quod::clue_paths
