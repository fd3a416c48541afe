#include "platform/descriptor.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "platform/files.hpp"

namespace quod {

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    close(number_);
  }
}

std::uint64_t Descriptor::size() const {
  struct stat status{};
  if (fstat(number_, &status) != 0 || !S_ISREG(status.st_mode)) {
    return 0;
  }
  return static_cast<std::uint64_t>(status.st_size);
}

std::string Descriptor::contents(std::uint64_t most) const {
  std::string text(std::min(size(), most), '\0');
  std::size_t done = 0;
  while (done < text.size()) {
    const ssize_t count =
        pread(number_, text.data() + done, text.size() - done, static_cast<off_t>(done));
    if (count <= 0) {
      break;
    }
    done += static_cast<std::size_t>(count);
  }
  text.resize(done);
  return text;
}

void Descriptor::write_from_start(std::string_view text) const {
  for (std::size_t done = 0; done < text.size();) {
    const ssize_t count =
        pwrite(number_, text.data() + done, text.size() - done, static_cast<off_t>(done));
    if (count < 0) {
      throw FileError{"write", "a scratch file", errno};
    }
    done += static_cast<std::size_t>(count);
  }
}

}  // namespace quod
