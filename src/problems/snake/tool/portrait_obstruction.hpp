#pragma once

#include <string>

#include "problems/snake/tool/portrait.hpp"

namespace quod::snake {

/// Marks and tints the cells of a true obstruction, and returns the argument.
std::string show_obstruction(Portrait& portrait, const Instance& snake, const Witness& witness);

}  // namespace quod::snake
