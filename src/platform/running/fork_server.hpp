// An interpreter that starts once and forks for each run.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "platform/running/spawn.hpp"

namespace quod::monitor {

/// How a child ended, as wait4 tells it.
struct ChildStatus {
  int status = 0;
  Seconds cpu{};
  std::size_t peak_memory_bytes = 0;
};

/// The server has a channel as its descriptor 3. A request is "run" and the arguments, each after a
/// NUL, with the descriptors of the input and the output. It answers with the child's id, and
/// when the child has ended with "STATUS MICROSECONDS KIB".
class ForkServer {
 public:
  ForkServer(Spawner& spawner, Spawn server, int errors);
  ForkServer(const ForkServer&) = delete;
  ForkServer& operator=(const ForkServer&) = delete;
  ~ForkServer() { shut_down(); }

  /// Not positive once it has failed.
  [[nodiscard]] int id() const { return id_; }
  /// Becomes readable when the child has ended.
  [[nodiscard]] int channel() const { return channel_; }

  /// The child's id; empty if the server does not work.
  /// `await` waits for an answer on the channel, and says whether one came.
  std::optional<int> fork_child(std::span<const std::string> arguments, std::array<int, 2> streams,
                                const std::function<bool(int)>& await);
  ChildStatus wait_for_child();

 private:
  std::vector<long> read_numbers();
  void shut_down();

  int id_ = 0;
  int channel_ = -1;
};

}  // namespace quod::monitor
