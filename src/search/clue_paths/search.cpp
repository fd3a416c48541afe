#include "search/clue_paths/search.hpp"

#include <bit>
#include <cstddef>
#include <utility>

#include "core/solving/limits.hpp"
#include "search/clue_paths/legs.hpp"
#include "search/clue_paths/sketch.hpp"
#include "search/clue_paths/steps.hpp"

namespace quod::clues {
namespace {

class Explorer {
 public:
  Explorer(const Layout& layout, Sketch& sketch, Deduction& deduction)
      : layout_{&layout}, sketch_{&sketch}, deduction_{&deduction}, blame_(layout.size(), 1) {}

  Findings run(Quota quota) {
    Findings findings;
    while (findings.count < quota.solutions) {
      if (sketch_->spent() > quota.steps) {
        findings.is_decided = false;
        break;
      }
      deduce();
      if (sketch_->failed()) {
        assign_blame();
      } else if (const Node node = most_urgent(); node != absent) {
        choose_at(node);
        continue;
      } else {
        collect(findings);
      }
      if (choices_.empty()) {
        break;
      }
      reverse_last_choice();
    }
    findings.steps = sketch_->spent();
    return findings;
  }

 private:
  struct Choice {
    Node node;
    Side side;
    std::size_t mark;
  };

  void deduce() {
    while (!sketch_->failed() && !sketch_->is_at_rest()) {
      const Node node = sketch_->next_awake();
      sketch_->spend(6);
      sketch_->settle_degree(node);
      deduction_->revise(node);
      if (!sketch_->failed() && sketch_->is_at_rest()) {
        deduction_->review();
      }
    }
  }

  // Choices are made where contradictions have arisen, so that a hopeless corner is not tried
  // afresh for each way to fill the rest of the board.
  void assign_blame() {
    ++blame_[sketch_->culprit()];
    if (last_chosen_ != absent) {
      ++blame_[last_chosen_];
    }
  }

  Node most_urgent() {
    Node best = absent;
    std::uint64_t best_blame = 0;
    std::uint64_t best_ways = 1;
    sketch_->spend(layout_->cells.size() / 2);
    for (Node node = 0; node < layout_->size(); ++node) {
      const std::uint64_t undecided = count_of(sketch_->open(node) & ~sketch_->taken(node));
      const std::uint64_t ways = sketch_->taken(node) == 0 ? 2 * undecided : undecided;
      if (ways != 0 && blame_[node] * best_ways > best_blame * ways) {
        best = node;
        best_blame = blame_[node];
        best_ways = ways;
      }
    }
    return best;
  }

  void choose_at(Node node) {
    const Side side = std::countr_zero(sketch_->open(node) & ~sketch_->taken(node));
    choices_.push_back({node, side, sketch_->mark()});
    sketch_->take(node, side);
    last_chosen_ = node;
  }

  void reverse_last_choice() {
    const Choice choice = choices_.back();
    choices_.pop_back();
    sketch_->rewind(choice.mark);
    sketch_->drop(choice.node, choice.side);
    last_chosen_ = choice.node;
  }

  void collect(Findings& findings) {
    sketch_->spend(4 * layout_->cells.size());
    for (Route& route : layout_->solutions_along(sketch_->taken())) {
      ++findings.count;
      if (findings.routes.size() < 2) {
        findings.routes.push_back(std::move(route));
      }
    }
  }

  const Layout* layout_;
  Sketch* sketch_;
  Deduction* deduction_;
  std::vector<std::uint64_t> blame_;
  std::vector<Choice> choices_;
  Node last_chosen_ = absent;
};

}  // namespace

Findings search(const Layout& layout, Quota quota, const Budget& budget, Ban ban) {
  constexpr std::size_t bytes_per_node = 500;
  require_memory(budget, layout.cells.size() * bytes_per_node);
  Sketch sketch{layout, budget};
  if (layout.rule == Rule::in_order) {
    LegDeduction legs{layout, sketch, ban};
    return Explorer{layout, sketch, legs}.run(quota);
  }
  StepDeduction steps{layout, sketch, ban, budget};
  return Explorer{layout, sketch, steps}.run(quota);
}

}  // namespace quod::clues
