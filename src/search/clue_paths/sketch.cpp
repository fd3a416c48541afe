#include "search/clue_paths/sketch.hpp"

#include <numeric>

namespace quod::clues {

Sketch::Sketch(const Layout& layout, const Budget& budget)
    : layout_{&layout},
      pacer_{budget},
      open_(layout.size(), only(end_side)),
      taken_(layout.size()),
      far_end_(layout.size()),
      awake_(layout.size()) {
  std::iota(far_end_.begin(), far_end_.end(), std::uint64_t{0});
  for (Node node = 0; node < layout.size(); ++node) {
    for (const Side side : compass) {
      open_[node] |= layout.neighbours[node][side] == absent ? 0 : only(side);
    }
    wake(node);
  }
}

void Sketch::take(Node node, Side side) {
  if (has(taken_[node], side) || failed()) {
    return;
  }
  if (!has(open_[node], side) || several(taken_[node])) {
    fail(node);
    return;
  }
  write(taken_[node], taken_[node] | only(side));
  wake(node);
  if (side == end_side) {
    return;
  }
  const Node other = layout_->neighbours[node][side];
  if (several(taken_[other])) {
    fail(other);
    return;
  }
  write(taken_[other], taken_[other] | only(opposite(side)));
  wake(other);
  join_pieces(node, other);
}

// No loop can ever be drawn, because the side that would close one is dropped here.
void Sketch::join_pieces(Node first, Node second) {
  const auto head = static_cast<Node>(far_end_[first]);
  const auto tail = static_cast<Node>(far_end_[second]);
  write(far_end_[head], tail);
  write(far_end_[tail], head);
  for (const Side side : compass) {
    if (layout_->neighbours[head][side] == tail && !has(taken_[head], side)) {
      drop(head, side);
    }
  }
}

void Sketch::drop(Node node, Side side) {
  if (!has(open_[node], side)) {
    return;
  }
  if (has(taken_[node], side)) {
    fail(node);
    return;
  }
  write(open_[node], open_[node] & ~only(side));
  wake(node);
  if (side != end_side) {
    const Node other = layout_->neighbours[node][side];
    write(open_[other], open_[other] & ~only(opposite(side)));
    wake(other);
  }
}

void Sketch::settle_degree(Node node) {
  if (!several(open_[node])) {
    fail(node);
    return;
  }
  const Sides undecided = open_[node] & ~taken_[node];
  const bool is_full = several(taken_[node]);
  if (undecided == 0 || (!is_full && count_of(open_[node]) > 2)) {
    return;
  }
  for (Side side = 0; side <= end_side; ++side) {
    if (has(undecided, side) && is_full) {
      drop(node, side);
    } else if (has(undecided, side)) {
      take(node, side);
    }
  }
}

Node Sketch::next_awake() {
  const Node node = agenda_[next_++];
  awake_[node] = 0;
  if (is_at_rest()) {
    agenda_.clear();
    next_ = 0;
  }
  return node;
}

std::size_t Sketch::mark() {
  is_recording_ = true;
  return trail_.size();
}

void Sketch::rewind(std::size_t mark) {
  while (!is_at_rest()) {
    next_awake();
  }
  for (; trail_.size() > mark; trail_.pop_back()) {
    *trail_.back().word = trail_.back().before;
  }
  culprit_ = absent;
}

}  // namespace quod::clues
