// A problem's statement.md, parsed by cmark-gfm and written out for a judge.
#pragma once

#include <string>
#include <string_view>

#include "core/contract/entry.hpp"

namespace quod {

[[nodiscard]] std::string sample_input_of(const Entry& entry);

/// Leaves out the sample, which the judge appends.
[[nodiscard]] std::string latex_statement(const Entry& entry);

/// A whole page, with the sample and the limits.
[[nodiscard]] std::string html_statement(const Entry& entry);

/// Somebody's own statement. Its formulas stay formulas, and every other sign stays text. Of
/// Markdown, only the headings, the fenced blocks and the paragraphs are set as such.
[[nodiscard]] std::string latex_of_text(std::string_view title, std::string_view text,
                                        bool is_markdown);

}  // namespace quod
