#include "platform/running/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "platform/files.hpp"
#include "platform/host.hpp"
#include "platform/interrupt.hpp"
#include "platform/running/monitor.hpp"
#include "platform/running/sandbox.hpp"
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

CannotConfine cannot_confine(std::string_view cause) {
  return CannotConfine{concat("cannot confine the programs that it would run: ", cause,
                              ". With --no-sandbox they run with all your rights")};
}

/// A program could leave a link to a file that it may not read, or a pipe that never ends.
Descriptor open_result(const std::filesystem::path& path) {
  return Descriptor{open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)};
}

std::string read_within_limit(const Descriptor& file, const RunLimits& limits, RunEnd& end) {
  if (file.size() > limits.output_bytes) {
    end.ending = Ending::output_limit;
  }
  return file.contents(limits.output_bytes);
}

}  // namespace

std::string describe_signal(int signal) {
  const std::string_view name = host::signal_abbreviation(signal);
  return !name.empty() ? concat("SIG", name, " (", strsignal(signal), ')')
                       : concat("signal ", signal);
}

bool is_input_file_name(const std::filesystem::path& path) {
  const std::string name = lower_case(path.filename().string());
  return name.ends_with(".in") || name.ends_with(".inp") || name == "in.txt" ||
         (name.starts_with("input") && name.ends_with(".txt"));
}

bool is_output_file_name(const std::filesystem::path& path) {
  const std::string name = lower_case(path.filename().string());
  return name.ends_with(".out") || name == "out.txt" ||
         (name.starts_with("output") && name.ends_with(".txt"));
}

bool has_low_file_size_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  return limit.rlim_max < RunLimits{}.largest_file();
}

Launcher::Launcher(bool confines) {
  make_folder(work_);
  std::array<int, 2> ends{};
  if (!host::open_channel(ends)) {
    throw FileError{"start", "a process", errno};
  }
  monitor_ = fork();
  if (monitor_ == 0) {
    monitor::serve(ends[1], work_, confines);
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

std::uint64_t Launcher::number_of(const std::shared_ptr<const Access>& access) {
  return accesses_.try_emplace(access, accesses_.size()).first->second;
}

// The folder itself stays, since the rules of a running fork server name it.
void Launcher::prepare_work_folder(const RunRequest& request) {
  std::error_code error;
  for (const auto& item : std::filesystem::directory_iterator{work_, error}) {
    remove_tree(item);
    // What cannot be removed must not reach the next program.
    std::filesystem::rename(item, folder_.path() / concat("left-", ++leftovers_), error);
  }
  for (const auto& [name, text] : request.files) {
    write_scratch_file(work_ / name, text);
  }
  for (const std::filesystem::path& target : request.links) {
    std::filesystem::create_symlink(target, work_ / target.filename(), error);
  }
}

void Launcher::start(const RunRequest& request, std::span<const int> streams) {
  prepare_work_folder(request);
  static const Access no_access;
  const Access& access = request.access ? *request.access : no_access;
  words_ = host::memory_file();
  words_.write_from_start(
      monitor::packed({{request.folder.empty() ? work_.string() : request.folder},
                       request.environment,
                       request.server,
                       request.command,
                       {access.readable.begin(), access.readable.end()},
                       {access.writable.begin(), access.writable.end()},
                       {access.listable.begin(), access.listable.end()}}));
  monitor::Message message{.limits = request.limits,
                           .access = number_of(request.access),
                           .words_served = request.words_served,
                           .server_is_warm = request.server_is_warm,
                           .merges_errors = request.merges_errors,
                           .supplies_input_file = file_readers_.contains(request.access),
                           .has_files = streams.empty()};
  message.limits.disk_bytes += request.input.size();
  for (const NamedText& file : request.files) {
    message.limits.disk_bytes += file.text.size();
  }
  // Output goes to a file, as on a judge: Node.js can lose what it writes to a pipe.
  output_ = host::memory_file();
  const Descriptor input = host::memory_file();
  input.write_from_start(request.input);
  host::seal(input);
  std::array descriptors{words_.number(), input.number(), output_.number()};
  std::ranges::copy(streams, descriptors.begin() + 1);
  host::send_message(channel_, &message, sizeof message, descriptors);
}

void Launcher::stop() const {
  send(channel_, monitor::Message::Kind::stop);
}

void Launcher::restart_wall_clock() const {
  send(channel_, monitor::Message::Kind::restart_wall_clock);
}

void Launcher::take_named_output(const RunRequest& request, ProcessRun& run) const {
  if (!run.output.empty() && run.named_files.empty()) {
    return;
  }
  for (const std::filesystem::path& path : entries_of(work_)) {
    const Descriptor file = is_output_file_name(path) ? open_result(path) : Descriptor{};
    if (file.size() > 0) {
      run.output = read_within_limit(file, request.limits, run.end);
      run.named_files.push_back(path.filename());
      return;
    }
  }
}

ProcessRun Launcher::finish(const RunRequest& request) {
  monitor::Reply reply;
  ssize_t received = 0;
  while ((received = recv(channel_, &reply, sizeof reply, 0)) < 0 && errno == EINTR) {
  }
  if (is_interrupted()) {
    throw Interrupted{};
  }
  if (received != sizeof reply) {
    throw FileError{"monitor", request.command.front(), ECHILD};
  }
  if (reply.filter_error != 0) {
    throw cannot_confine(
        concat("the kernel refuses a seccomp filter (", std::strerror(reply.filter_error), ')'));
  }
  ProcessRun run{.end = reply.end};
  const std::string texts = std::exchange(words_, Descriptor{}).contents();
  run.attempt = texts.substr(0, reply.attempt_bytes);
  if (request.may_name_files && reply.input_name_bytes > 0 && !reply.read_standard_input) {
    run.named_files.push_back(texts.substr(reply.attempt_bytes, reply.input_name_bytes));
  }
  run.error_tail = texts.substr(reply.attempt_bytes + reply.input_name_bytes, reply.error_bytes);
  run.output = read_within_limit(std::exchange(output_, Descriptor{}), request.limits, run.end);
  for (const std::string& name : request.result_files) {
    if (const Descriptor file = open_result(work_ / name)) {
      run.files[name] = read_within_limit(file, request.limits, run.end);
    }
  }
  if (request.may_name_files) {
    take_named_output(request, run);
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
  ProcessRun result = finish(request);
  // Many templates look for a local input file and do without it, or print more if it is there. So
  // only a program that then left standard input unread gets one.
  if (!result.named_files.empty() && is_input_file_name(result.named_files.front()) &&
      file_readers_.insert(request.access).second) {
    return run(request, is_cancelled);
  }
  return result;
}

LauncherPool::LauncherPool(std::size_t size, bool confines) {
  if (const std::string missing = sandbox::missing_support(); confines && !missing.empty()) {
    throw cannot_confine(missing);
  }
  remove_abandoned_scratch_folders();
  while (launchers_.size() < size) {
    idle_.push_back(&launchers_.emplace_back(confines));
  }
}

std::unique_ptr<Launcher, LauncherPool::GiveBack> LauncherPool::borrow() {
  const std::scoped_lock lock{mutex_};
  // The one used last comes first, since its fork servers are running already.
  Launcher* launcher = idle_.at(idle_.size() - 1);
  idle_.pop_back();
  return {launcher, {this}};
}

ProcessRun LauncherPool::run(const RunRequest& request, const CancelTest& is_cancelled) {
  // A signal interrupts a call that the guard has not yet received. So on a busy machine, the end
  // of one command of a pipeline can make the fork of the next fail, and dash does not try again.
  constexpr int most_tries = 5;
  for (int tries = 1;; ++tries) {
    ProcessRun run = borrow()->run(request, is_cancelled);
    const std::string& errors = request.merges_errors ? run.output : run.error_tail;
    if (tries == most_tries || run.end.ending != Ending::exited ||
        errors.find(": Cannot fork") == std::string::npos) {
      return run;
    }
  }
}

void LauncherPool::GiveBack::operator()(Launcher* launcher) const {
  const std::scoped_lock lock{pool->mutex_};
  pool->idle_.push_back(launcher);
}

}  // namespace quod
