// Judging an output without a checker.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "tester/folder/parts.hpp"

namespace quod::tester {

[[nodiscard]] std::optional<Difference> compare_outputs(std::string_view output,
                                                        std::string_view answer,
                                                        const Comparison& rules);

/// No line ends with a blank, and no line end follows the last.
[[nodiscard]] std::string without_end_blanks(std::string_view text);

/// From the arguments of the ICPC format's default checker. Throws PartFailure.
[[nodiscard]] Comparison icpc_comparison(std::span<const std::string> arguments);

}  // namespace quod::tester
