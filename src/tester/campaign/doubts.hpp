#pragma once

#include <string>

#include "tester/campaign/referee.hpp"

namespace quod::tester {

/// Paragraphs that say why a failure is unconfirmed, and how to settle it; empty for a sure one.
[[nodiscard]] std::string describe_doubts(const Problem& problem, const Trial& trial);

}  // namespace quod::tester
