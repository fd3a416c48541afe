#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <mutex>
#include <vector>

#include "core/text/text.hpp"
#include "platform/files.hpp"
#include "platform/interrupt.hpp"
#include "platform/streams.hpp"

namespace quod {

namespace {

/// Takes the result of `open`. Returns the errno value, or 0.
int fill_and_close(int descriptor, std::string_view text) {
  if (descriptor < 0) {
    return errno;
  }
  const int error = write_all(descriptor, text);
  return close(descriptor) != 0 && error == 0 ? errno : error;
}

/// The name under which a file is written before it is renamed. No such file outlives the object.
class TemporaryName {
 public:
  explicit TemporaryName(const std::string& target)
      : path_{concat(target, '.', getpid(), ".part")} {
    const std::scoped_lock lock{registry().mutex};
    registry().drafts.push_back(this);
  }
  TemporaryName(const TemporaryName&) = delete;
  TemporaryName& operator=(const TemporaryName&) = delete;
  ~TemporaryName() {
    const std::scoped_lock lock{registry().mutex};
    unlink(path_.c_str());
    std::erase(registry().drafts, this);
  }

  [[nodiscard]] const std::string& path() const { return path_; }

  [[nodiscard]] int create() const {
    const std::scoped_lock lock{registry().mutex};
    return open(path_.c_str(), O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, 0666);
  }

  static void abandon_all() {
    registry().mutex.lock();
    for (const TemporaryName* draft : registry().drafts) {
      unlink(draft->path_.c_str());
    }
  }

 private:
  struct Registry {
    std::mutex mutex;
    std::vector<const TemporaryName*> drafts;
  };

  static Registry& registry() {
    static Registry registry;
    return registry;
  }

  std::string path_;
};

}  // namespace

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
    const TemporaryName draft{target};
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
  TemporaryName::abandon_all();
}

void survive_file_size_limit() {
  // Unlike ignoring the signal, a handler is not passed on to the programs that quod starts.
  std::signal(SIGXFSZ, [](int) {});
}

}  // namespace quod
