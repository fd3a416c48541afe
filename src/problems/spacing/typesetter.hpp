#pragma once

#include <cstdint>
#include <span>

#include "core/solving/limits.hpp"
#include "quod/spacing.hpp"

namespace quod::spacing {

/// A passage from within a text may begin with the end of a line, which need not be full.
enum class FirstLine : std::uint8_t { full, ragged };

/// The answer for these words alone, in O(words). With a ragged first line it is a lower bound for
/// every text that contains them.
Columns least_widest_gap(Columns width, std::span<const Columns> words, FirstLine first_line,
                         Pacer& pacer);

}  // namespace quod::spacing
