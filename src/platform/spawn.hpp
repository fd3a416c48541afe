// How the monitor starts a program.
#pragma once

#include <array>
#include <csignal>
#include <string>
#include <vector>

#include "platform/process.hpp"

namespace quod::monitor {

/// The monitor ignores these, and the programs that it starts do not.
inline constexpr std::array ignored_signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};

struct Spawn {
  std::vector<std::string> command;
  std::vector<std::string> environment;
  std::string folder;
  RunLimits limits;
  /// These become the descriptors 0, 1, 2 and so on.
  std::vector<int> streams{};
};

/// Starts it in a process group of its own. Returns its id, or minus the errno value.
int spawn(const Spawn& program);

}  // namespace quod::monitor
