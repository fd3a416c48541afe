#include "search/clue_paths/search.hpp"

#include <bit>
#include <cstddef>
#include <utility>

#include "core/solving/limits.hpp"
#include "search/clue_paths/deductions.hpp"
#include "search/clue_paths/partial_path.hpp"

namespace quod::clue_paths {
namespace {

class DepthFirstSearch {
 public:
  DepthFirstSearch(const Layout& layout, PartialPath& path, Deduction& deduction)
      : layout_{&layout}, path_{&path}, deduction_{&deduction}, conflicts_(layout.size(), 1) {}

  SearchResult run(SearchLimits limits) {
    SearchResult result;
    while (result.count < limits.solutions) {
      if (path_->spent() > limits.steps) {
        result.is_decided = false;
        break;
      }
      deduce();
      if (path_->failed()) {
        count_conflict();
      } else if (const Node node = node_to_branch_on(); node != absent) {
        choose_at(node);
        continue;
      } else {
        collect(result);
      }
      if (choices_.empty()) {
        break;
      }
      reverse_last_choice();
    }
    result.steps = path_->spent();
    return result;
  }

 private:
  struct Choice {
    Node node;
    Side side;
    std::size_t mark;
  };

  void deduce() {
    while (!path_->failed() && !path_->queue_is_empty()) {
      const Node node = path_->dequeue();
      path_->spend(6);
      path_->enforce_degree(node);
      deduction_->revise(node);
      if (!path_->failed() && path_->queue_is_empty()) {
        deduction_->revise_all();
      }
    }
  }

  // Choices are made where contradictions have arisen, so that a corner with no solution is not
  // tried again for each way to fill the rest of the board.
  void count_conflict() {
    ++conflicts_[path_->conflict_node()];
    if (last_chosen_ != absent) {
      ++conflicts_[last_chosen_];
    }
  }

  Node node_to_branch_on() {
    Node best = absent;
    std::uint64_t best_conflicts = 0;
    std::uint64_t best_ways = 1;
    path_->spend(layout_->cells.size() / 2);
    for (Node node = 0; node < layout_->size(); ++node) {
      const std::uint64_t undecided = count_of(path_->open(node) & ~path_->taken(node));
      const std::uint64_t ways = path_->taken(node) == 0 ? 2 * undecided : undecided;
      if (ways != 0 && conflicts_[node] * best_ways > best_conflicts * ways) {
        best = node;
        best_conflicts = conflicts_[node];
        best_ways = ways;
      }
    }
    return best;
  }

  void choose_at(Node node) {
    const Side side = std::countr_zero(path_->open(node) & ~path_->taken(node));
    choices_.push_back({node, side, path_->mark()});
    path_->take(node, side);
    last_chosen_ = node;
  }

  void reverse_last_choice() {
    const Choice choice = choices_.back();
    choices_.pop_back();
    path_->rewind(choice.mark);
    path_->drop(choice.node, choice.side);
    last_chosen_ = choice.node;
  }

  void collect(SearchResult& result) {
    path_->spend(4 * layout_->cells.size());
    for (Route& route : layout_->solutions_along(path_->taken())) {
      ++result.count;
      if (result.routes.size() < 2) {
        result.routes.push_back(std::move(route));
      }
    }
  }

  const Layout* layout_;
  PartialPath* path_;
  Deduction* deduction_;
  std::vector<std::uint64_t> conflicts_;
  std::vector<Choice> choices_;
  Node last_chosen_ = absent;
};

}  // namespace

SearchResult search(const Layout& layout, SearchLimits limits, const Budget& budget, Ban ban) {
  constexpr std::uint64_t bytes_per_node = 500;
  require_memory(budget, layout.cells.size() * bytes_per_node);
  PartialPath path{layout, budget};
  if (layout.rule == Rule::in_order) {
    LegDeduction legs{layout, path, ban};
    return DepthFirstSearch{layout, path, legs}.run(limits);
  }
  StepDeduction steps{layout, path, ban, budget};
  return DepthFirstSearch{layout, path, steps}.run(limits);
}

}  // namespace quod::clue_paths
