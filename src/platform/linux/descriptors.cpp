#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <ctime>

#include "platform/host.hpp"

namespace quod::host {

bool open_pipe(std::array<int, 2>& ends) {
  return pipe2(ends.data(), O_CLOEXEC) == 0;
}

bool open_channel(std::array<int, 2>& ends) {
  return socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0;
}

void send_message(int channel, const void* message, std::size_t bytes) {
  send(channel, message, bytes, MSG_NOSIGNAL);
}

void poll_unblocked(std::span<pollfd> sources, std::chrono::nanoseconds timeout) {
  const auto whole = std::chrono::floor<std::chrono::seconds>(timeout);
  const timespec limit{.tv_sec = whole.count(), .tv_nsec = (timeout - whole).count()};
  sigset_t none{};
  sigemptyset(&none);
  ppoll(sources.data(), sources.size(), &limit, &none);
}

void close_from(int descriptor) {
  closefrom(descriptor);
}

}  // namespace quod::host
