#include "search/clue_paths/leg_filling.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

#include "core/solving/limits.hpp"

namespace quod::clue_paths {
namespace {

// From a sweep of each over planted Numbrix puzzles of sides 16 and 20, with 10 to 30 clues. Half
// or twice any one of them changes the total time by less than a half.
constexpr int node_weight = 20;
constexpr int leg_weight = 15;
constexpr int weight_rise = 10;
constexpr int weight_that_halves_a_chance = 7;
constexpr std::size_t moves_per_active_node = 10;
constexpr int most_stalled_rounds = 50;
constexpr int calm_nodes_per_active_one = 8;
constexpr std::size_t longest_loop = 32;

void update_weight(int& weight, int least, bool is_at_fault) {
  if (is_at_fault) {
    weight += weight_rise;
  }
  weight -= (weight - least + 7) / 8;
}

}  // namespace

LegFiller::LegFiller(const Layout& layout, Random& random, const Budget& budget)
    : layout_{&layout}, random_{&random}, budget_{&budget}, sizes_{leg_sizes(layout)} {}

Attempt LegFiller::fill(const Legs& legs) {
  Pacer pacer{*budget_};
  load(legs);
  Attempt best = state();
  for (int stalled = 0; faults_ > 0 && stalled < most_stalled_rounds; ++stalled) {
    choose_active_nodes();
    const std::size_t moves = moves_per_active_node * active_.size();
    for (std::size_t move = 0; move < moves && faults_ > 0; ++move) {
      const Node node = random_->pick(active_);
      const std::uint64_t bits = random_->bits();
      // The Metropolis rule, in integers so that every machine takes the same moves.
      const Draw draw{.side = static_cast<Side>(bits % layout_->sides().size()),
                      .allowance = (weight_that_halves_a_chance * std::countl_zero(bits)) +
                                   static_cast<int>((bits >> 3U) % weight_that_halves_a_chance),
                      .bits = static_cast<std::uint32_t>(bits >> 8U)};
      const Link& link = links_[node];
      if (is_out(node)) {
        continue;
      }
      if (!sizes_.empty() && (link.next == absent || link.previous == absent) &&
          !random_->one_in(4)) {
        move_end(node, draw);
      } else if (link.next != absent && layout_->has_diagonals && !random_->one_in(4)) {
        bend_edge(node, draw);
      } else if (link.next != absent) {
        shift_edge(node, draw);
      }
    }
    steps_ += moves + links_.size();
    pacer.tick(4 * moves);
    if (faults_ < best.faults) {
      stalled = 0;
    }
    if (faults_ <= best.faults) {
      best = state();
    }
    reweigh();
  }
  return best;
}

void LegFiller::load(const Legs& legs) {
  links_.assign(layout_->cells.size(), {.weight = node_weight});
  legs_.assign(sizes_.size(), {.weight = leg_weight});
  faults_ = layout_->size();
  Node last = absent;
  const auto append = [&](Node node, int leg) {
    join(last, node);
    links_[node].leg = leg;
    last = node;
    --faults_;
  };
  for (int leg = 0; leg < std::ssize(legs); ++leg) {
    for (const Node node : legs[leg]) {
      append(node, leg);
    }
    if (leg < std::ssize(layout_->clued)) {
      append(layout_->clued[leg], leg + 1);
    }
    if (!sizes_.empty()) {
      resize(leg, static_cast<int>(legs[leg].size()) - sizes_[leg]);
    }
  }
  join(last, absent);
}

Attempt LegFiller::state() const {
  Attempt attempt{.legs = Legs(layout_->clued.size() + 1), .faults = faults_};
  for (Node node = first_; node != absent; node = links_[node].next) {
    if (!is_clue(node)) {
      attempt.legs[links_[node].leg].push_back(node);
    }
  }
  return attempt;
}

void LegFiller::reweigh() {
  for (Link& link : links_) {
    update_weight(link.weight, node_weight, link.leg == absent);
  }
  for (Leg& leg : legs_) {
    update_weight(leg.weight, leg_weight, leg.surplus != 0);
  }
}

// Those at or beside a fault, and a sample of the rest.
void LegFiller::choose_active_nodes() {
  const auto is_at_fault = [&](Node node) {
    return node != absent &&
           (is_out(node) || (!legs_.empty() && legs_[links_[node].leg].surplus != 0));
  };
  const auto is_near_a_fault = [&](Node node) {
    return node != absent &&
           (is_at_fault(node) || std::ranges::any_of(layout_->neighbours[node], is_at_fault));
  };
  active_.clear();
  for (Node node = 0; node < layout_->size(); ++node) {
    if (random_->one_in(calm_nodes_per_active_one) ||
        std::ranges::any_of(layout_->neighbours[node], is_near_a_fault)) {
      active_.push_back(node);
    }
  }
}

void LegFiller::move_end(Node end, Draw draw) {
  const bool is_first = end == first_ && (links_[end].next != absent || draw.bits % 2 == 0);
  const int leg = is_first ? 0 : static_cast<int>(legs_.size()) - 1;
  const auto inward = is_first ? &Link::next : &Link::previous;
  const auto outward = is_first ? &Link::previous : &Link::next;
  const Node beside = layout_->neighbours[end][draw.side];
  if (beside != absent && is_out(beside)) {
    if (cost_of_resizing(leg, 1) - links_[beside].weight <= draw.allowance) {
      insert_after(is_first ? absent : end, beside, leg);
    }
    return;
  }
  if (is_clue(end)) {
    return;
  }
  const Node new_end = beside == absent ? absent : links_[beside].*outward;
  if (new_end != absent && new_end != end && !is_clue(new_end) && links_[new_end].leg == leg) {
    // The backbite: the stretch from the end to new_end turns round.
    Node inner = beside;
    for (Node node = end; inner != new_end; ++steps_) {
      const Node following = std::exchange(links_[node].*inward, inner);
      links_[inner].*outward = node;
      inner = std::exchange(node, following);
    }
    is_first ? join(absent, new_end) : join(new_end, absent);
  } else if (cost_of_resizing(leg, -1) + links_[end].weight <= draw.allowance) {
    remove(end);
  }
}

// Moves the edge from `from` sideways, to the opposite side of a unit square.
void LegFiller::shift_edge(Node from, Draw draw) {
  const Node to = links_[from].next;
  const Node new_from = layout_->neighbours[from][draw.side];
  const Node new_to = layout_->neighbours[to][draw.side];
  if (new_from == absent || new_to == absent || new_from == to || new_to == from ||
      !touch(new_from, new_to)) {
    return;
  }
  const int leg = links_[from].leg;
  const bool bends_before = links_[from].previous == new_from;
  const bool bends_after = links_[to].next == new_to;
  if (is_out(new_from) && is_out(new_to)) {
    if (cost_of_resizing(leg, 2) - links_[new_from].weight - links_[new_to].weight <=
        draw.allowance) {
      insert_after(from, new_to, leg);
      insert_after(from, new_from, leg);
    }
  } else if (bends_before && is_out(new_to)) {
    turn_corner(from, new_to, draw);
  } else if (bends_after && is_out(new_from)) {
    turn_corner(to, new_from, draw);
  } else if (bends_before && bends_after) {
    if (!is_clue(from) && !is_clue(to) &&
        cost_of_resizing(leg, -2) + links_[from].weight + links_[to].weight <= draw.allowance) {
      remove(from);
      remove(to);
    }
  } else if (links_[new_to].leg == leg && links_[new_to].next == new_from) {
    transfer_loop(from, new_to, draw);
  }
}

// With diagonal steps, an edge can take in one node of a triangle, or give one up.
void LegFiller::bend_edge(Node from, Draw draw) {
  const Node to = links_[from].next;
  const Node beside = layout_->neighbours[from][draw.side];
  const int leg = links_[from].leg;
  if (beside == absent || beside == to) {
    return;
  }
  if (links_[to].next == beside) {
    if (!is_clue(to) && cost_of_resizing(leg, -1) + links_[to].weight <= draw.allowance) {
      remove(to);
    }
  } else if (touch(beside, to) && !is_clue(beside)) {
    const Link old = links_[beside];
    if (is_out(beside)) {
      if (cost_of_resizing(leg, 1) - old.weight <= draw.allowance) {
        insert_after(from, beside, leg);
      }
    } else if (touch(old.previous, old.next) &&
               (old.leg == leg ||
                cost_of_resizing(leg, 1) + cost_of_resizing(old.leg, -1) <= draw.allowance)) {
      remove(beside);
      insert_after(from, beside, leg);
    }
  } else if (is_out(beside) && touch(beside, links_[to].next)) {
    turn_corner(to, beside, draw);
  }
}

bool LegFiller::touch(Node one, Node other) const {
  return one != absent && other != absent &&
         std::ranges::count(layout_->neighbours[one], other) > 0;
}

void LegFiller::turn_corner(Node corner, Node opposite, Draw draw) {
  if (!is_clue(corner) && links_[corner].weight - links_[opposite].weight <= draw.allowance) {
    insert_after(corner, opposite, links_[corner].leg);
    remove(corner);
  }
}

// The stretch after `from` up to `last` closes into a loop, and the path can skip it. Joins the
// loop to the path at another unit square.
void LegFiller::transfer_loop(Node from, Node last, Draw draw) {
  loop_.clear();
  for (Node node = from; node != last; loop_.push_back(node)) {
    node = links_[node].next;
    if (node == absent || is_clue(node) || loop_.size() == longest_loop) {
      return;
    }
  }
  const std::size_t cut = (draw.bits / 4) % loop_.size();
  const Side side = static_cast<Side>(draw.bits % 4);
  Node before = layout_->neighbours[loop_[(cut + 1) % loop_.size()]][side];
  Node after = layout_->neighbours[loop_[cut]][side];
  const auto is_elsewhere = [&](Node node) {
    return node != absent && !is_out(node) && std::ranges::find(loop_, node) == loop_.end();
  };
  if (!is_elsewhere(before) || !is_elsewhere(after)) {
    return;
  }
  std::ranges::rotate(loop_, loop_.begin() + static_cast<std::ptrdiff_t>(cut) + 1);
  if (links_[after].next == before) {
    std::swap(before, after);
    std::ranges::reverse(loop_);
  }
  const int size = static_cast<int>(loop_.size());
  const int giver = links_[from].leg;
  const int taker = links_[before].leg;
  if (links_[before].next != after ||
      (giver != taker &&
       cost_of_resizing(giver, -size) + cost_of_resizing(taker, size) > draw.allowance)) {
    return;
  }
  join(from, links_[last].next);
  for (const Node node : loop_) {
    join(std::exchange(before, node), node);
    links_[node].leg = taker;
  }
  join(before, after);
  resize(giver, -size);
  resize(taker, size);
}

int LegFiller::cost_of_resizing(int leg, int change) const {
  if (legs_.empty()) {
    return 0;
  }
  const auto [surplus, weight] = legs_[leg];
  return weight * (std::abs(surplus + change) - std::abs(surplus));
}

void LegFiller::resize(int leg, int change) {
  if (!legs_.empty()) {
    int& surplus = legs_[leg].surplus;
    faults_ += std::abs(surplus + change) - std::abs(surplus);
    surplus += change;
  }
}

void LegFiller::join(Node from, Node to) {
  (from == absent ? first_ : links_[from].next) = to;
  if (to != absent) {
    links_[to].previous = from;
  }
}

void LegFiller::insert_after(Node before, Node node, int leg) {
  join(node, before == absent ? first_ : links_[before].next);
  join(before, node);
  links_[node].leg = leg;
  --faults_;
  resize(leg, 1);
}

void LegFiller::remove(Node node) {
  Link& link = links_[node];
  join(link.previous, link.next);
  ++faults_;
  resize(link.leg, -1);
  link = {.weight = link.weight};
}

}  // namespace quod::clue_paths
