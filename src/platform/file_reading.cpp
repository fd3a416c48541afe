#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "platform/files.hpp"
#include "platform/streams.hpp"

namespace quod {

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

std::string read_whole_file(const std::string& path, std::size_t most) {
  FileSource source{path};
  return read_all(source, most);
}

}  // namespace quod
