#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quod {

/// A file that the build put into the program, by its path below src/ or include/.
std::optional<std::string_view> embedded_file(std::string_view path);
std::vector<std::string> embedded_paths_in(std::string_view folder);

}  // namespace quod
