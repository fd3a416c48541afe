// How the monitor starts a program.
#pragma once

#include <array>
#include <csignal>
#include <string>
#include <vector>

#include "platform/running/process.hpp"
#include "platform/running/sandbox.hpp"

namespace quod::monitor {

/// The monitor ignores these, and the programs that it starts do not.
inline constexpr std::array ignored_signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};

struct Spawn {
  std::vector<std::string> command;
  /// All of it. Of two settings of one name, the first counts.
  std::vector<std::string> environment;
  std::string folder;
  RunLimits limits;
  /// These become the descriptors 0, 1, 2 and so on.
  std::vector<int> streams{};
  /// Negative for a program that is not confined.
  int file_rules = -1;
};

/// Starts programs from a thread that is under the call filter, so that they inherit it. To install
/// the filter in each child would take longer than a short run. It lasts until the process exits.
class Spawner {
 public:
  explicit Spawner(bool confines);

  /// The errno value with which the kernel refused the filter, or 0.
  [[nodiscard]] int filter_error() const { return filter_error_; }
  [[nodiscard]] const sandbox::CallFilter& filter() const { return filter_; }

  /// Starts it in a process group of its own. Returns its id, or minus the errno value.
  int spawn(const Spawn& program);

 private:
  struct Job;

  sandbox::CallFilter filter_;
  int filter_error_ = 0;
  Job* job_ = nullptr;
  // Counters that the two threads raise and wait for in turn.
  Descriptor job_posted_;
  Descriptor job_done_;
};

}  // namespace quod::monitor
