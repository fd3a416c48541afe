#pragma once

#include <string>
#include <vector>

namespace quod::cli {

using TableRow = std::vector<std::string>;

/// The rows in aligned columns, each line indented by `margin`.
[[nodiscard]] std::string aligned(const std::vector<TableRow>& rows, std::string_view margin = "");

}  // namespace quod::cli
