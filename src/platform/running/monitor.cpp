#include "platform/running/monitor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <map>

#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/text.hpp"
#include "platform/running/fork_server.hpp"
#include "platform/running/guard.hpp"
#include "platform/running/pipe.hpp"
#include "platform/running/process_tree.hpp"
#include "platform/running/warm_server.hpp"
#include "platform/streams.hpp"

namespace quod::monitor {

namespace {

using Clock = std::chrono::steady_clock;

constexpr int own_channel = 3;

using Words = std::vector<std::string>;

/// The lists that `packed` takes.
struct RunWords {
  explicit RunWords(std::string_view text) {
    const std::vector<std::string_view> words = split_at('\0', text);
    auto next = words.begin();
    for (Words* list :
         {&folder, &environment, &server, &command, &readable, &writable, &listable}) {
      const auto count = parse_number<std::ptrdiff_t>(*next++).value();
      list->assign(next, next + count);
      next += count;
    }
  }

  Words folder;
  Words environment;
  Words server;
  Words command;
  Words readable;
  Words writable;
  Words listable;
};

/// What the runs of one program share.
struct KnownProgram {
  Access access{};
  Descriptor file_rules{};
  /// By the size of the stack and the number of arguments, which a forked child inherits.
  std::map<std::pair<std::size_t, std::size_t>, ForkServer> servers{};
  std::optional<WarmServer> warm_server{};
};

/// What stays from one run to the next.
struct MonitorState {
  MonitorState(std::filesystem::path folder, bool is_confining)
      : work{std::move(folder)}, confines{is_confining} {}

  std::filesystem::path work;
  bool confines;
  Spawner spawner{confines};
  Pipe errors{};
  std::map<std::uint64_t, KnownProgram> programs{};

  [[nodiscard]] std::vector<int> server_ids() const {
    std::vector<int> ids;
    for (const auto& [number, program] : programs) {
      if (program.warm_server && program.warm_server->id() > 0) {
        ids.push_back(program.warm_server->id());
      }
      for (const auto& [stack, server] : program.servers) {
        if (server.id() > 0) {
          ids.push_back(server.id());
        }
      }
    }
    return ids;
  }

  KnownProgram& program_for(const Message& message, const RunWords& words) {
    constexpr std::size_t most_programs = 16;  // A solution and every part of a problem.
    if (programs.size() == most_programs && !programs.contains(message.access)) {
      programs.erase(programs.begin());
    }
    const auto [place, is_new] = programs.try_emplace(message.access);
    KnownProgram& program = place->second;
    if (is_new) {
      program.access = {.readable = {words.readable.begin(), words.readable.end()},
                        .writable = {words.writable.begin(), words.writable.end()},
                        .listable = {words.listable.begin(), words.listable.end()}};
      program.access.writable.push_back(work);
      if (confines) {
        program.file_rules = sandbox::make_file_rules(program.access);
      }
    }
    return program;
  }
};

/// One run of a program, from its start to the end of its last descendant.
class MonitoredRun {
 public:
  MonitoredRun(MonitorState& state, const Message& message, const std::vector<Descriptor>& files)
      : state_{&state},
        message_{message},
        texts_{&files.at(0)},
        input_{&files.at(1)},
        output_{&files.at(2)},
        words_{texts_->contents()},
        program_{&state.program_for(message, words_)},
        guard_{state.spawner.filter(),
               {.access = state.confines ? &program_->access : nullptr,
                .limits = message.limits,
                .input = message.supplies_input_file ? input_ : nullptr,
                .work = state.work}} {}

  void start() {
    Spawn program{.command = words_.server,
                  .environment = environment(),
                  .folder = words_.folder.front(),
                  .limits = message_.limits,
                  .file_rules = program_->file_rules.number()};
    if (message_.has_files) {
      fcntl(output_->number(), F_SETFL, O_APPEND);
      if (!program.command.empty() &&
          (message_.server_is_warm ? run_warm(program) : start_by_server(program))) {
        return;
      }
    }
    program.command = words_.command;
    program.streams = {input_->number(), output_->number(),
                       message_.merges_errors ? output_->number() : state_->errors.write_end()};
    child_ = state_->spawner.spawn(program);
  }

  Reply finish() {
    RunEnd end{.ending = Ending::not_started, .code = -child_};
    if (warm_time_) {
      end = {.cpu = *warm_time_};
    } else if (child_ >= 0) {
      end = reap(wait_for_ending());
    }
    process_tree::end(state_->server_ids());
    while (is_ready(state_->errors.read_end(), POLLIN, 0)) {
      take_errors();
    }
    texts_->write_from_start(guard_.attempt() + guard_.input_file() + error_tail_);
    return {.end = end,
            .read_standard_input = message_.has_files && lseek(input_->number(), 0, SEEK_CUR) > 0,
            .attempt_bytes = guard_.attempt().size(),
            .input_name_bytes = guard_.input_file().size(),
            .error_bytes = error_tail_.size()};
  }

 private:
  [[nodiscard]] Words environment() const {
    Words settings{"TMPDIR=" + state_->work.string(), "PWD=" + words_.folder.front(),
                   "XDG_CACHE_HOME=" + state_->work.string()};
    settings.insert(settings.end(), words_.environment.begin(), words_.environment.end());
    if (!state_->confines) {
      for (char** setting = environ; *setting != nullptr; ++setting) {
        settings.emplace_back(*setting);
      }
    }
    return settings;
  }

  bool run_warm(const Spawn& program) {
    if (!program_->warm_server) {
      program_->warm_server.emplace(state_->spawner, program);
    }
    warm_time_ = program_->warm_server->run(
        std::span{words_.command}.subspan(message_.words_served), *input_, *output_,
        message_.limits, [&](int channel, Seconds time) { return await(channel, time); });
    return warm_time_.has_value();
  }

  bool start_by_server(const Spawn& program) {
    constexpr Seconds patience{10};  // Far longer than an interpreter takes to start.
    ForkServer& server = program_->servers
                             .try_emplace({program.limits.stack_bytes, program.command.size()},
                                          state_->spawner, program, state_->errors.write_end())
                             .first->second;
    const std::optional<int> child =
        server.fork_child(std::span{words_.command}.subspan(message_.words_served),
                          {input_->number(), output_->number()},
                          [&](int channel) { return await(channel, patience); });
    if (child) {
      server_ = &server;
      child_ = *child;
    }
    return child.has_value();
  }

  /// Answers calls until the descriptor can be read. False if that takes too long.
  bool await(int descriptor, Seconds time) {
    const auto deadline = Clock::now() + time;
    while (true) {
      const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
      const int timeout_ms = static_cast<int>(left.count());
      std::array<pollfd, 2> sources{{{descriptor, POLLIN, 0}, {guard_.listener(), POLLIN, 0}}};
      if (timeout_ms <= 0 || poll(sources.data(), sources.size(), timeout_ms) <= 0 ||
          sources[0].revents != 0) {
        return sources[0].revents != 0;
      }
      guard_.answer_call(state_->server_ids());
    }
  }

  /// Empty if the program ended by itself.
  std::optional<Ending> wait_for_ending() {
    constexpr std::chrono::nanoseconds period = std::chrono::milliseconds{25};
    const std::vector<int> servers = state_->server_ids();
    for (Clock::time_point measured = Clock::now(); !has_exited();) {
      std::array<pollfd, 4> sources{{{state_->errors.read_end(), POLLIN, 0},
                                     {own_channel, POLLIN, 0},
                                     {guard_.listener(), POLLIN, 0},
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
      if (sources[2].revents != 0) {
        guard_.answer_call(servers);
      }
      if (guard_.has_too_many_tasks()) {
        return Ending::process_limit;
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
    if (message_.has_files && output_->size() > limits.output_bytes) {
      return Ending::output_limit;
    }
    std::uint64_t disk_bytes = now.deleted_file_bytes;
    for (const std::filesystem::path& folder : program_->access.writable) {
      disk_bytes += disk_use(folder, limits.disk_bytes);
    }
    if (disk_bytes > limits.disk_bytes) {
      return Ending::disk_limit;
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
    } else if (end.ending == Ending::signalled && end.code == SIGXFSZ) {
      end.ending = Ending::disk_limit;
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
  const Descriptor* texts_;
  const Descriptor* input_;
  const Descriptor* output_;
  RunWords words_;
  KnownProgram* program_;
  Guard guard_;
  ForkServer* server_ = nullptr;
  int child_ = -1;
  std::optional<Seconds> warm_time_;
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

std::string packed(const std::vector<std::vector<std::string>>& lists) {
  std::string text;
  for (const Words& list : lists) {
    append(text, list.size(), '\0');
    for (const std::string& word : list) {
      // No argument can hold a NUL, and one would shift the lists.
      append(text, std::string_view{word}.substr(0, word.find('\0')), '\0');
    }
  }
  return text;
}

void serve(int channel, const std::filesystem::path& work, bool confines) {
  int exit_code = 0;
  // Outside the `try`, since its spawner's thread lasts until the exit.
  std::unique_ptr<MonitorState> state;
  try {
    detach(channel);
    std::vector<Descriptor> files;
    for (Message message; host::receive_message(own_channel, &message, sizeof message, files);) {
      if (message.kind != Message::Kind::start) {
        continue;
      }
      // Most launchers of a pool are never used.
      if (!state) {
        state = std::make_unique<MonitorState>(work, confines);
      }
      Reply reply{.filter_error = confines ? state->spawner.filter_error() : 0};
      if (reply.filter_error == 0) {
        MonitoredRun run{*state, message, files};
        run.start();
        // The other end of a pipe must see the program close it.
        if (!message.has_files) {
          files[1] = Descriptor{};
          files[2] = Descriptor{};
        }
        reply = run.finish();
      }
      files.clear();
      host::send_message(own_channel, &reply, sizeof reply);
    }
  } catch (...) {
    // Unwinding further would run the parent's code in this copy of it.
    exit_code = 1;
  }
  process_tree::end({});
  remove_tree(work.parent_path());
  _exit(exit_code);
}

}  // namespace quod::monitor
