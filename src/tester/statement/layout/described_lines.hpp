// Follows the Input section from line to line of the input.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tester/infer/description.hpp"
#include "tester/statement/document.hpp"

namespace quod::format {

/// The skeleton, with marks for what it says of the layout. See Language::layout_phrases.
[[nodiscard]] std::string with_layout_marks(const Sentence& sentence);

/// For a formula such as `2n-1`; empty if it has no usual form.
[[nodiscard]] std::optional<StatedCount> stated_count(const std::string& formula);

/// `mentions` say which names are bounded.
[[nodiscard]] std::vector<DescribedLine> described_lines(const Document& document,
                                                         const std::vector<Mention>& mentions);

}  // namespace quod::format
