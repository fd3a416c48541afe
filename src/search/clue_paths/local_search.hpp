// Finds solutions of a puzzle that has many. It cannot prove that there is none.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/clue_paths/leg_filling.hpp"

namespace quod::clue_paths {

/// Routes the legs and fills the board with them. Filling cannot move a leg past a clue, so the
/// legs round a fault that remains are routed afresh.
class LocalSearch {
 public:
  /// The layout has a clue. It and the budget must outlive the search.
  LocalSearch(const Layout& layout, const Budget& budget);

  /// A solution, perhaps one found before. Empty once its steps in all have passed the limit.
  std::optional<Route> next(std::uint64_t step_limit);

 private:
  [[nodiscard]] std::vector<int> legs_near_a_fault();

  const Layout* layout_;
  Random random_{1};
  std::vector<int> sizes_;
  LegRouter router_;
  LegFiller filler_;
  std::optional<Attempt> current_;
  int failures_ = 0;
};

}  // namespace quod::clue_paths
