#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <ctime>

#include "platform/host.hpp"

namespace quod::host {

bool open_pipe(std::array<int, 2>& ends) {
  return pipe2(ends.data(), O_CLOEXEC) == 0;
}

bool open_channel(std::array<int, 2>& ends) {
  return socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0;
}

namespace {

/// A message, with room for the descriptors that go with it.
struct Envelope {
  Envelope(void* message, std::size_t bytes) : content{.iov_base = message, .iov_len = bytes} {
    header.msg_iov = &content;
    header.msg_iovlen = 1;
    header.msg_control = control.data();
    header.msg_controllen = control.size();
  }

  iovec content;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(2 * sizeof(int))> control{};
  msghdr header{};
};

}  // namespace

void send_message(int channel, const void* message, std::size_t bytes,
                  std::span<const int> descriptors) {
  Envelope envelope{const_cast<void*>(message), bytes};
  if (descriptors.empty()) {
    envelope.header.msg_controllen = 0;
  } else {
    cmsghdr* rights = CMSG_FIRSTHDR(&envelope.header);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(descriptors.size_bytes());
    std::memcpy(CMSG_DATA(rights), descriptors.data(), descriptors.size_bytes());
  }
  sendmsg(channel, &envelope.header, MSG_NOSIGNAL);
}

bool receive_message(int channel, void* message, std::size_t bytes, std::vector<int>& descriptors) {
  Envelope envelope{message, bytes};
  descriptors.clear();
  if (recvmsg(channel, &envelope.header, MSG_CMSG_CLOEXEC) != static_cast<ssize_t>(bytes)) {
    return false;
  }
  if (const cmsghdr* rights = CMSG_FIRSTHDR(&envelope.header)) {
    descriptors.resize((rights->cmsg_len - CMSG_LEN(0)) / sizeof(int));
    std::memcpy(descriptors.data(), CMSG_DATA(rights), descriptors.size() * sizeof(int));
  }
  return true;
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
