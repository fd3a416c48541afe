// A runtime that cannot fork, such as a JVM. It starts once, and does each run in that process.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "platform/running/spawn.hpp"

namespace quod::monitor {

/// The server's input and output are two files that stay, and its descriptor 3 is a channel. A
/// request is "run" and the arguments, each after a NUL. It answers with the run's microseconds,
/// but only if the run ended well. Whatever else happens, the run is to be done in a fresh process.
class WarmServer {
 public:
  /// Waits for an answer on the channel for at most that long, and says whether one came.
  using Await = std::function<bool(int channel, Seconds time)>;

  WarmServer(Spawner& spawner, Spawn server) : spawner_{&spawner}, server_{std::move(server)} {}
  WarmServer(const WarmServer&) = delete;
  WarmServer& operator=(const WarmServer&) = delete;
  ~WarmServer() { shut_down(); }

  /// Not positive while none is running.
  [[nodiscard]] int id() const { return id_; }

  /// The run's time, with its output in `output`; empty if it has to be done again.
  std::optional<Seconds> run(std::span<const std::string> arguments, const Descriptor& input,
                             const Descriptor& output, const RunLimits& limits, const Await& await);

 private:
  void start();
  void shut_down();

  Spawner* spawner_;
  Spawn server_;
  int id_ = 0;
  Descriptor channel_;
  Descriptor input_;
  Descriptor output_;
  int successes_ = 0;
  int failures_ = 0;
};

}  // namespace quod::monitor
