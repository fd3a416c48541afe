// Tells the words of a sentence from its formulas.
//
// A skeleton has its words in lower case, a formula that compares as «1 <= n», any other as ‹n›,
// and a quoted text as ⟨"a"⟩. There is one space around each, or none in Chinese, Japanese and
// Korean.
#pragma once

#include <span>

#include "tester/statement/document.hpp"

namespace quod::format {

/// With `is_flat`, lost powers and subscripts are put back.
void write_skeletons(std::span<Sentence> sentences, const LayoutSource& layout, bool is_flat);

}  // namespace quod::format
