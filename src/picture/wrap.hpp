#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace quod {

/// Breaks the text at spaces into lines that each fit; a word that cannot fit is broken too.
[[nodiscard]] std::vector<std::string> wrap(std::string_view text,
                                            const std::function<bool(const std::string&)>& fits);

}  // namespace quod
