#pragma once

#include <string>

#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "quod/outlier.hpp"

namespace quod::outlier {

struct Format {
  using Instance = outlier::Instance;

  static constexpr Framing framing{.kind = Framing::Kind::closed, .closing_zeros = 1};

  static Instance read(Scanner& in);
  static void check_guarantees(const Instance& samples);
  static void write(const Instance& samples, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);
};

}  // namespace quod::outlier
