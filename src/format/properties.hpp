#pragma once

#include <string>

#include "format/walk.hpp"

namespace quod::format {

/// Why the values from `start` on lack the property; empty if they have it.
[[nodiscard]] std::string property_fault(const Format& format, const Property& property,
                                         const Walk& walk, std::size_t start);

/// The number of a graph's first vertex.
[[nodiscard]] Integer first_vertex(const Format& format, const Property& graph);

}  // namespace quod::format
