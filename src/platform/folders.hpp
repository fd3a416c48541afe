#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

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
