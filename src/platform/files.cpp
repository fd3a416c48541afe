#include "platform/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <mutex>
#include <utility>
#include <vector>

#include "core/text/text.hpp"
#include "platform/interrupt.hpp"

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

/// Takes the result of `open`. Returns the errno value, or 0.
int fill_and_close(int descriptor, std::string_view text) {
  if (descriptor < 0) {
    return errno;
  }
  const int error = write_all(descriptor, text);
  return close(descriptor) != 0 && error == 0 ? errno : error;
}

/// The name under which a file is written before it is renamed. No such file outlives the object.
class Draft {
 public:
  explicit Draft(const std::string& target) : path_{concat(target, '.', getpid(), ".part")} {
    const std::scoped_lock lock{ledger().mutex};
    ledger().drafts.push_back(this);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    const std::scoped_lock lock{ledger().mutex};
    unlink(path_.c_str());
    std::erase(ledger().drafts, this);
  }

  [[nodiscard]] const std::string& path() const { return path_; }

  [[nodiscard]] int create() const {
    const std::scoped_lock lock{ledger().mutex};
    return open(path_.c_str(), O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, 0666);
  }

  static void abandon_all() {
    ledger().mutex.lock();
    for (const Draft* draft : ledger().drafts) {
      unlink(draft->path_.c_str());
    }
  }

 private:
  struct Ledger {
    std::mutex mutex;
    std::vector<const Draft*> drafts;
  };

  static Ledger& ledger() {
    static Ledger ledger;
    return ledger;
  }

  std::string path_;
};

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
  int error = 0;
  // Renaming over a device or a pipe would destroy it.
  if (!absent && !std::filesystem::is_regular_file(resolved)) {
    error = fill_and_close(open(resolved.c_str(), O_WRONLY | O_CLOEXEC), text);
  } else {
    const std::string target = absent ? path : resolved.string();
    const InterruptPause pause;
    const Draft draft{target};
    error = fill_and_close(draft.create(), text);
    if (error == 0 && rename(draft.path().c_str(), target.c_str()) != 0) {
      error = errno;
    }
  }
  if (error != 0) {
    throw FileError{"write", path, error};
  }
}

void abandon_unfinished_files() {
  Draft::abandon_all();
}

void survive_file_size_limit() {
  // Unlike ignoring the signal, a handler is not passed on to the programs that quod starts.
  std::signal(SIGXFSZ, [](int) {});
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
