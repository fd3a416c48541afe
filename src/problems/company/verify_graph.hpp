// The checker's own view of which groups lie within which. The solver does not use it.
#pragma once

#include <cstddef>
#include <ranges>
#include <span>
#include <unordered_map>
#include <vector>

#include "quod/company.hpp"

namespace quod::company {

/// The groups that some constraints name, as nodes numbered from 0, with edges for types 1 and 2.
class Nesting {
 public:
  using Node = std::size_t;
  using Edges = std::vector<std::vector<Node>>;

  explicit Nesting(std::span<const Constraint> constraints) {
    for (const auto& [relation, first, second] : constraints) {
      const Node one = nodes_.try_emplace(first, nodes_.size()).first->second;
      const Node other = nodes_.try_emplace(second, nodes_.size()).first->second;
      above_.resize(nodes_.size());
      below_.resize(nodes_.size());
      if (relation == Relation::subset || relation == Relation::equal) {
        join(one, other);
      }
      if (relation == Relation::equal) {
        join(other, one);
      }
    }
  }

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] Node node(Group group) const { return nodes_.at(group); }
  [[nodiscard]] std::span<const Node> above(Node inner) const { return above_[inner]; }

  /// For each node, whether an employee of all these groups must join it.
  [[nodiscard]] std::vector<bool> joined_by(const Employee& employee) const {
    std::vector<bool> seen(size());
    for (const Group group : employee) {
      explore(above_, node(group), seen);
    }
    return seen;
  }

  /// The classes of nodes that lie within each other, supersets first (Kosaraju's algorithm).
  [[nodiscard]] std::vector<std::vector<Node>> classes() const {
    std::vector<bool> seen(size());
    std::vector<Node> finished;
    for (Node root = 0; root < size(); ++root) {
      const std::vector<Node> found = explore(below_, root, seen);
      finished.insert(finished.end(), found.begin(), found.end());
    }
    seen.assign(size(), false);
    std::vector<std::vector<Node>> all;
    for (const Node root : std::views::reverse(finished)) {
      if (!seen[root]) {
        all.push_back(explore(above_, root, seen));
      }
    }
    return all;
  }

 private:
  void join(Node inner, Node outer) {
    above_[inner].push_back(outer);
    below_[outer].push_back(inner);
  }

  /// Marks the unseen nodes that the root leads to, and lists them as a depth-first search ends.
  static std::vector<Node> explore(const Edges& edges, Node root, std::vector<bool>& seen) {
    struct Stop {
      Node at = 0;
      std::size_t tried = 0;
    };
    std::vector<Node> finished;
    std::vector<Stop> path;
    const auto enter = [&](Node next) {
      if (!seen[next]) {
        seen[next] = true;
        path.push_back({.at = next});
      }
    };
    enter(root);
    while (!path.empty()) {
      if (Stop& stop = path.back(); stop.tried < edges[stop.at].size()) {
        enter(edges[stop.at][stop.tried++]);
      } else {
        finished.push_back(stop.at);
        path.pop_back();
      }
    }
    return finished;
  }

  std::unordered_map<Group, Node> nodes_;
  Edges above_;
  Edges below_;
};

}  // namespace quod::company
