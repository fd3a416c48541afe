// Deduction for Rule::in_order. A leg is the stretch of the path from one clue to the next, and
// every edge keeps the set of legs that could use it.
#pragma once

#include <cstdint>
#include <vector>

#include "search/clue_paths/layout.hpp"
#include "search/clue_paths/partial_path.hpp"

namespace quod::clue_paths {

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

}  // namespace quod::clue_paths
