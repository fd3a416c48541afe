#pragma once

#include <cstddef>
#include <string>

#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "quod/automaton.hpp"

namespace quod::automaton {

struct Format {
  using Instance = automaton::Instance;

  static constexpr Framing framing{.kind = Framing::Kind::closed, .closing_zeros = 6};

  static Instance read(Scanner& in);
  static void write(const Instance& row, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);
  static std::size_t answer_tokens(const Instance& row) { return row.cells.size(); }
};

}  // namespace quod::automaton
