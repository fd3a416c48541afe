#include "platform/process.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "core/text/text.hpp"
#include "platform/files.hpp"
#include "platform/host.hpp"
#include "platform/interrupt.hpp"
#include "platform/monitor.hpp"
#include "platform/streams.hpp"

namespace quod {

namespace {

// A scratch file needs none of the care that write_whole_file takes, and runs are many.
void write_scratch_file(const std::filesystem::path& path, std::string_view text) {
  std::ofstream file{path, std::ios::binary};
  if (!(file << text << std::flush)) {
    throw FileError{"write", path.string(), errno};
  }
}

void send(int channel, monitor::Message::Kind kind) {
  const monitor::Message message{.kind = kind};
  host::send_message(channel, &message, sizeof message);
}

}  // namespace

std::string describe_signal(int signal) {
  const std::string_view name = host::signal_abbreviation(signal);
  return !name.empty() ? concat("SIG", name, " (", strsignal(signal), ')')
                       : concat("signal ", signal);
}

Launcher::Launcher() {
  std::array<int, 2> ends{};
  if (!host::open_channel(ends)) {
    throw FileError{"start", "a process", errno};
  }
  monitor_ = fork();
  if (monitor_ == 0) {
    monitor::serve(ends[1], folder_);
  }
  const int error = errno;
  close(ends[1]);
  channel_ = ends[0];
  if (monitor_ < 0) {
    close(channel_);
    throw FileError{"start", "a process", error};
  }
}

Launcher::~Launcher() {
  close(channel_);
  while (waitpid(monitor_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

void Launcher::start(const RunRequest& request, std::span<const int> streams) {
  const monitor::RunFiles files{folder_.path()};
  files.clear();
  for (const auto& [name, text] : request.files) {
    write_scratch_file(files.work / name, text);
  }
  for (const std::filesystem::path& target : request.links) {
    std::error_code name_taken;
    std::filesystem::create_symlink(target, files.work / target.filename(), name_taken);
  }
  std::string words = (request.folder.empty() ? files.work.string() : request.folder) + '\0';
  for (const auto* list : {&request.environment, &request.server, &request.command}) {
    for (const std::string& word : *list) {
      append(words, word, '\0');
    }
  }
  write_scratch_file(files.words, words);
  write_scratch_file(files.input, request.input);
  const monitor::Message message{.limits = request.limits,
                                 .environment_words = request.environment.size(),
                                 .server_words = request.server.size(),
                                 .words_served = request.words_served,
                                 .merges_errors = request.merges_errors};
  host::send_message(channel_, &message, sizeof message, streams);
}

void Launcher::stop() const {
  send(channel_, monitor::Message::Kind::stop);
}

void Launcher::restart_wall_clock() const {
  send(channel_, monitor::Message::Kind::restart_wall_clock);
}

ProcessRun Launcher::finish(const RunRequest& request) {
  ProcessRun run;
  ssize_t received = 0;
  while ((received = recv(channel_, &run.end, sizeof run.end, 0)) < 0 && errno == EINTR) {
  }
  if (is_interrupted()) {
    throw Interrupted{};
  }
  if (received != sizeof run.end) {
    throw FileError{"monitor", request.command.front(), ECHILD};
  }
  const auto read_if_there = [&](const std::filesystem::path& path) {
    std::error_code absent;
    const bool is_there = std::filesystem::is_regular_file(path, absent);
    if (is_there && std::filesystem::file_size(path, absent) > request.limits.output_bytes) {
      run.end.ending = Ending::output_limit;
    }
    return is_there ? std::optional{read_whole_file(path, request.limits.output_bytes)}
                    : std::nullopt;
  };
  const monitor::RunFiles files{folder_.path()};
  run.output = read_if_there(files.output).value_or("");
  run.error_tail = read_if_there(files.errors).value_or("");
  if (!request.result_file.empty()) {
    run.result_file = read_if_there(files.work / request.result_file);
  }
  return run;
}

ProcessRun Launcher::run(const RunRequest& request, const CancelTest& is_cancelled) {
  constexpr int timeout_ms = 10;
  start(request);
  bool stopped = false;
  while (!is_ready(channel_, POLLIN, timeout_ms)) {
    if (!stopped && (is_interrupted() || (is_cancelled && is_cancelled()))) {
      stop();
      stopped = true;
    }
  }
  return finish(request);
}

LauncherPool::LauncherPool(std::size_t size) : launchers_(size) {
  for (Launcher& launcher : launchers_) {
    idle_.push_back(&launcher);
  }
}

std::unique_ptr<Launcher, LauncherPool::GiveBack> LauncherPool::borrow() {
  const std::scoped_lock lock{mutex_};
  // The one used last comes first, since its fork servers are running already.
  Launcher* launcher = idle_.at(idle_.size() - 1);
  idle_.pop_back();
  return {launcher, {this}};
}

void LauncherPool::GiveBack::operator()(Launcher* launcher) const {
  const std::scoped_lock lock{pool->mutex_};
  pool->idle_.push_back(launcher);
}

}  // namespace quod
