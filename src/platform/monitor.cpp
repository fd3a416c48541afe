#include "platform/monitor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <map>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "platform/fork_server.hpp"
#include "platform/pipe.hpp"
#include "platform/process_tree.hpp"
#include "platform/streams.hpp"

namespace quod::monitor {

namespace {

using Clock = std::chrono::steady_clock;

constexpr int own_channel = 3;

/// What stays from one run to the next.
struct MonitorState {
  RunFiles files;
  Pipe errors{};
  std::map<std::string, ForkServer> servers{};

  [[nodiscard]] std::vector<int> server_ids() const {
    std::vector<int> ids;
    for (const auto& [key, server] : servers) {
      if (server.id() > 0) {
        ids.push_back(server.id());
      }
    }
    return ids;
  }

  ForkServer& server_for(const Spawn& program) {
    constexpr std::size_t most_servers = 8;  // A solution and every part of a problem.
    const std::string key = concat(program.limits.stack_bytes, joined(program.command, "\n"));
    if (servers.size() == most_servers && !servers.contains(key)) {
      servers.clear();
    }
    return servers.try_emplace(key, program, errors.write_end()).first->second;
  }
};

/// One run of a program, from its start to the end of its last descendant.
class MonitoredRun {
 public:
  MonitoredRun(MonitorState& state, const Message& message) : state_{&state}, message_{message} {}

  RunEnd run(std::vector<int> streams) {
    start(std::move(streams));
    const RunEnd end = child_ < 0 ? RunEnd{.ending = Ending::not_started, .code = -child_}
                                  : reap(wait_for_ending());
    process_tree::end(state_->server_ids());
    while (is_ready(state_->errors.read_end(), POLLIN, 0)) {
      take_errors();
    }
    if (!error_tail_.empty()) {
      std::ofstream{state_->files.errors, std::ios::binary} << error_tail_;
    }
    return end;
  }

 private:
  void start(std::vector<int> streams) {
    const RunFiles& files = state_->files;
    const std::string text = read_whole_file(files.words);
    const std::vector<std::string_view> words = split_at('\0', text);
    const auto server_start =
        words.begin() + 1 + static_cast<std::ptrdiff_t>(message_.environment_words);
    const auto command_start = server_start + static_cast<std::ptrdiff_t>(message_.server_words);
    Spawn program{.command = {server_start, command_start},
                  .environment = {words.begin() + 1, server_start},
                  .folder = std::string{words.front()},
                  .limits = message_.limits};
    program.environment.push_back("TMPDIR=" + files.work.string());
    program.environment.push_back("PWD=" + program.folder);
    if (!program.command.empty() && streams.empty()) {
      std::vector<std::string> request{program.folder, files.input, files.output};
      request.insert(request.end(),
                     command_start + static_cast<std::ptrdiff_t>(message_.words_served),
                     words.end());
      ForkServer& server = state_->server_for(program);
      if (const std::optional<int> child = server.fork_child(request)) {
        server_ = &server;
        child_ = *child;
        return;
      }
    }
    // Output goes to a file, as on a judge: Node.js can lose what it writes to a pipe.
    if (streams.empty()) {
      streams = {open(files.input.c_str(), O_RDONLY | O_CLOEXEC),
                 open(files.output.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600)};
    }
    program.command = {command_start, words.end()};
    program.streams = {streams[0], streams[1],
                       message_.merges_errors ? streams[1] : state_->errors.write_end()};
    child_ = std::ranges::min(streams) < 0 ? -errno : spawn(program);
    std::ranges::for_each(streams, close);
  }

  /// Empty if the program ended by itself.
  std::optional<Ending> wait_for_ending() {
    constexpr std::chrono::nanoseconds period = std::chrono::milliseconds{25};
    for (Clock::time_point measured = Clock::now(); !has_exited();) {
      std::array<pollfd, 3> sources{{{state_->errors.read_end(), POLLIN, 0},
                                     {own_channel, POLLIN, 0},
                                     {server_ != nullptr ? server_->channel() : -1, POLLIN, 0}}};
      host::poll_unblocked(sources, period);
      if (sources[0].revents != 0) {
        take_errors();
      }
      if (Message message; sources[1].revents != 0) {
        if (read(own_channel, &message, sizeof message) <= 0 ||
            message.kind == Message::Kind::stop) {
          return Ending::cancelled;
        }
        clock_start_.reset();
      }
      if (Clock::now() - measured >= period) {
        if (const std::optional<Ending> passed = limit_passed()) {
          return passed;
        }
        measured = Clock::now();
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] bool has_exited() const {
    siginfo_t state{};
    return server_ != nullptr ? is_ready(server_->channel(), POLLIN, 0)
                              : waitid(P_PID, static_cast<id_t>(child_), &state,
                                       WEXITED | WNOHANG | WNOWAIT) != 0 ||
                                    state.si_pid != 0;
  }

  std::optional<Ending> limit_passed() {
    const RunLimits& limits = message_.limits;
    const process_tree::Usage now = process_tree::usage(state_->server_ids());
    seen_.cpu = std::max(seen_.cpu, now.cpu);
    seen_.memory_bytes = std::max(seen_.memory_bytes, now.memory_bytes);
    if (now.memory_bytes > limits.memory_bytes) {
      return Ending::memory_limit;
    }
    if (now.cpu > limits.cpu) {
      return Ending::cpu_limit;
    }
    std::error_code absent;
    if (const auto size = std::filesystem::file_size(state_->files.output, absent);
        !absent && size > limits.output_bytes) {
      return Ending::output_limit;
    }
    // The wall clock stands still while the program waits for a processor, and while the monitor
    // is busy, since the program may then be stalled on a full standard error.
    const Seconds clock =
        Clock::now().time_since_epoch() - now.queued - process_tree::own_busy_time();
    clock_start_ = clock_start_.value_or(clock);
    return clock - *clock_start_ > limits.wall ? std::optional{Ending::wall_limit} : std::nullopt;
  }

  [[nodiscard]] ChildStatus wait_for_child() const {
    const auto seconds = [](timeval time) {
      return std::chrono::seconds{time.tv_sec} + std::chrono::microseconds{time.tv_usec};
    };
    int status = 0;
    rusage used{};
    wait4(child_, &status, 0, &used);
    return {status, seconds(used.ru_utime) + seconds(used.ru_stime), host::peak_memory_bytes(used)};
  }

  [[nodiscard]] RunEnd reap(std::optional<Ending> stopped) const {
    // A server has already reaped a child that ended, so its id may be another's by now.
    if (server_ == nullptr || !has_exited()) {
      kill(-child_, SIGKILL);
      kill(child_, SIGKILL);
    }
    const auto [status, cpu, peak] =
        server_ != nullptr ? server_->wait_for_child() : wait_for_child();
    RunEnd end{.ending = WIFEXITED(status) ? Ending::exited : Ending::signalled,
               .code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
               .cpu = std::max(seen_.cpu, cpu),
               .peak_memory_bytes = std::max(seen_.memory_bytes, peak)};
    if (stopped) {
      end.ending = *stopped;
    } else if (end.peak_memory_bytes > message_.limits.memory_bytes) {
      end.ending = Ending::memory_limit;
    } else if (end.cpu > message_.limits.cpu) {
      end.ending = Ending::cpu_limit;
    }
    return end;
  }

  void take_errors() {
    constexpr std::size_t kept = 16'384;
    state_->errors.read_into(error_tail_);
    error_tail_.erase(0, error_tail_.size() - std::min(error_tail_.size(), kept));
  }

  MonitorState* state_;
  Message message_;
  ForkServer* server_ = nullptr;
  int child_ = -1;
  std::string error_tail_;
  process_tree::Usage seen_;
  std::optional<Seconds> clock_start_;
};

// The monitor obeys only its channel: it must outlive a Ctrl-C in order to clean up after it.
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
    MonitorState state{.files = RunFiles{folder.path()}};
    std::vector<int> streams;
    for (Message message; host::receive_message(own_channel, &message, sizeof message, streams);) {
      if (message.kind == Message::Kind::start) {
        const RunEnd end = MonitoredRun{state, message}.run(streams);
        host::send_message(own_channel, &end, sizeof end);
      }
    }
  } catch (...) {
    // Unwinding further would run the parent's code in this copy of it.
    exit_code = 1;
  }
  process_tree::end({});
  remove_tree(folder.path());
  _exit(exit_code);
}

}  // namespace quod::monitor
