// Files and standard streams. Only this folder calls the operating system.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/input/byte_source.hpp"

namespace quod {

/// A file could not be opened, read or written; what() names it and the cause.
class FileError : public std::runtime_error {
 public:
  /// "cannot ACTION NAME: " and the text of the errno value.
  FileError(std::string_view action, std::string_view name, int error);

  [[nodiscard]] bool is_closed_pipe() const;

 private:
  int error_;
};

enum class Stream : std::uint8_t { input = 0, output = 1, error = 2 };

[[nodiscard]] bool is_terminal(Stream stream);

/// Writes all of the text at once, unbuffered. Throws FileError.
void write_to(Stream stream, std::string_view text);

/// Whether colour codes are welcome there: on a terminal that has them, unless NO_COLOR is set.
[[nodiscard]] bool wants_colour(Stream stream);

/// Stops soon after `most` bytes. Throws FileError.
[[nodiscard]] std::string read_whole_file(const std::string& path, std::size_t most = SIZE_MAX);

/// Replaces the file at once, so that it is never seen half written. Throws FileError.
void write_whole_file(const std::string& path, std::string_view text);

/// Removes what write_whole_file has begun, on any thread, and holds up any later call of it.
/// For just before an exit that runs no destructors. Allocates nothing.
void abandon_unfinished_files();

/// From now on a write past `ulimit -f` fails, as on a full disk, instead of killing the program.
void survive_file_size_limit();

/// A file, or standard input for the path "-". Throws FileError.
class FileSource : public ByteSource {
 public:
  /// `before_waiting` runs before each read from a pipe or a terminal.
  explicit FileSource(const std::string& path, std::function<void()> before_waiting = {});
  ~FileSource() override;

  std::size_t read(std::span<char> room) override;
  [[nodiscard]] std::uint64_t known_size() const override { return size_; }
  [[nodiscard]] bool would_wait() const override;
  [[nodiscard]] bool is_typed() const override;

 private:
  int descriptor_;
  bool owned_;
  bool regular_ = false;
  std::uint64_t size_ = 0;
  std::function<void()> before_waiting_;
};

}  // namespace quod
