#pragma once

#include <span>
#include <string>
#include <string_view>

namespace quod {

/// "; did you mean `NAME`?" for the nearest known name, or nothing if none is near.
[[nodiscard]] std::string did_you_mean(std::string_view typed,
                                       std::span<const std::string_view> known);

}  // namespace quod
