#pragma once

#include <string>

#include "families/paths/tool/format.hpp"
#include "problems/zip/rules.hpp"
#include "quod/zip.hpp"

namespace quod::zip {

struct Format : numbered::CommonFormat<Instance, rule, to_engine, from_engine> {
  static void write_answer(const Solution& solution, std::string& out);
};

}  // namespace quod::zip
