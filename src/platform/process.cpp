#include "platform/process.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "core/text/text.hpp"
#include "platform/files.hpp"
#include "platform/host.hpp"
#include "platform/interrupt.hpp"
#include "platform/monitor.hpp"

namespace quod {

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

ProcessRun Launcher::run(const std::vector<std::string>& command, std::string_view input,
                         const RunLimits& limits, const std::function<bool()>& is_cancelled) {
  write_whole_file(folder_.file(monitor::command_file),
                   joined(command, std::string_view{"\0", 1}) + '\0');
  write_whole_file(folder_.file(monitor::input_file), input);
  const monitor::Message start{.kind = monitor::Message::Kind::start, .limits = limits};
  host::send_message(channel_, &start, sizeof start);

  constexpr int timeout_ms = 10;
  bool cancelled = false;
  for (pollfd reply{.fd = channel_, .events = POLLIN, .revents = 0};
       poll(&reply, 1, timeout_ms) <= 0;) {
    if (!cancelled && (is_interrupted() || (is_cancelled && is_cancelled()))) {
      const monitor::Message stop{.kind = monitor::Message::Kind::stop, .limits = {}};
      host::send_message(channel_, &stop, sizeof stop);
      cancelled = true;
    }
  }
  ProcessRun run;
  const ssize_t received = recv(channel_, &run.end, sizeof run.end, 0);
  if (is_interrupted()) {
    throw Interrupted{};
  }
  if (received != sizeof run.end) {
    throw FileError{"watch over", command.front(), ECHILD};
  }
  run.output = read_whole_file(folder_.file(monitor::output_file));
  run.error_tail = read_whole_file(folder_.file(monitor::error_file));
  return run;
}

}  // namespace quod
