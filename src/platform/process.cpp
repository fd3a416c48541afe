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
#include "platform/warden.hpp"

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
  warden_ = fork();
  if (warden_ == 0) {
    warden::serve(ends[1], folder_);
  }
  const int error = errno;
  close(ends[1]);
  channel_ = ends[0];
  if (warden_ < 0) {
    close(channel_);
    throw FileError{"start", "a process", error};
  }
}

Launcher::~Launcher() {
  close(channel_);
  while (waitpid(warden_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

ProcessRun Launcher::run(const std::vector<std::string>& command, std::string_view input,
                         const RunLimits& limits, const std::function<bool()>& call_off) {
  write_whole_file(folder_.file(warden::command_file),
                   joined(command, std::string_view{"\0", 1}) + '\0');
  write_whole_file(folder_.file(warden::input_file), input);
  const warden::Order start{.kind = warden::Order::Kind::start, .limits = limits};
  host::send_message(channel_, &start, sizeof start);

  constexpr int patience_ms = 10;
  bool called_off = false;
  for (pollfd reply{.fd = channel_, .events = POLLIN, .revents = 0};
       poll(&reply, 1, patience_ms) <= 0;) {
    if (!called_off && (is_interrupted() || (call_off && call_off()))) {
      const warden::Order stop{.kind = warden::Order::Kind::stop, .limits = {}};
      host::send_message(channel_, &stop, sizeof stop);
      called_off = true;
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
  run.output = read_whole_file(folder_.file(warden::output_file));
  run.error_tail = read_whole_file(folder_.file(warden::error_file));
  return run;
}

}  // namespace quod
