#pragma once

#include <string>

#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "quod/light.hpp"

namespace quod::light {

struct Format {
  using Instance = light::Instance;

  static constexpr Framing framing{.kind = Framing::Kind::closed, .closing_zeros = 3};
  static constexpr double tolerance = 1e-4;

  static Instance read(Scanner& in);
  static void check_guarantees(const Instance& scene);
  static void write(const Instance& scene, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);
};

}  // namespace quod::light
