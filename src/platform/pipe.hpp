#pragma once

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <string_view>

#include "platform/files.hpp"
#include "platform/host.hpp"

namespace quod {

/// Carries a child's output to this process.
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

  /// Negative once it has ended, which poll passes over.
  [[nodiscard]] int read_end() const { return ends_[0]; }
  [[nodiscard]] int write_end() const { return ends_[1]; }
  void stop_writing() { close_end(1); }

  /// Waits for some bytes; empty at the end.
  std::string_view read_some() {
    const ssize_t count = ends_[0] < 0 ? 0 : read(ends_[0], buffer_.data(), buffer_.size());
    if (count <= 0) {
      close_end(0);
      return {};
    }
    return {buffer_.data(), static_cast<std::size_t>(count)};
  }

 private:
  void close_end(std::size_t end) {
    if (ends_[end] >= 0) {
      close(ends_[end]);
      ends_[end] = -1;
    }
  }

  std::array<int, 2> ends_{};
  std::array<char, 1U << 16U> buffer_{};
};

}  // namespace quod
