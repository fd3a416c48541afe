#pragma once

#include <string>

#include "export/file_tree.hpp"

namespace quod {

/// The bytes of a zip archive, which depend on the files alone. Throws FileError.
[[nodiscard]] std::string zipped(const FileTree& files);

}  // namespace quod
