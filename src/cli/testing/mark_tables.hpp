#pragma once

#include "tester/campaign/marks.hpp"

namespace quod::cli {

using tester::Marks;
using tester::MarkSheet;

[[nodiscard]] std::string as_table(const MarkSheet& sheet);
[[nodiscard]] std::string as_csv(const MarkSheet& sheet);
/// One object a line.
[[nodiscard]] std::string as_json(const MarkSheet& sheet);
/// One page that needs no network and no script.
[[nodiscard]] std::string as_html(const MarkSheet& sheet);

}  // namespace quod::cli
