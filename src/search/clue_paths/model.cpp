#include <algorithm>
#include <array>
#include <bit>

#include "core/solving/limits.hpp"
#include "search/clue_paths/placements.hpp"
#include "search/clue_paths/search.hpp"
#include "search/sat/sat.hpp"

namespace quod::clue_paths {

using sat::Literal;
using Literals = std::vector<Literal>;

class SatSearch::Model {
 public:
  Model(const Layout& layout, const Budget& budget)
      : layout_{&layout}, pacer_{budget}, solver_{budget}, uses_(layout.size()) {
    constexpr std::uint64_t bytes_per_node = 20'000;
    require_memory(budget, layout.cells.size() * bytes_per_node);
    never_ = solver_.new_variable();
    solver_.require_any({-never_});
    require_degrees();
    if (layout.rule == Rule::in_order) {
      require_directions_and_legs();
    } else {
      require_steps(budget);
    }
  }

  std::optional<std::vector<Route>> next_solutions(std::uint64_t conflict_limit) {
    while (solver_.conflicts() < conflict_limit) {
      const auto conflicts = std::min<std::uint64_t>(conflict_limit - solver_.conflicts(),
                                                     std::numeric_limits<int>::max());
      const sat::Outcome outcome = solver_.solve({}, static_cast<int>(conflicts));
      if (outcome != sat::Outcome::satisfied) {
        return outcome == sat::Outcome::impossible ? std::optional{std::vector<Route>{}}
                                                   : std::nullopt;
      }
      std::vector<Sides> used(layout_->size());
      for (Node node = 0; node < layout_->size(); ++node) {
        for (Side side = 0; side <= end_side; ++side) {
          if (solver_.holds(uses_[node][side])) {
            used[node] |= only(side);
          }
        }
      }
      std::vector<Route> solutions = layout_->solutions_along(used);
      if (!solutions.empty()) {
        forbid(solutions.front(), used);
        return solutions;
      }
      forbid_loops(used);
    }
    return std::nullopt;
  }

 private:
  static constexpr std::uint64_t steps_per_item = 1000;

  void require_one(const Literals& literals) {
    pacer_.tick(steps_per_item);
    solver_.require_any(literals);
    solver_.require_at_most_one(literals);
  }

  void require_degrees() {
    for (Node node = 0; node < layout_->size(); ++node) {
      pacer_.tick(steps_per_item);
      uses_[node].fill(never_);
      Literals sides;
      for (const Side side : layout_->sides()) {
        if (const Node other = layout_->neighbours[node][side]; other != absent) {
          uses_[node][side] = other < node ? uses_[other][opposite(side)] : solver_.new_variable();
        }
        sides.push_back(uses_[node][side]);
      }
      sides.push_back(uses_[node][end_side] = solver_.new_variable());
      solver_.require_exactly_two(sides);
    }
  }

  // The leg on which the path leaves a node, or arrives at it, in binary.
  using Code = Literals;

  [[nodiscard]] Code code_of(int leg) const {
    Code code(std::bit_width(layout_->clued.size()));
    for (Literal& bit : code) {
      bit = leg % 2 == 1 ? -never_ : never_;
      leg /= 2;
    }
    return code;
  }

  void require_same_if(Literal condition, const Code& first, const Code& second) {
    pacer_.tick(steps_per_item);
    for (std::size_t bit = 0; bit < first.size(); ++bit) {
      solver_.require_any({-condition, -first[bit], second[bit]});
      solver_.require_any({-condition, first[bit], -second[bit]});
    }
  }

  void require_directions_and_legs() {
    const Layout& layout = *layout_;
    std::vector<Code> leaving(layout.size());
    std::vector<Literals> exits(layout.size());
    std::vector<Literals> entries(layout.size());
    for (Node node = 0; node < layout.size(); ++node) {
      leaving[node] = code_of(layout.clues[node]);
      for (Literal& bit : leaving[node]) {
        if (layout.clues[node] == 0) {
          bit = solver_.new_variable();
        }
      }
    }
    const auto add_arc = [&](Node from, Node to, Literal edge) {
      const Literal arc = solver_.new_variable();
      exits[from].push_back(arc);
      entries[to].push_back(arc);
      solver_.require_any({-arc, edge});
      if (layout.clues[from] == 0 && layout.clues[to] == 0) {
        return arc;
      }
      const int clue = layout.clues[to];
      require_same_if(arc, leaving[from], clue == 0 ? leaving[to] : code_of(clue - 1));
      return arc;
    };
    for (Node node = 0; node < layout.size(); ++node) {
      for (const Side side : {right_side, lower_side}) {
        const Node other = layout.neighbours[node][side];
        if (other == absent) {
          continue;
        }
        const Literal edge = uses_[node][side];
        const Literal forth = add_arc(node, other, edge);
        const Literal back = add_arc(other, node, edge);
        solver_.require_any({-edge, forth, back});
        solver_.require_any({-forth, -back});
        if (layout.clues[node] == 0 && layout.clues[other] == 0) {
          require_same_if(edge, leaving[node], leaving[other]);
        }
      }
    }
    entries[layout.clued.front()].push_back(-never_);
    exits[layout.clued.back()].push_back(-never_);
    for (Node node = 0; node < layout.size(); ++node) {
      const bool is_end = node == layout.clued.front() || node == layout.clued.back();
      solver_.require_any({is_end ? uses_[node][end_side] : -uses_[node][end_side]});
      require_one(exits[node]);
      require_one(entries[node]);
    }
  }

  void require_steps(const Budget& budget) {
    constexpr std::uint64_t bytes_per_placement = 3000;
    const Placements placements{*layout_, budget, bytes_per_placement};
    Literals holds(placements.size());
    for (Literal& literal : holds) {
      literal = solver_.new_variable();
    }
    const auto require_one_of = [&](const auto& indices) {
      Literals literals;
      for (const int index : indices) {
        literals.push_back(holds[index]);
      }
      require_one(literals);
    };
    // The adjoining number is on one of `links`, and the path goes there.
    const auto require_link = [&](int index, const BySide& links, bool is_end) {
      const auto& uses = uses_[placements[index].node];
      Literals clause{-holds[index]};
      if (is_end) {
        clause.push_back(uses[end_side]);
      }
      for (const Side side : layout_->sides()) {
        if (links[side] != absent) {
          clause.push_back(holds[links[side]]);
          solver_.require_any({-holds[index], -holds[links[side]], uses[side]});
        }
      }
      solver_.require_any(clause);
    };
    std::vector<Literals> as_end(layout_->size());
    for (int index = 0; index < placements.size(); ++index) {
      pacer_.tick(steps_per_item);
      const Placement& placement = placements[index];
      require_link(index, placement.before, placement.number == 1);
      require_link(index, placement.after, placement.number == layout_->size());
      if (placement.number == 1 || placement.number == layout_->size()) {
        as_end[placement.node].push_back(holds[index]);
      }
    }
    for (Node node = 0; node < layout_->size(); ++node) {
      require_one_of(placements.of_node(node));
      require_one_of(placements.of_number(node + 1));
      as_end[node].push_back(-uses_[node][end_side]);
      solver_.require_any(as_end[node]);
    }
  }

  void forbid(const Route& route, const std::vector<Sides>& used) {
    Literals clause;
    for (const Node node : route) {
      for (const Side side : layout_->sides()) {
        if (has(used[node], side) && layout_->neighbours[node][side] > node) {
          clause.push_back(-uses_[node][side]);
        }
      }
    }
    solver_.require_any(clause);
  }

  // The board is connected, so some edge must leave the nodes of each piece.
  void forbid_loops(const std::vector<Sides>& used) {
    std::vector<Node> piece_of(layout_->size(), absent);
    for (const bool wants_end : {true, false}) {
      for (Node start = 0; start < layout_->size(); ++start) {
        if (piece_of[start] == absent && has(used[start], end_side) == wants_end) {
          const Route piece = layout_->follow(start, used);
          for (const Node node : piece) {
            piece_of[node] = start;
          }
          require_exit(piece, piece_of);
        }
      }
    }
  }

  void require_exit(const Route& piece, const std::vector<Node>& piece_of) {
    Literals clause;
    for (const Node node : piece) {
      for (const Side side : layout_->sides()) {
        const Node other = layout_->neighbours[node][side];
        if (other != absent && piece_of[other] != piece_of[node]) {
          clause.push_back(uses_[node][side]);
        }
      }
    }
    solver_.require_any(clause);
  }

  const Layout* layout_;
  Pacer pacer_;
  sat::Solver solver_;
  Literal never_ = 0;
  std::vector<std::array<Literal, end_side + 1>> uses_;  // By node and side.
};

SatSearch::SatSearch(const Layout& layout, const Budget& budget)
    : model_{std::make_unique<Model>(layout, budget)} {}

SatSearch::~SatSearch() = default;

std::optional<std::vector<Route>> SatSearch::next(std::uint64_t conflict_limit) {
  return model_->next_solutions(conflict_limit);
}

}  // namespace quod::clue_paths
