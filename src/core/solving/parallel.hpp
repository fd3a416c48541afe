// Sharing one search between the threads of its Budget. No bundle may include this file.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "quod/budget.hpp"

namespace quod {

/// The calling thread and its helpers, which work in rounds. A helper starts when a round first has
/// a task for it, and sleeps between rounds. If one cannot start, the others do its share.
class Team {
 public:
  /// `member` is below size(), and no two tasks run on one member at once. Member 0 is the calling
  /// thread: the only one that may report progress.
  using Task = std::function<void(std::size_t index, std::size_t member)>;

  /// Has the budget's threads, but at most `largest`.
  Team(const Budget& budget, std::size_t largest);
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team();

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Runs a task for each index below `count`, starting them in order, and waits for all. After an
  /// exception no more are started, and that of the least index is thrown here.
  void run(std::size_t count, const Task& task);

 private:
  class Helpers;

  std::size_t size_;
  std::unique_ptr<Helpers> helpers_;
};

}  // namespace quod
