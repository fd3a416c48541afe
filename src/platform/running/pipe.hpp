#pragma once

#include <unistd.h>

#include <array>
#include <cerrno>
#include <string>

#include "platform/files.hpp"
#include "platform/host.hpp"

namespace quod {

/// An end is negative once it is closed, and poll passes over it then.
class Pipe {
 public:
  Pipe() {
    if (!host::open_pipe(ends_)) {
      throw FileError{"make", "a pipe", errno};
    }
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close_end(0);
    close_end(1);
  }

  [[nodiscard]] int read_end() const { return ends_[0]; }
  [[nodiscard]] int write_end() const { return ends_[1]; }
  void stop_writing() { close_end(1); }

  /// Waits for some bytes and appends them. Returns their number, which is 0 at the end.
  std::size_t read_into(std::string& text) {
    std::array<char, 1U << 16U>
        block;  // NOLINT(*-member-init): clearing it would cost more than the read.
    const ssize_t count = read(ends_[0], block.data(), block.size());
    if (count <= 0) {
      close_end(0);
      return 0;
    }
    text.append(block.data(), static_cast<std::size_t>(count));
    return static_cast<std::size_t>(count);
  }

 private:
  void close_end(std::size_t end) {
    if (ends_[end] >= 0) {
      close(ends_[end]);
      ends_[end] = -1;
    }
  }

  std::array<int, 2> ends_{};
};

}  // namespace quod
