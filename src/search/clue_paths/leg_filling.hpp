// Stretches the legs of a path until it fills the board, by Monte Carlo moves that keep it a path.
#pragma once

#include <cstdint>
#include <vector>

#include "core/solving/random.hpp"
#include "search/clue_paths/leg_routing.hpp"

namespace quod::clue_paths {

struct Attempt {
  Legs legs{};
  /// The nodes left out, plus how far each leg is from its size. A solution has none.
  int faults = 0;
};

/// The moves are those of the BFACF algorithm for self-avoiding walks, backbites at a free end, and
/// the transfer of a loop. A fault that persists gets heavier, which pushes it elsewhere.
class LegFiller {
 public:
  LegFiller(const Layout& layout, Random& random, const Budget& budget);

  /// The best state that it reaches before it stalls.
  Attempt fill(const Legs& legs);

  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  struct Link {
    Node next = absent;
    Node previous = absent;
    int leg = absent;  // That the path is on as it leaves; absent if the node is left out.
    int weight = 0;    // Of leaving the node out.
  };
  struct Leg {
    int surplus = 0;
    int weight = 0;
  };
  struct Draw {
    Side side;
    int allowance;  // By how much the move may raise the weighted faults.
    std::uint32_t bits;
  };

  void load(const Legs& legs);
  [[nodiscard]] Attempt state() const;
  void reweigh();
  void choose_active_nodes();

  void move_end(Node end, Draw draw);
  void shift_edge(Node from, Draw draw);
  void bend_edge(Node from, Draw draw);
  void turn_corner(Node corner, Node opposite, Draw draw);
  void transfer_loop(Node from, Node last, Draw draw);

  [[nodiscard]] bool is_out(Node node) const { return links_[node].leg == absent; }
  [[nodiscard]] bool is_clue(Node node) const { return layout_->clues[node] != 0; }
  [[nodiscard]] bool touch(Node one, Node other) const;
  [[nodiscard]] int cost_of_resizing(int leg, int change) const;
  void resize(int leg, int change);
  /// Either may be absent, and the other is then an end.
  void join(Node from, Node to);
  void insert_after(Node before, Node node, int leg);
  void remove(Node node);

  const Layout* layout_;
  Random* random_;
  const Budget* budget_;
  std::vector<int> sizes_;
  std::vector<Link> links_;
  std::vector<Leg> legs_;
  Node first_ = absent;
  int faults_ = 0;
  std::vector<Node> active_;
  std::vector<Node> loop_;
  std::uint64_t steps_ = 0;
};

}  // namespace quod::clue_paths
