// Deduction for Rule::by_step. A placement stays possible while the path can enter its node from
// the number before and leave it, by another side, to the number after.
#pragma once

#include <cstdint>
#include <vector>

#include "search/clue_paths/layout.hpp"
#include "search/clue_paths/partial_path.hpp"
#include "search/clue_paths/placements.hpp"

namespace quod::clue_paths {

class StepDeduction final : public Deduction {
 public:
  StepDeduction(const Layout& layout, PartialPath& path, Ban ban, const Budget& budget);

  void revise(Node node) override;

 private:
  /// The sides still possible for a placement.
  struct Ways {
    Sides in = 0;
    Sides out = 0;
  };

  void narrow(int index, Ways kept);
  void count_removal(const Placement& placement);
  void fix_placement(int index);

  const Layout* layout_;
  PartialPath* path_;
  Placements placements_;
  std::vector<Ways> ways_;
  std::vector<std::uint64_t> alive_;   // By placement: 1 or 0.
  std::vector<std::uint64_t> places_;  // By number: its possible placements.
};

}  // namespace quod::clue_paths
