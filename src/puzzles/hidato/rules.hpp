#pragma once

#include "families/paths/conversions.hpp"
#include "quod/hidato.hpp"

namespace quod::hidato {

using Own = numbered::Conversions<Instance, Solution, numbered::Rule::by_step, true>;

}  // namespace quod::hidato
