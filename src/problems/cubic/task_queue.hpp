#pragma once

#include <cstddef>
#include <cstdint>
#include <queue>
#include <variant>
#include <vector>

#include "problems/cubic/wedge.hpp"

namespace quod::cubic {

/// The points and wedges that wait, each with a lower bound for any whole path through it.
/// Wedges are kept beside the heap, so that its entries stay small.
class TaskQueue {
 public:
  [[nodiscard]] bool empty() const { return heap_.empty(); }
  [[nodiscard]] double least_bound() const { return heap_.top().bound; }

  void add(double bound, Vertex vertex) { heap_.push({.bound = bound, .index = vertex}); }

  void add(double bound, const Wedge& wedge) {
    auto slot = static_cast<std::int32_t>(wedges_.size());
    if (free_slots_.empty()) {
      wedges_.push_back(wedge);
    } else {
      slot = free_slots_.back();
      free_slots_.pop_back();
      wedges_[slot] = wedge;
    }
    heap_.push({.bound = bound, .index = slot, .is_wedge = true});
  }

  /// Removes the one with the least bound.
  std::variant<Vertex, Wedge> take() {
    const Task task = heap_.top();
    heap_.pop();
    if (!task.is_wedge) {
      return task.index;
    }
    free_slots_.push_back(task.index);
    return wedges_[task.index];
  }

  [[nodiscard]] std::size_t bytes() const {
    return (2 * heap_.size() * sizeof(Task)) + (wedges_.capacity() * sizeof(Wedge));
  }

 private:
  struct Task {
    double bound = 0;
    std::int32_t index = 0;  // A vertex, or a slot of wedges_.
    bool is_wedge = false;
  };

  struct Later {
    bool operator()(const Task& one, const Task& other) const { return one.bound > other.bound; }
  };

  std::priority_queue<Task, std::vector<Task>, Later> heap_;
  std::vector<Wedge> wedges_;
  std::vector<std::int32_t> free_slots_;
};

}  // namespace quod::cubic
