#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <ctime>

#include "platform/files.hpp"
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
  alignas(cmsghdr) std::array<char, CMSG_SPACE(3 * sizeof(int))> control{};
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

bool receive_message(int channel, void* message, std::size_t bytes,
                     std::vector<Descriptor>& descriptors) {
  Envelope envelope{message, bytes};
  descriptors.clear();
  if (recvmsg(channel, &envelope.header, MSG_CMSG_CLOEXEC) != static_cast<ssize_t>(bytes)) {
    return false;
  }
  if (const cmsghdr* rights = CMSG_FIRSTHDR(&envelope.header)) {
    std::vector<int> numbers((rights->cmsg_len - CMSG_LEN(0)) / sizeof(int));
    std::memcpy(numbers.data(), CMSG_DATA(rights), numbers.size() * sizeof(int));
    descriptors = std::vector<Descriptor>(numbers.begin(), numbers.end());
  }
  return true;
}

Descriptor memory_file() {
  Descriptor file{memfd_create("quod", MFD_CLOEXEC | MFD_ALLOW_SEALING)};
  if (!file) {
    throw FileError{"make", "a scratch file", errno};
  }
  return file;
}

void seal(const Descriptor& file) {
  fcntl(file.number(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK);
}

void copy_file(const Descriptor& from, const Descriptor& to) {
  const std::uint64_t size = from.size();
  for (off_t done = 0; static_cast<std::uint64_t>(done) < size;) {
    if (sendfile(to.number(), from.number(), &done, size) <= 0) {
      throw FileError{"write", "a scratch file", errno};
    }
  }
}

Descriptor open_counter() {
  Descriptor counter{eventfd(0, EFD_CLOEXEC)};
  if (!counter) {
    throw FileError{"start", "a process", errno};
  }
  return counter;
}

void raise_counter(const Descriptor& counter) {
  eventfd_write(counter.number(), 1);
}

void await_counter(const Descriptor& counter) {
  eventfd_t value = 0;
  while (eventfd_read(counter.number(), &value) != 0 && errno == EINTR) {
  }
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
