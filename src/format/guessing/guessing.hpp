// Guesses a format from examples of its inputs.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "format/model.hpp"

namespace quod::format {

using Examples = std::span<const std::string>;

/// A format that all the examples fit, and that keeps every property that they share; empty if no
/// layout fits. The examples have single spaces, and end their last line.
[[nodiscard]] std::optional<Format> guess_format(Examples examples);

/// Constraints on whole lists, such as being a tree, that all the examples meet and the format
/// lacks.
[[nodiscard]] std::vector<std::string> unstated_properties(const Format& format, Examples examples);

// The rest is for this folder.

/// The simplest layout that fits, with what its tokens are, and with bounds that hold any number.
[[nodiscard]] std::optional<Format> guess_layout(Examples examples);
/// Empty unless the text is understood whole, and all the examples fit it.
[[nodiscard]] std::optional<Format> format_that_fits(const std::string& text, Examples examples);

}  // namespace quod::format
