// Limits that hold in every format, so that no stream can keep a reader waiting for ever.
#pragma once

#include <cstddef>

namespace quod {

/// Bytes in a row that a reader passes over: blanks, invisible characters, or a line that it skips.
inline constexpr std::size_t longest_gap = std::size_t{1} << 20U;

}  // namespace quod
