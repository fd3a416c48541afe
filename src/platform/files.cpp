#include "platform/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <utility>

#include "core/text.hpp"

namespace quod {
namespace {

bool is_ready(int descriptor, short event, int patience_ms) {
  pollfd request{.fd = descriptor, .events = event, .revents = 0};
  return poll(&request, 1, patience_ms) > 0;
}

// Whether a failed call should be made again; a parent may have left the stream non-blocking.
bool should_retry(int descriptor, short event) {
  if (errno == EAGAIN) {
    is_ready(descriptor, event, -1);
    return true;
  }
  return errno == EINTR;
}

/// Returns the errno value, or 0.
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

}  // namespace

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

std::string read_whole_file(const std::string& path) {
  FileSource source{path};
  std::string text;
  std::array<char, 1U << 14U> block{};
  while (const std::size_t count = source.read(block)) {
    text.append(block.data(), count);
  }
  return text;
}

void write_whole_file(const std::string& path, std::string_view text) {
  std::error_code absent;
  const std::filesystem::path resolved = std::filesystem::canonical(path, absent);
  const std::string target = absent ? path : resolved.string();
  // Renaming over a device or a pipe would destroy it.
  const bool in_place = !absent && !std::filesystem::is_regular_file(resolved);
  const std::string draft = in_place ? target : concat(target, '.', getpid(), ".part");
  const int descriptor =
      open(draft.c_str(), O_WRONLY | O_CLOEXEC | (in_place ? 0 : O_CREAT | O_EXCL), 0666);
  if (descriptor < 0) {
    throw FileError{"write", path, errno};
  }
  int error = write_all(descriptor, text);
  if (close(descriptor) != 0 && error == 0) {
    error = errno;
  }
  if (error == 0 && !in_place && rename(draft.c_str(), target.c_str()) != 0) {
    error = errno;
  }
  if (error != 0) {
    if (!in_place) {
      unlink(draft.c_str());
    }
    throw FileError{"write", path, error};
  }
}

FileSource::FileSource(const std::string& path, std::function<void()> before_waiting)
    : ByteSource{path == "-" ? "<stdin>" : path},
      descriptor_{path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)},
      owned_{path != "-"},
      before_waiting_{std::move(before_waiting)} {
  if (descriptor_ < 0) {
    throw FileError{"read", name(), errno};
  }
  struct stat status{};
  regular_ = fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode);
  size_ = regular_ ? static_cast<std::uint64_t>(status.st_size) : 0;
}

FileSource::~FileSource() {
  if (owned_) {
    close(descriptor_);
  }
}

std::size_t FileSource::read(std::span<char> room) {
  if (!regular_ && before_waiting_) {
    before_waiting_();
  }
  while (true) {
    const ssize_t count = ::read(descriptor_, room.data(), room.size());
    if (count >= 0) {
      return static_cast<std::size_t>(count);
    }
    if (!should_retry(descriptor_, POLLIN)) {
      throw FileError{"read", name(), errno};
    }
  }
}

bool FileSource::would_wait() const {
  return !regular_ && !is_ready(descriptor_, POLLIN, 0);
}

bool FileSource::is_typed() const {
  return !regular_ && isatty(descriptor_) != 0;
}

}  // namespace quod
