#pragma once

#include <string>

namespace quod::format {

/// What a saved page shows, as Markdown with its formulas in TeX.
[[nodiscard]] std::string markdown_of_html(const std::string& page);

}  // namespace quod::format
