// Numbers whose norm fits a machine word, which all of the contest's do.
#pragma once

#include <cstdint>
#include <optional>

#include "problems/ginkgo/parts.hpp"
#include "quod/ginkgo.hpp"

namespace quod::ginkgo {

using ShortParts = Parts<std::uint64_t>;

/// Empty if a part has more than eight digits, or the instance is not valid.
std::optional<ShortParts> short_parts(const Instance& number);

/// Exact for every word.
bool is_prime_word(std::uint64_t number);

}  // namespace quod::ginkgo
