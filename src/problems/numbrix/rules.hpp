#pragma once

#include "families/paths/filled_board.hpp"
#include "quod/numbrix.hpp"

namespace quod::numbrix {

using Own = numbered::FilledBoard<Instance, Solution, false>;

}  // namespace quod::numbrix
