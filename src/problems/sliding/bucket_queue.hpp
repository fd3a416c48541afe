#pragma once

#include <array>
#include <cstddef>
#include <queue>
#include <vector>

#include "problems/sliding/rules.hpp"
#include "quod/sliding.hpp"

namespace quod::sliding {

/// A priority queue whose keys never fall below the last one taken. Most lie just above it, and
/// those cost O(1).
template <typename Task>
class BucketQueue {
 public:
  [[nodiscard]] bool empty() const { return near_count_ == 0 && far_.empty(); }

  /// The key of the task taken last.
  [[nodiscard]] Moves now() const { return now_; }

  void add(Moves key, Task task) {
    if (key - now_ < bucket_count) {
      bucket(key).push_back(task);
      ++near_count_;
    } else {
      far_.push({.key = key, .task = task});
    }
  }

  /// The queue must not be empty.
  Task take() {
    if (near_count_ == 0) {
      now_ = far_.top().key;
    }
    for (; bucket(now_).empty(); ++now_) {
      if (!far_.empty() && far_.top().key == now_) {
        const Task task = far_.top().task;
        far_.pop();
        return task;
      }
    }
    const Task task = bucket(now_).back();
    bucket(now_).pop_back();
    --near_count_;
    return task;
  }

 private:
  /// Keys this far ahead go to the heap. More buckets take longer to scan.
  static constexpr Moves bucket_count = 64;

  struct Distant {
    Moves key = 0;
    Task task;

    bool operator<(const Distant& other) const { return key > other.key; }
  };

  std::vector<Task>& bucket(Moves key) {
    return near_[static_cast<std::size_t>(key) % bucket_count];
  }

  std::array<std::vector<Task>, bucket_count> near_;
  std::priority_queue<Distant> far_;
  std::size_t near_count_ = 0;
  Moves now_ = 0;
};

}  // namespace quod::sliding
