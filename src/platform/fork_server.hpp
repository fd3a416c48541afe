// An interpreter that starts once and forks for each run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/spawn.hpp"

namespace quod::monitor {

/// How a child ended, as wait4 tells it.
struct ChildStatus {
  int status = 0;
  Seconds cpu{};
  std::size_t peak_memory_bytes = 0;
};

/// The server has a channel as its descriptor 3. A request is the folder, the input's path, the
/// output's path and the arguments, with NULs between them. It answers with the child's id, and
/// when the child has ended with "STATUS MICROSECONDS KIB".
class ForkServer {
 public:
  ForkServer(Spawn server, int errors);
  ForkServer(const ForkServer&) = delete;
  ForkServer& operator=(const ForkServer&) = delete;
  ~ForkServer() { shut_down(); }

  /// Not positive once it has failed.
  [[nodiscard]] int id() const { return id_; }
  /// Becomes readable when the child has ended.
  [[nodiscard]] int channel() const { return channel_; }

  /// The child's id; empty if the server does not work.
  std::optional<int> fork_child(const std::vector<std::string>& request);
  ChildStatus wait_for_child();

 private:
  std::vector<long> read_numbers();
  void shut_down();

  int id_ = 0;
  int channel_ = -1;
};

}  // namespace quod::monitor
