// Which groups the constraints of types 1 and 2 put inside which, for any prefix of the list.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/solving/limits.hpp"
#include "quod/company.hpp"

namespace quod::company {

/// An index into the list of constraints, or the length of a prefix of it.
using Position = std::uint32_t;

/// A class of groups that are forced to be equal.
using Component = std::int32_t;

class SubsetGraph {
 public:
  SubsetGraph(const Instance& company, Pacer& pacer);

  [[nodiscard]] Group groups() const { return static_cast<Group>(starts_.size() - 1); }

  /// The groups that one constraint of the prefix puts around this one.
  [[nodiscard]] std::span<const Group> supersets(Group group, Position prefix) const;

  /// For each group, the shortest prefix that puts it around `bottom`, or `limit` if that is less.
  [[nodiscard]] std::vector<Position> enclosing_since(Group bottom, Position limit,
                                                      Pacer& pacer) const;

 private:
  // A group's edges lie together in the order of the list, so a prefix takes their first part.
  std::vector<std::uint32_t> starts_;
  std::vector<Group> supersets_;
  std::vector<Position> positions_;
};

/// Strongly connected components, numbered so that supersets come before their subsets.
struct Condensation {
  Component components = 0;
  std::vector<Component> component_of;
  std::vector<Group> groups_by_component;
};

/// O(groups + edges).
[[nodiscard]] Condensation condense(const SubsetGraph& graph, Position prefix, Pacer& pacer);

}  // namespace quod::company
