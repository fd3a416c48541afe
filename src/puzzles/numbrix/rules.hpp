#pragma once

#include "families/paths/conversions.hpp"
#include "quod/numbrix.hpp"

namespace quod::numbrix {

using Own = numbered::Conversions<Instance, Solution, numbered::Rule::by_step, false>;

}  // namespace quod::numbrix
