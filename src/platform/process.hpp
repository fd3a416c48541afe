// Running other people's programs.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/folders.hpp"

namespace quod {

using Seconds = std::chrono::duration<double>;

struct RunLimits {
  Seconds cpu{60};
  /// Stops a program that sleeps or waits. Time spent queueing for a busy processor is not counted.
  Seconds wall{120};
  std::size_t memory_bytes = std::size_t{8} << 30U;
  std::size_t stack_bytes = std::size_t{64} << 20U;
  std::size_t output_bytes = std::size_t{64} << 20U;
};

enum class Ending : std::uint8_t {
  exited,       // `code` is the exit code.
  signalled,    // `code` is the signal.
  not_started,  // `code` is the errno value.
  cpu_limit,
  wall_limit,
  memory_limit,
  output_limit,
  cancelled,
};

struct RunEnd {
  Ending ending = Ending::exited;
  int code = 0;
  Seconds cpu{};
  std::size_t peak_memory_bytes = 0;
};

struct ProcessRun {
  RunEnd end;
  std::string output;
  std::string error_tail;  // The last few kilobytes of standard error.
};

/// "SIGSEGV (Segmentation fault)".
[[nodiscard]] std::string describe_signal(int signal);

/// Runs one program at a time, through a small monitor process of its own. The monitor keeps this
/// process's memory out of the program's peak, and ends the program's whole process tree after each
/// run, even if this process is killed. Make every Launcher before starting any thread.
class Launcher {
 public:
  Launcher();
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  ~Launcher();

  /// The command is a list of arguments; no shell sees it. `is_cancelled` is asked now and then
  /// whether the run is still needed. Throws Interrupted or FileError.
  ProcessRun run(const std::vector<std::string>& command, std::string_view input,
                 const RunLimits& limits, const std::function<bool()>& is_cancelled = {});

 private:
  ScratchFolder folder_;
  int channel_ = -1;
  int monitor_ = -1;
};

}  // namespace quod
