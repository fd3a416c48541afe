#pragma once

#include <functional>
#include <string>

#include "catalog/recognition.hpp"
#include "platform/files.hpp"

namespace quod::cli {

/// A file that remembers how it starts, since a pipe cannot be read again to see what it was.
class InputFile final : public FileSource {
 public:
  using FileSource::FileSource;

  std::size_t read(std::span<char> room) override;

  /// Reads on if that takes no waiting, so it is for use after a fault.
  FileStart start();

 private:
  std::string start_;
  bool ended_ = false;
};

/// Does the work. If that throws InputError, a note is added where the input belongs to another
/// problem, or has changed places with the command's `second` file.
void with_wrong_file_hint(const Entry& entry, InputFile& input, InputFile* second,
                          const std::function<void()>& work);

}  // namespace quod::cli
