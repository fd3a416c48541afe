// The process behind a Launcher, and what the two say to each other.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "platform/running/process.hpp"

namespace quod::monitor {

/// A `start` comes with three descriptors: a file of packed words, the input and the output.
struct Message {
  enum class Kind : std::uint8_t { start, stop, restart_wall_clock };

  Kind kind = Kind::start;
  RunLimits limits{};
  /// Runs with the same number have the same Access.
  std::uint64_t access = 0;
  std::size_t words_served = 0;
  bool server_is_warm = false;
  bool merges_errors = false;
  /// Any input file that it opens is the input.
  bool supplies_input_file = false;
  /// The input and the output are no pipes.
  bool has_files = false;
};

/// The answer to a `start`. The three texts have replaced the words in their file.
struct Reply {
  RunEnd end{};
  int filter_error = 0;
  bool read_standard_input = false;
  std::size_t attempt_bytes = 0;
  std::size_t input_name_bytes = 0;
  std::size_t error_bytes = 0;
};

/// The lists are the folder, the environment, the server, the command, and the three of
/// its Access.
[[nodiscard]] std::string packed(const std::vector<std::vector<std::string>>& lists);

/// Serves messages until the channel closes, then removes the folder above `work` and exits.
[[noreturn]] void serve(int channel, const std::filesystem::path& work, bool confines);

}  // namespace quod::monitor
