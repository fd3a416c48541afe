#pragma once

#include <optional>

#include "families/paths/rules.hpp"

namespace quod::numbered {

/// A short reason why a valid puzzle has no solution, if one of the known kinds applies.
std::optional<Witness> find_obstruction(const Puzzle& puzzle, const Budget& budget);

}  // namespace quod::numbered
