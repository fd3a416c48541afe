// A problem's statement.md, parsed by cmark-gfm and written out for a judge.
#pragma once

#include <string>

#include "core/contract/entry.hpp"

namespace quod {

[[nodiscard]] std::string sample_input_of(const Entry& entry);

/// Leaves out the sample, which the judge appends.
[[nodiscard]] std::string latex_statement(const Entry& entry);

/// A whole page, with the sample and the limits.
[[nodiscard]] std::string html_statement(const Entry& entry);

}  // namespace quod
