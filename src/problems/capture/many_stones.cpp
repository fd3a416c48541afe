#include "problems/capture/many_stones.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

#include "core/solving/limits.hpp"
#include "problems/capture/clusters.hpp"
#include "problems/capture/linked_targets.hpp"
#include "problems/capture/weak_groups.hpp"

namespace quod::capture {
namespace {

/// Packs clusters that share no point, by branch and bound in the order of their classes.
class Packer {
 public:
  Packer(const LinkedTargets& linked, std::size_t stones, const Budget& budget)
      : points_{linked.points},
        classes_{clusters_of(linked, stones, budget)},
        stones_{stones},
        pacer_{budget},
        is_used_(points_.size()) {
    std::uint64_t bytes = std::uint64_t{classes_.size() + 1} * (stones + 1) * sizeof(std::int64_t);
    for (const ClusterClass& clusters : classes_) {
      bytes += clusters.points.capacity() * sizeof(Liberty);
    }
    require_memory(budget, bytes);
    fill_bounds();
  }

  std::vector<Move> best_moves() && {
    std::vector<Move> moves;
    for (std::size_t stones = 1; stones <= stones_; ++stones) {
      search(stones);
      if (best_.stones.size() == stones) {
        moves.push_back(best_);
      }
    }
    return moves;
  }

 private:
  /// A cluster, and the state of the search before it is picked.
  struct Pick {
    std::size_t kind = 0;
    std::size_t member = 0;
    std::size_t stones_left = 0;
    std::int64_t captured = 0;
  };

  /// What the classes from `kind` on would capture with so many stones if no clusters overlapped.
  std::int64_t& bound(std::size_t kind, std::size_t stones) {
    return bounds_[(kind * (stones_ + 1)) + stones];
  }

  void fill_bounds() {
    bounds_.resize((classes_.size() + 1) * (stones_ + 1));
    for (std::size_t kind = classes_.size(); kind-- > 0;) {
      const ClusterClass& clusters = classes_[kind];
      for (std::size_t stones = 0; stones <= stones_; ++stones) {
        const std::size_t most = std::min(clusters.count(), stones / clusters.size);
        for (std::size_t copies = 0; copies <= most; ++copies) {
          bound(kind, stones) = std::max(bound(kind, stones),
                                         (static_cast<std::int64_t>(copies) * clusters.captured) +
                                             bound(kind + 1, stones - (copies * clusters.size)));
        }
        pacer_.tick(most + 1);
      }
    }
  }

  void search(std::size_t stones) {
    Pick pick{.stones_left = stones};
    while (true) {
      if (seek(pick)) {
        picks_.push_back(pick);
        mark(pick, true);
        pick.stones_left -= classes_[pick.kind].size;
        pick.captured += classes_[pick.kind].captured;
        keep_if_best(pick.captured);
      } else if (picks_.empty()) {
        return;
      } else {
        pick = picks_.back();
        picks_.pop_back();
        mark(pick, false);
      }
      ++pick.member;
    }
  }

  /// Moves on to the first cluster that is free and may lead to a better move, if there is one.
  bool seek(Pick& pick) {
    const std::int64_t to_beat = best_.captured - pick.captured;
    for (; bound(pick.kind, pick.stones_left) > to_beat; ++pick.kind, pick.member = 0) {
      const ClusterClass& clusters = classes_[pick.kind];
      pacer_.tick();
      if (clusters.size > pick.stones_left ||
          clusters.captured + bound(pick.kind, pick.stones_left - clusters.size) <= to_beat) {
        continue;
      }
      for (const std::size_t count = clusters.count(); pick.member < count; ++pick.member) {
        pacer_.tick();
        if (std::ranges::none_of(cluster_of(pick),
                                 [&](Liberty point) { return is_used_[point]; })) {
          return true;
        }
      }
    }
    return false;
  }

  [[nodiscard]] std::span<const Liberty> cluster_of(const Pick& pick) const {
    return classes_[pick.kind].cluster(pick.member);
  }

  void mark(const Pick& pick, bool is_used) {
    for (const Liberty point : cluster_of(pick)) {
      is_used_[point] = is_used;
    }
  }

  void keep_if_best(std::int64_t captured) {
    if (captured <= best_.captured) {
      return;
    }
    best_.captured = captured;
    best_.stones.clear();
    for (const Pick& pick : picks_) {
      for (const Liberty point : cluster_of(pick)) {
        best_.stones.push_back(points_[point]);
      }
    }
  }

  std::span<const Cell> points_;
  std::vector<ClusterClass> classes_;
  std::size_t stones_;
  Pacer pacer_;
  std::vector<bool> is_used_;
  std::vector<std::int64_t> bounds_;  // The row past the last class is zero, and ends each seek.
  std::vector<Pick> picks_;
  Move best_;
};

/// For each number of stones up to `stones` that captures more than fewer do, a best move.
std::vector<Move> best_moves_in(const LinkedTargets& linked, std::size_t stones,
                                const Budget& budget) {
  if (linked.targets.size() == 1) {
    return {{.captured = linked.targets.front().stones, .stones = linked.points}};
  }
  return Packer{linked, std::min(stones, linked.points.size()), budget}.best_moves();
}

Move taking_everything(std::span<const LinkedTargets> sets) {
  Move move;
  for (const LinkedTargets& linked : sets) {
    move.stones.insert(move.stones.end(), linked.points.begin(), linked.points.end());
    for (const Target& target : linked.targets) {
      move.captured += target.stones;
    }
  }
  return move;
}

/// One round of a knapsack. best[j] has at most j stones, and gains at most one of the moves.
void add_to_knapsack(std::span<const Move> moves, std::span<Move> best, Pacer& pacer) {
  for (std::size_t stones = best.size(); stones-- > 0;) {
    for (const Move& move : moves) {
      if (move.stones.size() > stones) {
        break;
      }
      const Move& rest = best[stones - move.stones.size()];
      if (Move& whole = best[stones]; rest.captured + move.captured > whole.captured) {
        whole.captured = rest.captured + move.captured;
        whole.stones = rest.stones;
        whole.stones.insert(whole.stones.end(), move.stones.begin(), move.stones.end());
        pacer.tick(stones);
      }
    }
    pacer.tick(moves.size());
  }
}

Move best_across(std::span<const LinkedTargets> sets, std::size_t stones, Budget budget) {
  std::size_t points = 0;
  std::uint64_t bytes = 0;
  for (const LinkedTargets& linked : sets) {
    points += linked.points.size();
    bytes += linked.bytes();
  }
  if (points <= stones) {
    return taking_everything(sets);
  }
  bytes += (stones + 1) * (sizeof(Move) + (std::uint64_t{stones} * sizeof(Cell)));
  require_memory(budget, bytes);
  if (budget.memory_bytes) {
    *budget.memory_bytes -= static_cast<std::size_t>(bytes);
  }
  Pacer pacer{budget};
  std::vector<Move> best(stones + 1);
  for (const LinkedTargets& linked : sets) {
    add_to_knapsack(best_moves_in(linked, stones, budget), best, pacer);
  }
  return std::move(*std::ranges::max_element(best, {}, &Move::captured));
}

}  // namespace

Move best_move(const Grid<Point>& board, int stones, const Budget& budget) {
  require_liberties(scan_groups(board, budget));
  const auto most = static_cast<std::size_t>(stones);
  Move move = best_across(link_targets(board, most, budget), most, budget);
  std::ranges::sort(move.stones);
  return move;
}

}  // namespace quod::capture
