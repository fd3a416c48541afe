#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace quod {

/// A new private folder, removed with this object. Throws FileError.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::string file(std::string_view name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

/// Whether the path exists and is anything but an empty folder.
[[nodiscard]] bool holds_something(const std::filesystem::path& path);

/// With its parents. Throws FileError.
void make_folder(const std::filesystem::path& path);

[[nodiscard]] bool is_on_path(std::string_view command);

}  // namespace quod
