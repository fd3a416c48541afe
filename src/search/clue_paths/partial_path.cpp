#include "search/clue_paths/partial_path.hpp"

#include <bit>
#include <numeric>

namespace quod::clue_paths {

PartialPath::PartialPath(const Layout& layout, const Budget& budget)
    : layout_{&layout},
      pacer_{budget},
      open_(layout.size(), only(end_side)),
      taken_(layout.size()),
      far_end_(layout.size()),
      is_queued_(layout.size()) {
  std::iota(far_end_.begin(), far_end_.end(), std::uint64_t{0});
  for (Node node = 0; node < layout.size(); ++node) {
    for (const Side side : layout.sides()) {
      if (layout.neighbours[node][side] != absent) {
        open_[node] |= only(side);
      }
    }
    enqueue(node);
  }
}

void PartialPath::take(Node node, Side side) {
  if (has(taken_[node], side) || failed()) {
    return;
  }
  if (!has(open_[node], side) || several(taken_[node])) {
    fail(node);
    return;
  }
  write(taken_[node], taken_[node] | only(side));
  enqueue(node);
  if (side == end_side) {
    return;
  }
  const Node other = layout_->neighbours[node][side];
  if (several(taken_[other])) {
    fail(other);
    return;
  }
  write(taken_[other], taken_[other] | only(opposite(side)));
  enqueue(other);
  join_pieces(node, other);
}

// No loop can ever be drawn, because the side that would close one is dropped here.
void PartialPath::join_pieces(Node first, Node second) {
  const auto head = static_cast<Node>(far_end_[first]);
  const auto tail = static_cast<Node>(far_end_[second]);
  write(far_end_[head], tail);
  write(far_end_[tail], head);
  for (const Side side : layout_->sides()) {
    if (layout_->neighbours[head][side] == tail && !has(taken_[head], side)) {
      drop(head, side);
    }
  }
}

void PartialPath::drop(Node node, Side side) {
  if (!has(open_[node], side)) {
    return;
  }
  if (has(taken_[node], side)) {
    fail(node);
    return;
  }
  write(open_[node], open_[node] & ~only(side));
  enqueue(node);
  if (side != end_side) {
    const Node other = layout_->neighbours[node][side];
    write(open_[other], open_[other] & ~only(opposite(side)));
    enqueue(other);
  }
}

void PartialPath::enforce_degree(Node node) {
  if (!several(open_[node])) {
    fail(node);
    return;
  }
  const Sides undecided = open_[node] & ~taken_[node];
  const bool is_full = several(taken_[node]);
  if (undecided == 0 || (!is_full && count_of(open_[node]) > 2)) {
    return;
  }
  for (Sides rest = undecided; rest != 0; rest &= rest - 1) {
    if (is_full) {
      drop(node, std::countr_zero(rest));
    } else {
      take(node, std::countr_zero(rest));
    }
  }
}

Node PartialPath::dequeue() {
  const Node node = queue_[next_++];
  is_queued_[node] = 0;
  if (queue_is_empty()) {
    queue_.clear();
    next_ = 0;
  }
  return node;
}

std::size_t PartialPath::mark() {
  is_recording_ = true;
  return trail_.size();
}

void PartialPath::rewind(std::size_t mark) {
  while (!queue_is_empty()) {
    dequeue();
  }
  for (; trail_.size() > mark; trail_.pop_back()) {
    *trail_.back().word = trail_.back().before;
  }
  conflict_node_ = absent;
}

}  // namespace quod::clue_paths
