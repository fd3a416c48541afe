#pragma once

#include <string>

#include "core/contract/entry.hpp"
#include "families/paths/tool/format.hpp"
#include "problems/zip/rules.hpp"
#include "quod/zip.hpp"

namespace quod::zip {

struct Format : numbered::CommonFormat<Instance, rule, to_engine, from_engine> {
  static void write_answer(const Solution& solution, std::string& out);
};

Scene draw_unsolved(const Instance& puzzle);

}  // namespace quod::zip
