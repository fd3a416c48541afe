#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "platform/descriptor.hpp"

namespace quod {

using Paths = std::vector<std::filesystem::path>;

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
  /// Held while the folder is in use.
  Descriptor lock_;
};

/// Those of this user whose process was killed.
void remove_abandoned_scratch_folders();

/// Absolute, with no link and no `..`, as far as it exists. An empty path is the current folder.
[[nodiscard]] std::filesystem::path real_path(const std::filesystem::path& path);

/// Whether it is that path, or lies below it. Both must be real paths.
[[nodiscard]] bool is_within(const std::filesystem::path& path,
                             const std::filesystem::path& folder);
[[nodiscard]] bool is_within_any(const std::filesystem::path& path, const Paths& folders);

/// The space that all in the folder takes. The count stops once it is past `most`, and a subfolder
/// that cannot be read counts as that much.
[[nodiscard]] std::uint64_t disk_use(const std::filesystem::path& folder, std::uint64_t most);

/// Whether the path exists and is anything but an empty folder.
[[nodiscard]] bool holds_something(const std::filesystem::path& path);

/// With its parents. Throws FileError.
void make_folder(const std::filesystem::path& path);

/// Removes what it can, also where a program has taken away the right to write.
void remove_tree(const std::filesystem::path& path);

/// The folder's entries in the order of their names, without hidden ones; none if it is no folder.
[[nodiscard]] std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

[[nodiscard]] bool is_file(const std::filesystem::path& path);
[[nodiscard]] bool is_folder(const std::filesystem::path& path);
[[nodiscard]] bool can_write_in(const std::filesystem::path& folder);
[[nodiscard]] bool is_executable(const std::filesystem::path& path);

/// Changes whenever the file does; empty if there is none.
[[nodiscard]] std::string stamp_of(const std::filesystem::path& path);

/// Empty if the command is not there.
[[nodiscard]] std::filesystem::path find_on_path(std::string_view command);

/// quod's folder below the one that the XDG variable names, or else below `in_home`. Empty if
/// there is no home either.
[[nodiscard]] std::filesystem::path user_folder(const char* variable, std::string_view in_home);

}  // namespace quod
