#pragma once

#include <string>

#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "quod/cubic.hpp"

namespace quod::cubic {

struct Format {
  using Instance = cubic::Instance;

  static constexpr Framing framing{.kind = Framing::Kind::closed, .closing_zeros = 6};
  static constexpr double tolerance = 1e-4;

  static Instance read(Scanner& in);
  static void check_guarantees(const Instance& colony);
  static void write(const Instance& colony, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);
};

}  // namespace quod::cubic
