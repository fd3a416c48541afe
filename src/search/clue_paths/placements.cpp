#include "search/clue_paths/placements.hpp"

#include <numeric>

#include "core/solving/limits.hpp"

namespace quod::clue_paths {
namespace {

// Whether the number can stand on the node, given the first clue that is not smaller.
bool suits_clue_ahead(const Layout& layout, Node node, int number, Node ahead) {
  if (ahead == absent || layout.clues[ahead] == number) {
    return ahead == absent ? layout.clues[node] == 0 : node == ahead;
  }
  const int slack = layout.clues[ahead] - number - layout.distance(node, ahead);
  return layout.clues[node] == 0 && slack >= 0 && (layout.has_diagonals || slack % 2 == 0);
}

}  // namespace

Placements::Placements(const Layout& layout, const Budget& budget, std::uint64_t bytes_each)
    : number_starts_(layout.cells.size() + 2) {
  constexpr int most_placements = 1 << 26;
  Pacer pacer{budget};
  std::vector<int> latest(layout.size(), absent);
  auto ahead = layout.clued.begin();
  const auto place = [&](Node node, int number) {
    pacer.tick();
    if (latest[node] != absent && all_[latest[node]].number == number) {
      return true;
    }
    if (!suits_clue_ahead(layout, node, number, ahead == layout.clued.end() ? absent : *ahead)) {
      return false;
    }
    latest[node] = size();
    all_.push_back({.node = node, .number = number});
    return true;
  };

  for (Node node = 0; node < layout.size(); ++node) {
    place(node, 1);
  }
  number_starts_[2] = size();
  for (int number = 2; number <= layout.size(); ++number) {
    require_memory(budget, all_.size() * bytes_each);
    if (size() > most_placements) {
      throw OutOfBudget{"gave up: the board has too few clues for its size"};
    }
    if (ahead != layout.clued.end() && layout.clues[*ahead] < number) {
      ++ahead;
    }
    for (const int index : of_number(number - 1)) {
      for (const Side side : layout.sides()) {
        const Node next = layout.neighbours[all_[index].node][side];
        if (next != absent && place(next, number)) {
          all_[index].after[side] = latest[next];
          all_[latest[next]].before[opposite(side)] = index;
        }
      }
    }
    number_starts_[number + 1] = size();
  }
  index_by_node(layout.size());
}

void Placements::index_by_node(int nodes) {
  node_starts_.resize(nodes + 1);
  for (const Placement& placement : all_) {
    ++node_starts_[placement.node];
  }
  std::partial_sum(node_starts_.begin(), node_starts_.end(), node_starts_.begin());
  by_node_.resize(all_.size());
  for (int index = 0; index < size(); ++index) {
    by_node_[--node_starts_[all_[index].node]] = index;
  }
}

}  // namespace quod::clue_paths
