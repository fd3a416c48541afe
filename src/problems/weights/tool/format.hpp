#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "core/text/numbers.hpp"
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

  static constexpr std::string_view answer_meaning = "an integer or `UNKNOWN`";
  static bool is_answer(std::string_view token) { return token == "UNKNOWN" || is_numeral(token); }
};

}  // namespace quod::weights
