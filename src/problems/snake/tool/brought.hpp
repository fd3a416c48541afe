// A snake's board in any spelling but the judge's.
#pragma once

#include "core/contract/entry.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

/// Whether the judge's two numbers and a plain row come next. Its reader then names any fault.
bool is_in_judges_format(Scanner& in);

Instance read_brought(const Options& given, Scanner& in);

/// The player's path is written as the numbers 1, 2, 3... in place of `#`.
Advice advice_for(const Options& given, Scanner& in, const Budget& budget);

}  // namespace quod::snake
