// Short ways to run a problem on text.
#pragma once

#include <string>
#include <string_view>

#include "quod/budget.hpp"

namespace quod::test {

/// The judge's output.
std::string solved(std::string_view problem, std::string_view input);

/// The message with which solving refuses the input; empty if it does not.
std::string refusal(std::string_view problem, std::string_view input);

/// The message with which `validate` refuses the input; empty if it does not.
std::string strict_refusal(std::string_view problem, std::string_view input);

/// Why the output is wrong, given a right one; empty if it passes.
std::string mismatch(std::string_view problem, std::string_view input, std::string_view output,
                     std::string_view right);

/// A budget whose time is already up.
Budget expired_budget();

}  // namespace quod::test
