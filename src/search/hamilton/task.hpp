// This engine builds on the frontier method, and takes the same tasks.
#pragma once

#include "search/path_count/task.hpp"

namespace quod::hamilton {

using frontier::Path;
using frontier::Task;
using frontier::Window;

}  // namespace quod::hamilton
