#pragma once

#include <string>

#include "engines/numbered/format.hpp"
#include "quod/numbrix.hpp"

namespace quod::numbrix {

struct Format : numbered::CommonFormat {
  using Instance = numbrix::Instance;

  static Instance read_with(const Options& given, Scanner& in);
  static void write(const Instance& puzzle, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);
  static Solution blank_solution(const Instance& puzzle);
  static Mismatch judge(const Instance& puzzle, Scanner& output, Scanner& right);
};

}  // namespace quod::numbrix
