#pragma once

#include <cstddef>
#include <string>

#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "quod/weights.hpp"

namespace quod::weights {

struct Format {
  using Instance = weights::Instance;

  static constexpr Framing framing{.kind = Framing::Kind::closed, .closing_zeros = 2};

  static Instance read(Scanner& in);
  static void write(const Instance& log, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);
  static std::size_t answer_tokens(const Instance& log);
  static void check_guarantees(const Instance& log);
};

}  // namespace quod::weights
