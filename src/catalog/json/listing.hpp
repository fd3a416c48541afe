#pragma once

#include <span>
#include <string>

#include "core/contract/entry.hpp"

namespace quod {

/// An array with an object for each entry. It holds no spoilers.
[[nodiscard]] std::string listing_as_json(std::span<const Entry* const> entries);

}  // namespace quod
