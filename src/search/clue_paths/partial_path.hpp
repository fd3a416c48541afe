// A partly drawn path: the sides that each node may use and must use, with undo.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/solving/limits.hpp"
#include "search/clue_paths/layout.hpp"

namespace quod::clue_paths {

class PartialPath {
 public:
  /// The layout has at least two nodes. It and the budget must outlive the path.
  PartialPath(const Layout& layout, const Budget& budget);

  [[nodiscard]] Sides open(Node node) const { return open_[node]; }  // Includes the taken ones.
  [[nodiscard]] Sides taken(Node node) const { return taken_[node]; }
  [[nodiscard]] std::span<const Sides> taken() const { return taken_; }

  void take(Node node, Side side);
  void drop(Node node, Side side);
  /// Takes or drops sides so that the node can end up with exactly two.
  void enforce_degree(Node node);

  /// Notes a contradiction. Changes may still be made, but mean nothing until `rewind`.
  void fail(Node node) { conflict_node_ = failed() ? conflict_node_ : node; }
  [[nodiscard]] bool failed() const { return conflict_node_ != absent; }
  [[nodiscard]] Node conflict_node() const { return conflict_node_; }

  /// Queues the node, so that the deductions look at it again.
  void enqueue(Node node) {
    if (is_queued_[node] == 0) {
      is_queued_[node] = 1;
      queue_.push_back(node);
    }
  }
  [[nodiscard]] bool queue_is_empty() const { return next_ == queue_.size(); }
  Node dequeue();

  /// Changes a word, here or in a rule's own tables, so that `rewind` can restore it.
  void write(std::uint64_t& word, std::uint64_t value) {
    if (is_recording_) {
      trail_.push_back({&word, word});
    }
    word = value;
  }
  /// The current state, for `rewind`. Changes before the first mark cannot be undone.
  std::size_t mark();
  void rewind(std::size_t mark);

  /// Counts small steps of work. Throws OutOfBudget.
  void spend(std::uint64_t steps) {
    spent_ += steps;
    pacer_.tick(steps);
  }
  [[nodiscard]] std::uint64_t spent() const { return spent_; }

 private:
  struct Change {
    std::uint64_t* word;
    std::uint64_t before;
  };

  void join_pieces(Node first, Node second);

  const Layout* layout_;
  Pacer pacer_;
  std::uint64_t spent_ = 0;
  std::vector<Sides> open_;
  std::vector<Sides> taken_;
  std::vector<std::uint64_t> far_end_;  // For a node at an end of a drawn piece, the other end.
  std::vector<std::uint8_t> is_queued_;
  std::vector<Node> queue_;
  std::size_t next_ = 0;
  std::vector<Change> trail_;
  bool is_recording_ = false;
  Node conflict_node_ = absent;
};

}  // namespace quod::clue_paths
