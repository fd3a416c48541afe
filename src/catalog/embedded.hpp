#pragma once

#include <optional>
#include <string_view>

namespace quod {

/// A file that the build put into the program, by its path below src/ or include/.
std::optional<std::string_view> embedded_file(std::string_view path);

}  // namespace quod
