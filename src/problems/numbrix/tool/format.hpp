#pragma once

#include <string>

#include "core/contract/entry.hpp"
#include "families/paths/tool/format.hpp"
#include "problems/numbrix/rules.hpp"
#include "quod/numbrix.hpp"

namespace quod::numbrix {

struct Format : numbered::CommonFormat<Instance, rule, to_engine, from_engine> {
  static void write_answer(const Solution& solution, std::string& out);
};

Scene draw_unsolved(const Instance& puzzle);

}  // namespace quod::numbrix
