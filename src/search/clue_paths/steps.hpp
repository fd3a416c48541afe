// Deduction for Rule::by_step. A placement lives while the path can enter its node from the number
// before and leave it, by another side, to the number after.
#pragma once

#include <cstdint>
#include <vector>

#include "search/clue_paths/layout.hpp"
#include "search/clue_paths/placements.hpp"
#include "search/clue_paths/sketch.hpp"

namespace quod::clues {

class StepDeduction final : public Deduction {
 public:
  StepDeduction(const Layout& layout, Sketch& sketch, Ban ban, const Budget& budget);

  void revise(Node node) override;

 private:
  /// The sides still possible for a placement.
  struct Ways {
    Sides in = 0;
    Sides out = 0;
  };

  void narrow(int index, Ways kept);
  void retire(const Placement& placement);
  void settle_on(int index);

  const Layout* layout_;
  Sketch* sketch_;
  Placements placements_;
  std::vector<Ways> ways_;
  std::vector<std::uint64_t> alive_;   // By placement: 1 or 0.
  std::vector<std::uint64_t> places_;  // By number: its living placements.
};

}  // namespace quod::clues
