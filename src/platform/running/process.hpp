// Running other people's programs.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/faults.hpp"
#include "platform/descriptor.hpp"
#include "platform/folders.hpp"

namespace quod {

using Seconds = std::chrono::duration<double>;

struct RunLimits {
  Seconds cpu{60};
  /// Stops a program that sleeps or waits. Time spent queueing for a busy processor is not counted.
  Seconds wall{120};
  /// Of all its processes together.
  std::size_t memory_bytes = std::size_t{8} << 30U;
  std::size_t stack_bytes = std::size_t{64} << 20U;
  std::size_t output_bytes = std::size_t{64} << 20U;
  /// What its folders may hold, beyond its input.
  std::size_t disk_bytes = std::size_t{256} << 20U;
  std::size_t processes = 64;
  std::size_t threads = 1024;

  /// The other sizes are checked only now and then. The kernel enforces this one.
  [[nodiscard]] std::size_t largest_file() const {
    return std::max(std::size_t{1} << 30U, 2 * output_bytes);
  }
};

/// The files and folders that a confined program may use, beside its scratch folder. The paths are
/// canonical.
struct Access {
  Paths readable{};
  Paths writable{};
  /// Folders in which it may see the names.
  Paths listable{};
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
  /// Files of the scratch folder to read back.
  std::vector<std::string> result_files{};
  /// If not empty, the program runs there instead.
  std::string folder{};
  /// Each is NAME=VALUE. A confined program gets no other variable of this process.
  std::vector<std::string> environment{};
  /// The monitor keeps the kernel's form of it, for runs that share the object.
  std::shared_ptr<const Access> access{};
  bool merges_errors = false;
  /// It may read the input from a file such as `a.in`, and write its output to one such as `a.out`.
  bool may_name_files = false;
  /// A command that starts once, and then forks for each run in place of the first
  /// `words_served` words of `command`. fork_server.hpp has the protocol.
  std::vector<std::string> server{};
  std::size_t words_served = 0;
  /// The server does each run itself, as warm_server.hpp describes.
  bool server_is_warm = false;
};

enum class Ending : std::uint8_t {
  exited,       // `code` is the exit code.
  signalled,    // `code` is the signal.
  not_started,  // `code` is the errno value.
  cpu_limit,
  wall_limit,
  memory_limit,
  output_limit,
  disk_limit,
  process_limit,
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
  /// Those of the request that are there, by name.
  std::map<std::string, std::string> files{};
  /// Completes "it tried to ...", if confinement refused it something.
  std::string attempt{};
  /// The files that it used in place of the standard streams.
  std::vector<std::string> named_files{};

  [[nodiscard]] const std::string& file_or(const std::string& name,
                                           const std::string& otherwise) const {
    return files.contains(name) ? files.at(name) : otherwise;
  }
  [[nodiscard]] bool exited_with(int code) const {
    return end.ending == Ending::exited && end.code == code;
  }
};

/// Asked now and then whether a run is no longer needed.
using CancelTest = std::function<bool()>;

/// "SIGSEGV (Segmentation fault)".
[[nodiscard]] std::string describe_signal(int signal);

/// Whether contests name their input and output files like this.
[[nodiscard]] bool is_input_file_name(const std::filesystem::path& path);
[[nodiscard]] bool is_output_file_name(const std::filesystem::path& path);

/// Whether this process's own `ulimit -f` is below what a run may write.
[[nodiscard]] bool has_low_file_size_limit();

/// The kernel cannot confine programs; what() says why.
class CannotConfine : public UsageError {
 public:
  using UsageError::UsageError;
};

/// Runs one program at a time, through a small monitor process of its own. The monitor keeps this
/// process's memory out of the program's peak, and ends the program's whole process tree after each
/// run, even if this process is killed. Make every Launcher before starting any thread.
class Launcher {
 public:
  explicit Launcher(bool confines);
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  ~Launcher();

  /// Throws Interrupted, CannotConfine or FileError.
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
  /// The number by which the monitor knows it.
  std::uint64_t number_of(const std::shared_ptr<const Access>& access);
  void prepare_work_folder(const RunRequest& request);
  void take_named_output(const RunRequest& request, ProcessRun& run) const;

  ScratchFolder folder_;
  std::filesystem::path work_ = folder_.path() / "work";
  std::uint64_t leftovers_ = 0;
  std::map<std::shared_ptr<const Access>, std::uint64_t> accesses_;
  /// The programs that are known to read their input from a file.
  std::set<std::shared_ptr<const Access>> file_readers_;
  /// Of the run in progress.
  Descriptor words_;
  Descriptor output_;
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
  /// Throws CannotConfine.
  LauncherPool(std::size_t size, bool confines);

  [[nodiscard]] std::unique_ptr<Launcher, GiveBack> borrow();
  ProcessRun run(const RunRequest& request, const CancelTest& is_cancelled = {});

 private:
  std::deque<Launcher> launchers_;
  std::mutex mutex_;
  std::vector<Launcher*> idle_;
};

}  // namespace quod
