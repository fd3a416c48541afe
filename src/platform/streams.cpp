#include "platform/streams.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "core/text/text.hpp"
#include "platform/files.hpp"

namespace quod {
bool is_ready(int descriptor, short event, int timeout_ms) {
  pollfd request{.fd = descriptor, .events = event, .revents = 0};
  return poll(&request, 1, timeout_ms) > 0;
}

// Whether a failed call should be made again; a parent may have left the stream non-blocking.
bool should_retry(int descriptor, short event) {
  if (errno == EAGAIN) {
    is_ready(descriptor, event, -1);
    return true;
  }
  return errno == EINTR;
}

int write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(static_cast<std::size_t>(count));
    } else if (!should_retry(descriptor, POLLOUT)) {
      return errno;
    }
  }
  return 0;
}

FileError::FileError(std::string_view action, std::string_view name, int error)
    : std::runtime_error{concat(
          "cannot ", action, ' ', printable(name), ": ",
          error == EISDIR ? "it is a folder, not a file" : std::strerror(error))},
      error_{error} {}

bool FileError::is_closed_pipe() const {
  return error_ == EPIPE;
}

bool is_terminal(Stream stream) {
  return isatty(static_cast<int>(stream)) != 0;
}

void write_to(Stream stream, std::string_view text) {
  if (const int error = write_all(static_cast<int>(stream), text); error != 0) {
    throw FileError{"write", stream == Stream::output ? "standard output" : "standard error",
                    error};
  }
}

bool wants_colour(Stream stream) {
  const char* refusal = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return is_terminal(stream) && (refusal == nullptr || *refusal == '\0') &&
         (terminal == nullptr || std::string_view{terminal} != "dumb");
}

}  // namespace quod
