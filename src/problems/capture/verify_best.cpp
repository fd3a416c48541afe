// A group is taken exactly if the stones fill all its liberties.
#include "problems/capture/verify_best.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/solving/checking.hpp"

namespace quod::capture {
namespace {

using PointSet = std::vector<Cell>;  // Sorted.

/// For each set of liberties that the stones could fill, the size of the groups that have just
/// those.
using Prizes = std::map<PointSet, std::int64_t>;

Prizes prizes_on(Grid<Point> board, std::size_t stones, const Budget& budget, ProofEffort& effort) {
  constexpr std::uint64_t bytes_per_prize = 150;
  Prizes prizes;
  std::vector<Cell> group;
  PointSet liberties;
  for_each_cell(board, [&](Cell start) {
    if (board[start] != Point::opposing) {
      return;
    }
    board[start] = Point::own;
    group = {start};
    liberties.clear();
    for (std::size_t index = 0; index < group.size(); ++index) {
      effort.spend(10);
      for (const Cell next : neighbours(group[index])) {
        if (board.contains(next) && board[next] == Point::opposing) {
          board[next] = Point::own;
          group.push_back(next);
        } else if (board.contains(next) && board[next] == Point::empty) {
          liberties.push_back(next);
        }
      }
    }
    std::ranges::sort(liberties);
    liberties.erase(std::unique(liberties.begin(), liberties.end()), liberties.end());
    if (liberties.size() <= stones) {
      effort.spend(100);
      prizes[liberties] += std::ssize(group);
      require_memory(budget, board.values().size() + (prizes.size() * bytes_per_prize));
    }
  });
  return prizes;
}

/// Two stones either are the two liberties of some group, or take only groups that have one.
std::int64_t most_by_two(const Prizes& prizes) {
  const auto alone = [&](Cell point) {
    const auto found = prizes.find({point});
    return found == prizes.end() ? 0 : found->second;
  };
  std::int64_t most = 0;
  std::int64_t best_alone = 0;
  for (const auto& [points, size] : prizes) {
    if (points.size() == 2) {
      most = std::max(most, size + alone(points[0]) + alone(points[1]));
    } else {
      most = std::max(most, size + best_alone);
      best_alone = std::max(best_alone, size);
    }
  }
  return most;
}

/// Tries every choice of prizes whose points together are few enough.
std::int64_t most_by_trying(const Prizes& prizes, std::size_t stones, ProofEffort& effort) {
  struct Choice {
    Prizes::const_iterator next;
    PointSet points;
    std::int64_t taken;
  };
  std::int64_t most = 0;
  for (std::vector<Choice> open{{prizes.begin(), {}, 0}}; !open.empty();) {
    Choice& top = open.back();
    most = std::max(most, top.taken);
    if (top.next == prizes.end()) {
      open.pop_back();
      continue;
    }
    const auto& [points, size] = *top.next++;
    effort.spend(20 + (10 * (top.points.size() + points.size())));
    Choice wider{top.next, {}, top.taken + size};
    std::ranges::set_union(top.points, points, std::back_inserter(wider.points));
    if (wider.points.size() == top.points.size()) {
      top = std::move(wider);
    } else if (wider.points.size() <= stones) {
      open.push_back(std::move(wider));
    }
  }
  return most;
}

}  // namespace

bool demand_no_better(const Instance& position, std::int64_t captured, const Budget& budget,
                      ProofEffort& effort) {
  effort.spend(position.board.values().size());
  const auto stones = static_cast<std::size_t>(position.stones);
  const Prizes prizes = prizes_on(position.board, stones, budget, effort);
  const std::int64_t most =
      stones == 2 ? most_by_two(prizes) : most_by_trying(prizes, stones, effort);
  demand(most <= captured, "another move takes ", most);
  return true;
}

}  // namespace quod::capture
