#pragma once

#include <string>

#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "quod/capture.hpp"

namespace quod::capture {

struct Format {
  using Instance = capture::Instance;

  static constexpr Framing framing{.kind = Framing::Kind::single};

  static Instance read(Scanner& in);
  static void write(const Instance& position, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);
  static void check_guarantees(const Instance& position);
};

/// Under strict rules it allows the Hard edition's sides.
struct HardFormat : Format {
  static Instance read(Scanner& in);
};

}  // namespace quod::capture
