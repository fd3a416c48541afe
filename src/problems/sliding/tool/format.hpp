#pragma once

#include <string>

#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "quod/sliding.hpp"

namespace quod::sliding {

struct Format {
  using Instance = sliding::Instance;

  static constexpr Framing framing{.kind = Framing::Kind::closed, .closing_zeros = 2};

  static Instance read(Scanner& in);
  static void check_guarantees(const Instance& puzzle);
  static void write(const Instance& puzzle, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);
};

}  // namespace quod::sliding
