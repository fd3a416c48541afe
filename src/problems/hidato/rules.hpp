#pragma once

#include "families/paths/filled_board.hpp"
#include "quod/hidato.hpp"

namespace quod::hidato {

using Own = numbered::FilledBoard<Instance, Solution, true>;

}  // namespace quod::hidato
