// What the sentences leave open comes from the samples.
#pragma once

#include <string>
#include <vector>

#include "tester/infer/draft.hpp"
#include "tester/statement/document.hpp"

namespace quod::format {

/// Returns a line for each guess that the statement does not back, which says what to add.
[[nodiscard]] std::vector<std::string> fill_gaps(const Document& document, Draft& draft);

/// The part of that which counts of characters need first.
void fill_alphabets(const Document& document, Draft& draft);

}  // namespace quod::format
