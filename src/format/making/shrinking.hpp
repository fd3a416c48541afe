#pragma once

#include <functional>
#include <string>

#include "format/model.hpp"

namespace quod::format {

/// One pass of offering simpler inputs, all valid: fewer cases, items and vertices, and then lower
/// values. Later offers build on those that were taken. It offers nothing if the input is not
/// valid.
/// `is_taken` must refuse a text that it has seen, since moves of equal length can form a circle.
void simplify(const Format& format, const std::string& input,
              const std::function<bool(const std::string&)>& is_taken);

}  // namespace quod::format
