#pragma once

#include <cstddef>
#include <string>

#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "quod/stylish.hpp"

namespace quod::stylish {

struct Format {
  using Instance = stylish::Instance;

  static constexpr Framing framing{.kind = Framing::Kind::closed, .closing_zeros = 2};

  static Instance read(Scanner& in);
  static void write(const Instance& programs, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);
  static std::size_t answer_tokens(const Instance& programs) { return programs.unindented.size(); }
  static void check_guarantees(const Instance& programs);
};

}  // namespace quod::stylish
