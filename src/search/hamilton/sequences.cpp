#include "search/hamilton/sequences.hpp"

#include <utility>

namespace quod::hamilton {
namespace {

// A bijection that scrambles well, so that priorities need no storage and never tie.
std::uint32_t priority_of(Vertex vertex) {
  auto bits = static_cast<std::uint32_t>(vertex) * 0x9E3779B1U;
  bits = (bits ^ (bits >> 15U)) * 0x85EBCA6BU;
  return (bits ^ (bits >> 13U)) * 0xC2B2AE35U;
}

}  // namespace

Vertex Sequences::make(std::span<const Vertex> order) {
  std::vector<Vertex> right_edge;
  const auto close_below = [&](Vertex newcomer) {
    Vertex subtree = nowhere;
    while (!right_edge.empty() &&
           (newcomer == nowhere || priority_of(right_edge.back()) < priority_of(newcomer))) {
      adopt(right_edge.back(), 1, subtree);
      subtree = right_edge.back();
      right_edge.pop_back();
    }
    return subtree;
  };
  for (const Vertex vertex : order) {
    adopt(vertex, 0, close_below(vertex));
    right_edge.push_back(vertex);
  }
  return close_below(nowhere);
}

Sequences::Position Sequences::find(Vertex vertex) const {
  Vertex index = length(nodes_[vertex].children[0]);
  while (true) {
    const Node& node = nodes_[vertex];
    // This walk has no branches but its end, since they could not be predicted.
    index = node.reversed != 0 ? static_cast<Vertex>(node.size) - 1 - index : index;
    if (node.parent == nowhere) {
      return {.root = vertex, .index = index};
    }
    const Node& parent = nodes_[node.parent];
    index += parent.children[1] == vertex
                 ? static_cast<Vertex>(parent.size) - static_cast<Vertex>(node.size)
                 : 0;
    vertex = node.parent;
  }
}

Vertex Sequences::root_of(Vertex vertex) const {
  while (!is_root(vertex)) {
    vertex = nodes_[vertex].parent;
  }
  return vertex;
}

Vertex Sequences::member(Vertex root, Vertex index) const {
  for (Vertex before = length(nodes_[root].children[0]); index != before;
       before = length(nodes_[root].children[0])) {
    root = nodes_[root].children[index < before ? 0 : 1];
    // No branch, since it could not be predicted.
    index -= index < before ? 0 : before + 1;
  }
  return root;
}

// Both recursions are as deep as the tree, which is logarithmic.
Sequences::Halves Sequences::cut(Vertex root, Vertex front_length) {
  if (root == nowhere) {
    return {};
  }
  settle(root);
  nodes_[root].parent = nowhere;
  const auto [before, after] = nodes_[root].children;
  if (front_length <= length(before)) {
    const Halves halves = cut(before, front_length);
    adopt(root, 0, halves.back);
    return {.front = halves.front, .back = root};
  }
  const Halves halves = cut(after, front_length - length(before) - 1);
  adopt(root, 1, halves.front);
  return {.front = root, .back = halves.back};
}

Vertex Sequences::join(Vertex front, Vertex back) {
  if (front == nowhere || back == nowhere) {
    return front == nowhere ? back : front;
  }
  if (priority_of(front) > priority_of(back)) {
    settle(front);
    adopt(front, 1, join(nodes_[front].children[1], back));
    return front;
  }
  settle(back);
  adopt(back, 0, join(front, nodes_[back].children[0]));
  return back;
}

void Sequences::settle(Vertex vertex) {
  Node& node = nodes_[vertex];
  if (node.reversed != 0) {
    node.reversed = 0;
    std::swap(node.children[0], node.children[1]);
    for (const Vertex child : node.children) {
      if (child != nowhere) {
        reverse(child);
      }
    }
  }
}

void Sequences::adopt(Vertex parent, std::size_t side, Vertex child) {
  constexpr std::uint32_t size_mask = 0x7FFFFFFF;
  Node& node = nodes_[parent];
  node.children[side] = child;
  node.size = static_cast<std::uint32_t>(1 + length(node.children[0]) + length(node.children[1])) &
              size_mask;
  if (child != nowhere) {
    nodes_[child].parent = parent;
  }
}

}  // namespace quod::hamilton
