#include "problems/capture/linked_targets.hpp"

#include <limits>
#include <utility>

#include "core/solving/cells.hpp"
#include "core/solving/limits.hpp"

namespace quod::capture {
namespace {

class TargetLinker {
 public:
  static constexpr std::uint64_t bytes_per_point = sizeof(Point) + sizeof(Liberty);

  TargetLinker(const Grid<Point>& board, std::size_t stones, const Budget& budget)
      : unseen_{board},
        numbers_{board.rows(), board.columns(), unnumbered},
        stones_{stones},
        pacer_{budget} {}

  /// Empty unless the cell holds a stone of a target that has not been seen.
  LinkedTargets linked_at(Cell cell) {
    LinkedTargets linked;
    add_target(cell, linked);
    for (std::size_t index = 0; index < linked.points.size(); ++index) {
      for (const Cell next : neighbours(linked.points[index])) {
        add_target(next, linked);
      }
    }
    pacer_.tick();
    return linked;
  }

 private:
  static constexpr Liberty unnumbered = std::numeric_limits<Liberty>::max();

  void add_target(Cell cell, LinkedTargets& linked) {
    if (!unseen_.contains(cell) || unseen_[cell] != Point::opposing) {
      return;
    }
    Target target{.stones = flood(cell)};
    if (liberties_.size() > stones_) {
      return;
    }
    target.liberties.reserve(liberties_.size());
    for (const Cell liberty : liberties_) {
      if (numbers_[liberty] == unnumbered) {
        numbers_[liberty] = static_cast<Liberty>(linked.points.size());
        linked.points.push_back(liberty);
      }
      target.liberties.push_back(numbers_[liberty]);
    }
    linked.targets.push_back(std::move(target));
  }

  /// Returns the group's size, and lists its liberties until there is one too many.
  std::int64_t flood(Cell start) {
    std::int64_t size = 0;
    liberties_.clear();
    waiting_.push_back(start);
    unseen_[start] = Point::own;
    for (; !waiting_.empty(); ++size) {
      const Cell stone = waiting_.back();
      waiting_.pop_back();
      for (const Cell next : neighbours(stone)) {
        const Point point = unseen_.contains(next) ? unseen_[next] : Point::own;
        if (point == Point::opposing || (point == Point::empty && liberties_.size() <= stones_)) {
          (point == Point::opposing ? waiting_ : liberties_).push_back(next);
          unseen_[next] = Point::own;
        }
      }
      pacer_.tick();
    }
    for (const Cell liberty : liberties_) {
      unseen_[liberty] = Point::empty;
    }
    return size;
  }

  Grid<Point> unseen_;  // What has been seen turns `own`: a liberty only until its flood ends.
  Grid<Liberty> numbers_;
  std::size_t stones_;
  Pacer pacer_;
  std::vector<Cell> waiting_;
  std::vector<Cell> liberties_;
};

}  // namespace

std::size_t LinkedTargets::bytes() const {
  std::size_t total = sizeof(LinkedTargets) + (points.capacity() * sizeof(Cell)) +
                      (targets.capacity() * sizeof(Target));
  for (const Target& target : targets) {
    total += target.liberties.capacity() * sizeof(Liberty);
  }
  return total;
}

std::vector<LinkedTargets> link_targets(const Grid<Point>& board, std::size_t stones,
                                        const Budget& budget) {
  std::uint64_t bytes = board.values().size() * TargetLinker::bytes_per_point;
  require_memory(budget, bytes);
  TargetLinker finder{board, stones, budget};
  std::vector<LinkedTargets> sets;
  for_each_cell(board, [&](Cell cell) {
    if (LinkedTargets linked = finder.linked_at(cell); !linked.targets.empty()) {
      bytes += linked.bytes();
      require_memory(budget, bytes);
      sets.push_back(std::move(linked));
    }
  });
  return sets;
}

}  // namespace quod::capture
