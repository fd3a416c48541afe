#pragma once

#include "families/paths/conversions.hpp"
#include "quod/zip.hpp"

namespace quod::zip {

using Own = numbered::Conversions<Instance, Solution, numbered::Rule::in_order, false>;

}  // namespace quod::zip
