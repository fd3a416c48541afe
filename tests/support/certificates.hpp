#pragma once

#include <string>
#include <string_view>

namespace quod::test {

/// What `solve --json` prints.
std::string certified(std::string_view problem, std::string_view input);

/// A line for each finding of `verify`: the level, "unknown", or "failed: REASON".
/// Bad input or a malformed certificate ends it with "malformed: MESSAGE".
std::string verified(std::string_view problem, std::string_view input,
                     std::string_view certificates);

/// What `solve --explain` prints for the first dataset, with each line end turned into a space.
std::string explained(std::string_view problem, std::string_view input);

/// What `solve --draw` writes as SVG.
std::string drawn(std::string_view problem, std::string_view input);

}  // namespace quod::test
