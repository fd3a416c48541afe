// What a problem's parts, and the solutions that it judges, may read.
#pragma once

#include "tester/folder/parts.hpp"

namespace quod::tester {

/// The tests, the programs and the statement, where they lie.
[[nodiscard]] Paths files_of(const Parts& parts);

[[nodiscard]] Trust trust_in_parts(const Parts& parts);

/// `solution` is empty for a command. `submissions` are all that are judged with it.
[[nodiscard]] Trust trust_in_solution(const Parts& parts, const std::filesystem::path& solution,
                                      const Paths& submissions);

}  // namespace quod::tester
