#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "search/hamilton/graph.hpp"

namespace quod::hamilton {

/// Disjoint sequences of vertices that can be cut, reversed and joined in logarithmic time: a treap
/// with lazy reversal. A sequence is named by its root, and `nowhere` is the empty one.
class Sequences {
 public:
  struct Position {
    Vertex root = nowhere;
    Vertex index = 0;
  };
  struct Halves {
    Vertex front = nowhere;
    Vertex back = nowhere;
  };

  explicit Sequences(Vertex vertices) : nodes_(static_cast<std::size_t>(vertices)) {}

  /// Of vertices that are in no sequence yet. O(length).
  Vertex make(std::span<const Vertex> order);

  [[nodiscard]] bool is_root(Vertex vertex) const { return nodes_[vertex].parent == nowhere; }
  [[nodiscard]] Vertex length(Vertex root) const {
    return root == nowhere ? 0 : static_cast<Vertex>(nodes_[root].size);
  }
  [[nodiscard]] Position find(Vertex vertex) const;
  [[nodiscard]] Vertex root_of(Vertex vertex) const;
  /// Indexes each vertex of the sequence once, though not in the sequence's order.
  [[nodiscard]] Vertex member(Vertex root, Vertex index) const;

  Halves cut(Vertex root, Vertex front_length);
  Vertex join(Vertex front, Vertex back);
  void reverse(Vertex root) { nodes_[root].reversed ^= 1U; }

 private:
  struct Node {
    std::array<Vertex, 2> children{nowhere, nowhere};
    Vertex parent = nowhere;
    std::uint32_t size : 31 = 1;
    std::uint32_t reversed : 1 = 0;  // The whole subtree, and not yet carried out.
  };

  void settle(Vertex vertex);
  void adopt(Vertex parent, std::size_t side, Vertex child);

  std::vector<Node> nodes_;
};

}  // namespace quod::hamilton
