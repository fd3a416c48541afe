#include <bit>

#include "search/clue_paths/deductions.hpp"

namespace quod::clue_paths {
namespace {

constexpr std::uint64_t bytes_per_placement = 400;  // With its share of the undo list.

// The sides of `own` that make, with one of `partner`, a pair that includes all the taken ones.
Sides pairable(Sides own, Sides partner, Sides taken) {
  if (partner == 0) {
    return 0;
  }
  Sides result = several(partner) ? own : own & ~partner;
  if (taken != 0 && !several(taken) && (partner & taken) == 0) {
    result &= taken;
  }
  return result;
}

}  // namespace

StepDeduction::StepDeduction(const Layout& layout, PartialPath& path, Ban ban, const Budget& budget)
    : layout_{&layout},
      path_{&path},
      placements_{layout, budget, bytes_per_placement},
      ways_(placements_.size()),
      alive_(placements_.size(), 1),
      places_(layout.cells.size() + 1) {
  for (int index = 0; index < placements_.size(); ++index) {
    const Placement& placement = placements_[index];
    Ways& ways = ways_[index];
    ways.in = placement.number == 1 ? only(end_side) : 0;
    ways.out = placement.number == layout.size() ? only(end_side) : 0;
    for (const Side side : layout_->sides()) {
      if (placement.before[side] != absent) {
        ways.in |= only(side);
      }
      if (placement.after[side] != absent) {
        ways.out |= only(side);
      }
    }
    ++places_[placement.number];
    path.spend(8);
  }
  if (places_.back() == 0) {
    path.fail(0);
  }
  if (ban.node != absent) {
    for (const int index : placements_.of_node(ban.node)) {
      if (placements_[index].number == ban.number) {
        narrow(index, {});
      }
    }
  }
}

// A step between two placements is possible for both or for neither.
void StepDeduction::narrow(int index, Ways kept) {
  Ways& ways = ways_[index];
  const Placement& placement = placements_[index];
  path_->spend(6);
  for (const Side side : layout_->sides()) {
    if (has(ways.in & ~kept.in, side)) {
      Sides& theirs = ways_[placement.before[side]].out;
      path_->write(theirs, theirs & ~only(opposite(side)));
    }
    if (has(ways.out & ~kept.out, side)) {
      Sides& theirs = ways_[placement.after[side]].in;
      path_->write(theirs, theirs & ~only(opposite(side)));
    }
    if (has((ways.in & ~kept.in) | (ways.out & ~kept.out), side)) {
      path_->enqueue(layout_->neighbours[placement.node][side]);
    }
  }
  path_->write(ways.in, kept.in);
  path_->write(ways.out, kept.out);
  if (kept.in == 0) {
    path_->write(alive_[index], 0);
    count_removal(placement);
  }
}

void StepDeduction::count_removal(const Placement& placement) {
  std::uint64_t& places = places_[placement.number];
  path_->write(places, places - 1);
  if (places == 0) {
    path_->fail(placement.node);
  } else if (places == 1) {
    for (const int index : placements_.of_number(placement.number)) {
      if (alive_[index] != 0) {
        path_->enqueue(placements_[index].node);
      }
    }
  }
}

// The placement is certain: its node has no other number, and its number no other node.
void StepDeduction::fix_placement(int index) {
  const auto rule_out_others = [&](const auto& rivals) {
    for (const int rival : rivals) {
      if (rival != index && alive_[rival] != 0) {
        narrow(rival, {});
        path_->enqueue(placements_[rival].node);
      }
    }
  };
  rule_out_others(placements_.of_node(placements_[index].node));
  if (places_[placements_[index].number] > 1) {
    rule_out_others(placements_.of_number(placements_[index].number));
  }
}

void StepDeduction::revise(Node node) {
  const Sides taken = path_->taken(node);
  const Sides open = several(taken) ? taken : path_->open(node);
  Sides usable = 0;
  int survivors = 0;
  int survivor = absent;
  int forced = absent;  // A placement whose number has nowhere else to go.
  path_->spend(placements_.of_node(node).size() / 2);
  for (const int index : placements_.of_node(node)) {
    if (alive_[index] == 0) {
      continue;
    }
    const Ways ways = ways_[index];
    Ways kept{.in = pairable(ways.in & open, ways.out & open, taken)};
    kept.out = pairable(ways.out & open, kept.in, taken);
    if (kept.out == 0) {
      narrow(index, {});
      continue;
    }
    if (kept.in != ways.in || kept.out != ways.out) {
      narrow(index, kept);
    }
    usable |= kept.in | kept.out;
    ++survivors;
    survivor = index;
    if (places_[placements_[index].number] == 1) {
      forced = index;
    }
  }
  for (Sides rest = path_->open(node) & ~usable; rest != 0; rest &= rest - 1) {
    path_->drop(node, std::countr_zero(rest));
  }
  if (survivors == 1 || forced != absent) {
    const int certain = survivors == 1 ? survivor : forced;
    fix_placement(certain);
    for (Side side = 0; side <= end_side; ++side) {
      if (ways_[certain].in == only(side) || ways_[certain].out == only(side)) {
        path_->take(node, side);
      }
    }
  }
}

}  // namespace quod::clue_paths
