#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace quod {

/// The contents of files, by their relative paths.
using FileTree = std::map<std::string, std::string>;

/// A script is written as an executable file, in folders and in zips.
[[nodiscard]] constexpr bool is_script(std::string_view text) {
  return text.starts_with("#!/");
}

/// Whether `write_tree` has written there.
[[nodiscard]] bool was_written_as_tree(const std::filesystem::path& folder);

/// Writes all the files to a draft folder, then moves them into `folder`, replacing any of the same
/// name. It removes another file only if an earlier call wrote it and it is unchanged.
/// Throws FileError or Interrupted.
void write_tree(const std::filesystem::path& folder, FileTree files);

}  // namespace quod
