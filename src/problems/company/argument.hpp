// Why one need, a constraint of type 3 or 5, cannot be met: chains of inclusions, and their ends.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "quod/company.hpp"

namespace quod::company {

constexpr bool is_need(const Constraint& constraint) {
  return constraint.relation == Relation::unequal || constraint.relation == Relation::overlapping;
}

/// A constraint of type 1 or 2, by its index, and the group that it leads to.
struct Link {
  std::size_t constraint = 0;
  Group group = 0;
};

/// Groups that each lie within the next.
struct Chain {
  Group bottom = 0;
  std::vector<Link> links{};

  [[nodiscard]] Group top() const { return links.empty() ? bottom : links.back().group; }
};

/// The tops of the chains must be disjoint or, without a separation, each is the other's bottom.
struct ChainPair {
  Chain one;
  Chain other;
  std::optional<std::size_t> separation{};
};

struct Argument {
  std::size_t need = 0;
  /// Two if they force both groups of a type 3 to be empty; otherwise one.
  std::vector<ChainPair> pairs;
};

/// The inclusions among some of the constraints.
class Inclusions {
 public:
  /// For each group reached, the link back down to where it was reached from; none at a bottom.
  using Ascent = std::unordered_map<Group, std::optional<Link>>;

  Inclusions(const Instance& company, std::span<const std::size_t> chosen);

  /// Breadth first, so that the ways down are shortest.
  [[nodiscard]] Ascent ascend(std::vector<Group> bottoms) const;

 private:
  std::unordered_map<Group, std::vector<Link>> upward_;
};

/// Why the chosen constraints conflict, if they do. Exactly one of them must be a need.
[[nodiscard]] std::optional<Argument> argument_among(const Instance& company,
                                                     std::span<const std::size_t> chosen);

/// The indices of the constraints that it uses, rising.
[[nodiscard]] std::vector<std::size_t> constraints_of(const Argument& argument);

}  // namespace quod::company
