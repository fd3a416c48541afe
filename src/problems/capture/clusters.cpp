#include "problems/capture/clusters.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/solving/limits.hpp"

namespace quod::capture {
namespace {

// A cluster grows from its lowest target, the root. The frontier lists the targets that touch it,
// in the order met, and they are added in that order. A step that fills a target below the root,
// or one that was passed over, is dropped: that cluster is reached by adding the target itself.
class ClusterGrower {
 public:
  ClusterGrower(const LinkedTargets& linked, std::size_t stones, const Budget& budget)
      : targets_{linked.targets},
        stones_{stones},
        budget_{&budget},
        pacer_{budget},
        points_(linked.points.size()),
        progress_(targets_.size()) {
    for (std::uint32_t target = 0; target < targets_.size(); ++target) {
      for (const Liberty liberty : targets_[target].liberties) {
        PointState& point = points_[liberty];
        point.targets[point.target_count++] = target;
      }
    }
  }

  std::vector<ClusterClass> grow_all() && {
    for (root_ = 0; root_ < targets_.size(); ++root_) {
      add(root_, {});
      while (!steps_.empty()) {
        advance();
      }
    }
    return std::move(classes_);
  }

 private:
  struct PointState {
    std::array<std::uint32_t, 4> targets{};  // A point has four sides.
    std::uint8_t target_count = 0;
    bool is_filled = false;

    [[nodiscard]] std::span<const std::uint32_t> touching() const {
      return std::span{targets}.first(target_count);
    }
  };

  struct Progress {
    std::size_t filled = 0;
    std::size_t place_in_frontier = 0;
  };

  struct Step {
    std::size_t next_in_frontier = 0;
    std::int64_t captured = 0;
    std::size_t points_before = 0;
    std::size_t frontier_before = 0;
  };

  [[nodiscard]] std::size_t missing(std::uint32_t target) const {
    return targets_[target].liberties.size() - progress_[target].filled;
  }

  void advance() {
    pacer_.tick();
    Step& step = steps_.back();
    if (step.next_in_frontier == frontier_.size() || filled_.size() == stones_) {
      undo(step);
      steps_.pop_back();
      return;
    }
    const std::uint32_t target = frontier_[step.next_in_frontier++];
    if (target > root_ && missing(target) > 0 && filled_.size() + missing(target) <= stones_) {
      add(target, step);
    }
  }

  /// Fills the target's liberties. `step` is a copy of the step before.
  void add(std::uint32_t target, Step step) {
    step.points_before = filled_.size();
    step.frontier_before = frontier_.size();
    bool is_new = true;
    for (const Liberty liberty : targets_[target].liberties) {
      if (!points_[liberty].is_filled) {
        is_new = fill(liberty, step) && is_new;
      }
    }
    pacer_.tick(filled_.size());
    if (is_new) {
      record(step.captured);
      steps_.push_back(step);
    } else {
      undo(step);
    }
  }

  /// Returns false if that takes a target which this branch has ruled out.
  bool fill(Liberty liberty, Step& step) {
    bool is_allowed = true;
    points_[liberty].is_filled = true;
    filled_.push_back(liberty);
    for (const std::uint32_t target : points_[liberty].touching()) {
      Progress& progress = progress_[target];
      if (progress.filled++ == 0) {
        progress.place_in_frontier = frontier_.size();
        frontier_.push_back(target);
      }
      if (missing(target) == 0) {
        step.captured += targets_[target].stones;
        is_allowed = is_allowed && target >= root_ &&
                     progress.place_in_frontier + 1 >= step.next_in_frontier;
      }
    }
    return is_allowed;
  }

  void undo(const Step& step) {
    for (; filled_.size() > step.points_before; filled_.pop_back()) {
      PointState& point = points_[filled_.back()];
      point.is_filled = false;
      for (const std::uint32_t target : point.touching()) {
        --progress_[target].filled;
      }
    }
    frontier_.resize(step.frontier_before);
  }

  void record(std::int64_t captured) {
    const auto [entry, is_new] =
        class_numbers_.try_emplace({filled_.size(), captured}, classes_.size());
    if (is_new) {
      classes_.push_back({.size = filled_.size(), .captured = captured});
    }
    stored_points_ += filled_.size();
    require_memory(*budget_, 2 * stored_points_ * sizeof(Liberty));  // A vector grows by doubling.
    std::vector<Liberty>& points = classes_[entry->second].points;
    points.insert(points.end(), filled_.begin(), filled_.end());
  }

  std::span<const Target> targets_;
  std::size_t stones_;
  const Budget* budget_;
  Pacer pacer_;
  std::vector<PointState> points_;
  std::vector<Progress> progress_;
  std::uint32_t root_ = 0;
  std::vector<Liberty> filled_;
  std::vector<std::uint32_t> frontier_;
  std::vector<Step> steps_;
  std::map<std::pair<std::size_t, std::int64_t>, std::size_t> class_numbers_;
  std::vector<ClusterClass> classes_;
  std::uint64_t stored_points_ = 0;
};

/// Ties go to the larger cluster, so that the order is the same with every standard library.
bool captures_more_per_point(const ClusterClass& one, const ClusterClass& other) {
  return std::pair{one.captured * static_cast<std::int64_t>(other.size), one.size} >
         std::pair{other.captured * static_cast<std::int64_t>(one.size), other.size};
}

}  // namespace

std::vector<ClusterClass> clusters_of(const LinkedTargets& linked, std::size_t stones,
                                      const Budget& budget) {
  std::vector<ClusterClass> classes = ClusterGrower{linked, stones, budget}.grow_all();
  std::ranges::sort(classes, captures_more_per_point);
  return classes;
}

}  // namespace quod::capture
