#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace quod {

/// The contents of files, by their relative paths.
using FileTree = std::map<std::string, std::string>;

/// Writes all the files aside, then moves them into the folder, over any of the same names. Of its
/// other files, only those that an earlier call wrote and nobody has changed are removed.
/// Throws FileError or Interrupted.
void write_tree(const std::filesystem::path& folder, FileTree files);

}  // namespace quod
