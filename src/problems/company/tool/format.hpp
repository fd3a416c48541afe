#pragma once

#include <string>

#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "quod/company.hpp"

namespace quod::company {

struct Format {
  using Instance = company::Instance;

  static constexpr Framing framing{.kind = Framing::Kind::closed, .closing_zeros = 2};

  static Instance read(Scanner& in);
  static void write(const Instance& company, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);
};

}  // namespace quod::company
