// What each kind of clue implies for a partial path.
#pragma once

#include <cstdint>
#include <vector>

#include "search/clue_paths/layout.hpp"
#include "search/clue_paths/partial_path.hpp"
#include "search/clue_paths/placements.hpp"

namespace quod::clue_paths {

/// A deduction never rules out a solution, but may miss a contradiction.
class Deduction {
 public:
  Deduction() = default;
  Deduction(const Deduction&) = delete;
  Deduction& operator=(const Deduction&) = delete;
  virtual ~Deduction() = default;

  /// Looks at a node whose surroundings have changed.
  virtual void revise(Node node) = 0;
  /// Looks at the whole board, once the queue is empty.
  virtual void revise_all() {}
};

/// For Rule::in_order. A leg is the stretch of the path from one clue to the next, and every edge
/// keeps the set of legs that could use it.
class LegDeduction final : public Deduction {
 public:
  LegDeduction(const Layout& layout, PartialPath& path, Ban ban);

  void revise(Node node) override;
  /// An edge can serve a leg only if one end is reached from the leg's start, and the other from
  /// its finish.
  void revise_all() override;

 private:
  using Legs = std::uint64_t;

  [[nodiscard]] Legs leg_from(int clue) const;
  Legs& legs_at(Node node, Side side);
  void narrow(Node node, Side side, Legs allowed);
  void revise_blank(Node node);
  void require_leg(Node node, Legs leg, Legs other_leg);
  void flood(std::vector<Legs>& reached, int clue_offset);

  const Layout* layout_;
  PartialPath* path_;
  int banned_leg_;
  std::vector<Legs> legs_;  // For the right and the lower edge of each node.
  std::vector<Legs> from_start_;
  std::vector<Legs> from_finish_;
  std::vector<Node> queue_;
  std::vector<std::uint8_t> is_queued_;
};

/// For Rule::by_step. A placement stays possible while the path can enter its node from the number
/// before and leave it, by another side, to the number after.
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
