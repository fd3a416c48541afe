#pragma once

#include <string>

#include "tester/campaign/problem.hpp"

namespace quod::tester {

/// One pass of offering simpler texts, with no knowledge of the format: fewer lines, tokens and
/// characters, each perhaps with a count lowered to match, and then smaller numbers. Most offers
/// are invalid, so it needs a validator.
void simplify_text(const std::string& text, const Problem::Offer& is_taken);

}  // namespace quod::tester
