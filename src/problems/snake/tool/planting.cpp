// A deep walk crosses the pattern, and then its steps are replaced by detours through what it
// missed.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "problems/snake/rules.hpp"
#include "problems/snake/steps.hpp"
#include "problems/snake/tool/terrain.hpp"

namespace quod::snake {
namespace {

/// Mostly the neighbour with the fewest ways on, so that the walk cuts off few cells.
std::optional<Cell> step_with_few_exits(const Grid<Square>& unseen, Cell head, Random& random) {
  std::optional<Cell> best;
  std::ptrdiff_t best_score = 0;
  for (const Cell next : neighbours(head)) {
    if (is_body(unseen, next)) {
      const std::ptrdiff_t ways = std::ranges::count_if(
          neighbours(next), [&](Cell beyond) { return is_body(unseen, beyond); });
      const std::ptrdiff_t score = (8 * ways) + random.below(12);
      if (!best || score < best_score) {
        best = next;
        best_score = score;
      }
    }
  }
  return best;
}

/// The longest branch of a depth-first forest.
std::vector<Cell> deepest_walk(Grid<Square> unseen, Cell start, Random& random) {
  std::vector<Cell> deepest;
  std::vector<Cell> walk;
  const auto explore = [&](Cell root) {
    if (unseen[root] == Square::hole) {
      return;
    }
    std::size_t shared = 0;  // The walk and the deepest agree on this many cells.
    unseen[root] = Square::hole;
    for (walk.assign(1, root); !walk.empty();) {
      if (walk.size() > deepest.size()) {
        deepest.resize(shared);
        deepest.insert(deepest.end(), walk.begin() + static_cast<std::ptrdiff_t>(shared),
                       walk.end());
        shared = walk.size();
      }
      if (const std::optional<Cell> next = step_with_few_exits(unseen, walk.back(), random)) {
        unseen[*next] = Square::hole;
        walk.push_back(*next);
      } else {
        walk.pop_back();
        shared = std::min(shared, walk.size());
      }
    }
  };
  explore(start);
  for_each_cell(unseen, explore);
  return deepest;
}

/// A short way from beside `to` to beside `from`, through spare cells; empty if there is none.
std::vector<Cell> detour_between(const Grid<Square>& spare, Cell from, Cell to) {
  constexpr std::size_t most_reached = 48;
  struct Reached {
    Cell cell;
    std::size_t parent = 0;
  };
  const auto is_spare = [&](Cell cell) { return is_body(spare, cell); };
  if (std::ranges::none_of(neighbours(from), is_spare) ||
      std::ranges::none_of(neighbours(to), is_spare)) {
    return {};
  }
  std::vector<Reached> reached{{.cell = from}};
  for (std::size_t index = 0; index < std::min(reached.size(), most_reached); ++index) {
    if (index > 0 && share_a_side(reached[index].cell, to)) {
      std::vector<Cell> detour;
      for (std::size_t back = index; back > 0; back = reached[back].parent) {
        detour.push_back(reached[back].cell);
      }
      return detour;
    }
    for (const Cell next : neighbours(reached[index].cell)) {
      if (is_spare(next) && std::ranges::count(reached, next, &Reached::cell) == 0) {
        reached.push_back({next, index});
      }
    }
  }
  return {};
}

}  // namespace

Grid<Square> plant_path(Grid<Square> pattern, Cell start, Random& random) {
  Grid<Square> board{pattern.rows(), pattern.columns(), Square::hole};
  std::vector<Step> untried;
  const auto lay = [&](const std::vector<Cell>& stretch) {
    for (std::size_t index = 0; index < stretch.size(); ++index) {
      board[stretch[index]] = Square::body;
      pattern[stretch[index]] = Square::hole;
      if (index > 0) {
        untried.push_back({stretch[index - 1], stretch[index]});
      }
    }
  };
  const std::vector<Cell> walk = deepest_walk(pattern, start, random);
  lay(walk.empty() ? std::vector{start} : walk);
  while (!untried.empty()) {
    std::swap(untried[random.below(untried.size())], untried.back());
    const auto [from, to] = untried.back();
    untried.pop_back();
    if (std::vector<Cell> detour = detour_between(pattern, from, to); !detour.empty()) {
      detour.insert(detour.begin(), to);
      detour.push_back(from);
      lay(detour);
    }
  }
  return board;
}

}  // namespace quod::snake
