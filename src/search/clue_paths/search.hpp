// The two exact methods: depth-first search with deduction after every choice, and SAT.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "search/clue_paths/layout.hpp"

namespace quod::clue_paths {

struct SearchLimits {
  std::uint64_t solutions = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t steps = std::numeric_limits<std::uint64_t>::max();  // Of some 20 nanoseconds each.
};

struct SearchResult {
  std::uint64_t count = 0;
  std::vector<Route> routes{};  // The first two.
  bool is_decided = true;       // False if the steps ran out first.
  std::uint64_t steps = 0;
};

/// The layout has at least two nodes. The findings are the same on any machine.
[[nodiscard]] SearchResult search(const Layout& layout, SearchLimits limits, const Budget& budget,
                                  Ban ban = {});

/// For puzzles that need clause learning. It can be resumed.
class SatSearch {
 public:
  /// The layout is plausible and has at least two nodes. It and the budget must outlive the search.
  SatSearch(const Layout& layout, const Budget& budget);
  SatSearch(const SatSearch&) = delete;
  SatSearch& operator=(const SatSearch&) = delete;
  ~SatSearch();

  /// The solutions along edges not yet reported, and none only if no more exist. Empty once its
  /// conflicts in all have passed the limit.
  std::optional<std::vector<Route>> next(std::uint64_t conflict_limit);

 private:
  class Model;

  std::unique_ptr<Model> model_;
};

}  // namespace quod::clue_paths
