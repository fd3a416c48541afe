// What the prose of a statement tells about the layout.
#pragma once

#include <string>
#include <vector>

#include "tester/infer/naming.hpp"
#include "tester/statement/document.hpp"

namespace quod::format {

[[nodiscard]] Hints hints_in(const Document& document);

/// Those of a formula that only lists names, such as `n, a_1, ..., a_n`; else none.
[[nodiscard]] std::vector<Mention> mentions_in(const std::string& formula);

}  // namespace quod::format
