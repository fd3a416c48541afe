// Joins the clues by short legs that do not meet, with no regard for the nodes left over.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/solving/random.hpp"
#include "search/clue_paths/layout.hpp"

namespace quod::clue_paths {

/// A path as the nodes between its clues. Leg k leads to Layout::clued[k], so the first leg lies
/// before the first clue, and the last leg after the last.
using Legs = std::vector<Route>;

/// For Rule::by_step, the number of nodes that each leg must have. Empty for Rule::in_order.
[[nodiscard]] std::vector<int> leg_sizes(const Layout& layout);

/// Negotiated congestion (McMurchie and Ebeling's PathFinder): each leg in turn takes its cheapest
/// route, and the nodes that several legs want get dearer.
class LegRouter {
 public:
  LegRouter(const Layout& layout, Random& random, const Budget& budget);

  /// Replaces the chosen legs, round the others. Leaves the first and the last empty, if chosen.
  bool reroute(Legs& legs, std::vector<int> chosen);

  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  struct Site {
    bool is_blocked = false;
    int users = 0;
    std::int64_t price = 0;
    std::int64_t cost = 0;  // From the leg's start, in the search whose number is `search`.
    std::uint64_t search = 0;
    Node parent = absent;
  };

  bool route(int leg, std::int64_t toll, Route& nodes);
  /// False if no leg is too long, and no node has two users.
  bool raise_prices(const Legs& legs, std::span<const int> chosen, std::span<std::int64_t> tolls);

  const Layout* layout_;
  Random* random_;
  const Budget* budget_;
  std::vector<int> sizes_;
  std::vector<Site> sites_;
  std::uint64_t searches_ = 0;
  std::uint64_t steps_ = 0;
};

}  // namespace quod::clue_paths
