// For Rule::by_step: the nodes on which each number could stand, judging by the clues around it.
#pragma once

#include <ranges>
#include <span>
#include <vector>

#include "search/clue_paths/layout.hpp"

namespace quod::clue_paths {

struct Placement {
  Node node = absent;
  int number = 0;
  // By side, the neighbour's placement of the number one less, and one more.
  BySide before = all_absent;
  BySide after = all_absent;
};

class Placements {
 public:
  /// Asks the budget for `bytes_each` a placement, the caller's own tables included.
  Placements(const Layout& layout, const Budget& budget, std::uint64_t bytes_each);

  [[nodiscard]] int size() const { return static_cast<int>(all_.size()); }
  [[nodiscard]] const Placement& operator[](int index) const { return all_[index]; }
  [[nodiscard]] auto of_number(int number) const {
    return std::views::iota(number_starts_[number], number_starts_[number + 1]);
  }
  [[nodiscard]] std::span<const int> of_node(Node node) const {
    return std::span{by_node_}.subspan(node_starts_[node],
                                       node_starts_[node + 1] - node_starts_[node]);
  }

 private:
  void index_by_node(int nodes);

  std::vector<Placement> all_;  // In rising order of number.
  std::vector<int> number_starts_;
  std::vector<int> by_node_;
  std::vector<int> node_starts_;
};

}  // namespace quod::clue_paths
