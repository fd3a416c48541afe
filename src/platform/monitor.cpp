#include "platform/monitor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <optional>

#include "platform/files.hpp"
#include "platform/host.hpp"
#include "platform/pipe.hpp"
#include "platform/process_tree.hpp"

namespace quod::monitor {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int own_channel = 3;
constexpr std::array ignored_signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};

/// One run of a program, from its start to the end of its last descendant.
class MonitoredRun {
 public:
  MonitoredRun(const ScratchFolder& folder, const RunLimits& limits)
      : folder_{&folder},
        limits_{limits},
        output_file_{folder.file(output_file), std::ios::binary} {}

  RunEnd run() {
    RunEnd end;
    if (const int error = start(); error != 0) {
      end = {.ending = Ending::not_started, .code = error};
    } else {
      end = reap(wait_for_ending());
    }
    process_tree::end();
    while (output_.read_end() >= 0 || errors_.read_end() >= 0) {
      take_output();
      take_errors();
    }
    if (output_bytes_ > limits_.output_bytes) {
      end.ending = Ending::output_limit;
    }
    if (!output_file_.flush()) {
      end = {.ending = Ending::not_started, .code = ENOSPC};
    }
    std::ofstream{folder_->file(error_file), std::ios::binary} << error_tail_;
    return end;
  }

 private:
  /// Returns the errno value with which the program failed to start, or 0.
  int start() {
    Pipe failure;
    child_ = fork();
    if (child_ == 0) {
      become_program();
      const char error = static_cast<char>(errno);
      _exit(static_cast<int>(write(failure.write_end(), &error, 1)));
    }
    const int fork_error = child_ < 0 ? errno : 0;
    for (Pipe* pipe : {&failure, &output_, &errors_}) {
      pipe->stop_writing();
    }
    const std::string_view error = failure.read_some();
    return error.empty() ? fork_error : static_cast<unsigned char>(error.front());
  }

  void become_program() const {
    setpgid(0, 0);
    for (const int signal : ignored_signals) {
      std::signal(signal, SIG_DFL);
    }
    sigset_t none{};
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = std::min<rlim_t>(limits_.stack_bytes, stack.rlim_max);
    setrlimit(RLIMIT_STACK, &stack);
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    dup2(open(folder_->file(input_file).c_str(), O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(output_.write_end(), STDOUT_FILENO);
    dup2(errors_.write_end(), STDERR_FILENO);

    std::string words = read_whole_file(folder_->file(command_file));
    std::vector<char*> arguments;
    for (std::size_t start = 0; start < words.size(); start = words.find('\0', start) + 1) {
      arguments.push_back(&words[start]);
    }
    arguments.push_back(nullptr);
    execvp(arguments.front(), arguments.data());
  }

  /// Empty if the program ended by itself.
  std::optional<Ending> wait_for_ending() {
    constexpr std::chrono::nanoseconds period = std::chrono::milliseconds{25};
    const Clock::time_point started = Clock::now();
    const Seconds busy_at_start = process_tree::own_busy_time();
    for (Clock::time_point measured = started; !has_exited();) {
      std::array<pollfd, 3> sources{{{output_.read_end(), POLLIN, 0},
                                     {errors_.read_end(), POLLIN, 0},
                                     {own_channel, POLLIN, 0}}};
      host::poll_unblocked(sources, period);
      if (sources[0].revents != 0) {
        take_output();
      }
      if (sources[1].revents != 0) {
        take_errors();
      }
      if (sources[2].revents != 0) {
        return Ending::cancelled;
      }
      if (output_bytes_ > limits_.output_bytes) {
        return Ending::output_limit;
      }
      if (Clock::now() - measured >= period) {
        // While the monitor is busy, the program may be stalled on a full pipe through no fault of
        // its own.
        const Seconds busy = process_tree::own_busy_time() - busy_at_start;
        if (const std::optional<Ending> passed = limit_passed(Clock::now() - started - busy)) {
          return passed;
        }
        measured = Clock::now();
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] bool has_exited() const {
    siginfo_t state{};
    return waitid(P_PID, static_cast<id_t>(child_), &state, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           state.si_pid != 0;
  }

  std::optional<Ending> limit_passed(Seconds elapsed) {
    const process_tree::Usage now = process_tree::usage();
    seen_.cpu = std::max(seen_.cpu, now.cpu);
    seen_.memory_bytes = std::max(seen_.memory_bytes, now.memory_bytes);
    if (now.memory_bytes > limits_.memory_bytes) {
      return Ending::memory_limit;
    }
    if (now.cpu > limits_.cpu) {
      return Ending::cpu_limit;
    }
    return elapsed - now.queued > limits_.wall ? std::optional{Ending::wall_limit} : std::nullopt;
  }

  [[nodiscard]] RunEnd reap(std::optional<Ending> stopped) const {
    kill(-child_, SIGKILL);
    kill(child_, SIGKILL);
    int status = 0;
    rusage used{};
    wait4(child_, &status, 0, &used);
    const auto seconds = [](timeval time) {
      return std::chrono::seconds{time.tv_sec} + std::chrono::microseconds{time.tv_usec};
    };
    RunEnd end{.ending = WIFEXITED(status) ? Ending::exited : Ending::signalled,
               .code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
               .cpu = std::max<Seconds>(seen_.cpu, seconds(used.ru_utime) + seconds(used.ru_stime)),
               .peak_memory_bytes = std::max(seen_.memory_bytes, host::peak_memory_bytes(used))};
    if (stopped) {
      end.ending = *stopped;
    } else if (end.peak_memory_bytes > limits_.memory_bytes) {
      end.ending = Ending::memory_limit;
    } else if (end.cpu > limits_.cpu) {
      end.ending = Ending::cpu_limit;
    }
    return end;
  }

  void take_output() {
    const std::string_view text = output_.read_some();
    output_bytes_ += text.size();
    output_file_ << text;
  }

  void take_errors() {
    constexpr std::size_t kept = 16'384;
    error_tail_ += errors_.read_some();
    error_tail_.erase(0, error_tail_.size() - std::min(error_tail_.size(), kept));
  }

  const ScratchFolder* folder_;
  RunLimits limits_;
  std::ofstream output_file_;
  Pipe output_;
  Pipe errors_;
  pid_t child_ = -1;
  std::size_t output_bytes_ = 0;
  std::string error_tail_;
  process_tree::Usage seen_;
};

// The monitor answers only to its channel: it must outlive a Ctrl-C in message to clear up after
// it.
void detach(int channel) {
  setpgid(0, 0);
  for (const int signal : ignored_signals) {
    std::signal(signal, SIG_IGN);
  }
  // Blocked but for the wait in poll_unblocked, so that no exit can slip in unseen just before it.
  sigset_t child_exit{};
  sigemptyset(&child_exit);
  sigaddset(&child_exit, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_exit, nullptr);
  std::signal(SIGCHLD, [](int) {});
  dup2(channel, own_channel);
  fcntl(own_channel, F_SETFD, FD_CLOEXEC);
  host::close_from(own_channel + 1);
  host::adopt_orphans();
}

}  // namespace

void serve(int channel, const ScratchFolder& folder) {
  int exit_code = 0;
  try {
    detach(channel);
    for (Message message; recv(own_channel, &message, sizeof message, 0) == sizeof message;) {
      if (message.kind == Message::Kind::start) {
        const RunEnd end = MonitoredRun{folder, message.limits}.run();
        host::send_message(own_channel, &end, sizeof end);
      }
    }
  } catch (...) {
    // Unwinding further would run the parent's code in this copy of it.
    exit_code = 1;
  }
  process_tree::end();
  std::error_code ignored;
  std::filesystem::remove_all(folder.path(), ignored);
  _exit(exit_code);
}

}  // namespace quod::monitor
