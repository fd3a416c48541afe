#pragma once

#include <string>

#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "quod/spacing.hpp"

namespace quod::spacing {

struct Format {
  using Instance = spacing::Instance;

  static constexpr Framing framing{.kind = Framing::Kind::closed, .closing_zeros = 2};

  static Instance read(Scanner& in);
  static void write(const Instance& text, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);
};

}  // namespace quod::spacing
