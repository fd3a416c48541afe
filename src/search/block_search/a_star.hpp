// A* with partial expansion: a position is stored only once the bound on the solution's length has
// risen far enough to admit it. Within one bound the search goes depth first.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "search/block_search/budget_meter.hpp"
#include "search/block_search/expander.hpp"
#include "search/block_search/lower_bound.hpp"

namespace quod::block_search {

/// The layout has a goal. It and the meter must outlive the search.
class AStar {
 public:
  AStar(const Layout& layout, Metric metric, BudgetMeter& meter);

  /// No solution is shorter.
  [[nodiscard]] int bound() const { return bound_; }
  /// What LowerBound gives for the start.
  [[nodiscard]] int first_bound() const { return nodes_.front().estimate.moves; }

  /// Goes on for about that many steps of a few nanoseconds. If that ends the search, returns the
  /// keys along a shortest solution, or no keys if there is none.
  [[nodiscard]] std::optional<std::vector<Key>> run(std::uint64_t steps);

 private:
  using NodeId = std::uint32_t;

  struct Node {
    NodeId parent = 0;
    int moves = 0;  // From the start.
    Estimate estimate;
    NodeId same_hash = 0;  // An earlier node, or this one if there is none.
    bool is_postponed = false;
  };

  [[nodiscard]] KeyView key_of(NodeId node) const {
    return KeyView{keys_}.subspan(node * layout_->width, layout_->width);
  }
  [[nodiscard]] bool is_known(KeyView key, int moves) const;
  NodeId store(KeyView key, Node node);
  void postpone(NodeId node);
  void expand(NodeId node);
  std::optional<NodeId> admit_candidate();
  [[nodiscard]] std::vector<Key> path_to(NodeId node) const;

  const Layout* layout_;
  BudgetMeter* meter_;
  Expander expander_;
  LowerBound lower_bound_;
  KeyBuffer neighbours_;
  int bound_ = 0;
  std::uint64_t work_ = 0;

  std::vector<Node> nodes_;
  std::vector<Word> keys_;
  std::unordered_map<Word, NodeId> latest_by_hash_;
  /// Neighbours that have no estimate yet: a stack of keys, each followed by its parent.
  std::vector<Word> candidates_;
  /// To expand again, at this bound and at the next.
  std::vector<NodeId> due_;
  std::vector<NodeId> postponed_;
};

}  // namespace quod::block_search
