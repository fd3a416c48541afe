// The smallest inputs of a format, all of them.
#pragma once

#include <vector>

#include "tester/tree/generator.hpp"

namespace quod::format {

/// At most `most` different ones, in the order of how far their values are from the simplest. An
/// input has one case.
[[nodiscard]] std::vector<MadeInput> smallest_inputs(const Schema& schema, std::size_t most);

}  // namespace quod::format
