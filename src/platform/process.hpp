// Running other people's programs.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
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

struct NamedText {
  std::string name;
  std::string_view text;
};

/// One run. It starts in an empty scratch folder, which is also its TMPDIR.
struct RunRequest {
  /// A list of arguments; no shell sees it.
  std::vector<std::string> command;
  std::string_view input{};
  RunLimits limits{};
  /// What the scratch folder holds at the start: files, and links to these paths.
  std::vector<NamedText> files{};
  std::vector<std::filesystem::path> links{};
  /// A file of the scratch folder to read back.
  std::string result_file{};
  /// If not empty, the program runs there instead.
  std::string folder{};
  /// Each is NAME=VALUE.
  std::vector<std::string> environment{};
  bool merges_errors = false;
  /// A command that starts once, and then forks for each run in place of the first
  /// `words_served` words of `command`. fork_server.hpp has the protocol.
  std::vector<std::string> server{};
  std::size_t words_served = 0;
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
  std::optional<std::string> result_file{};

  [[nodiscard]] bool exited_with(int code) const {
    return end.ending == Ending::exited && end.code == code;
  }
};

/// Asked now and then whether a run is no longer needed.
using CancelTest = std::function<bool()>;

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

  /// Throws Interrupted or FileError.
  ProcessRun run(const RunRequest& request, const CancelTest& is_cancelled = {});

  // The steps of `run`, for a caller that talks to the program meanwhile.

  /// `streams`, if there are any, are the program's standard input and output.
  void start(const RunRequest& request, std::span<const int> streams = {});
  /// Becomes readable when the run has ended.
  [[nodiscard]] int channel() const { return channel_; }
  void stop() const;
  void restart_wall_clock() const;
  ProcessRun finish(const RunRequest& request);

 private:
  ScratchFolder folder_;
  int channel_ = -1;
  int monitor_ = -1;
};

/// Launchers for several threads.
class LauncherPool {
 public:
  struct GiveBack {
    LauncherPool* pool;
    void operator()(Launcher* launcher) const;
  };

  /// The size is the most that are ever borrowed at once.
  explicit LauncherPool(std::size_t size);

  [[nodiscard]] std::unique_ptr<Launcher, GiveBack> borrow();
  ProcessRun run(const RunRequest& request, const CancelTest& is_cancelled = {}) {
    return borrow()->run(request, is_cancelled);
  }

 private:
  std::deque<Launcher> launchers_;
  std::mutex mutex_;
  std::vector<Launcher*> idle_;
};

}  // namespace quod
