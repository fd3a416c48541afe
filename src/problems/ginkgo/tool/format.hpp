#pragma once

#include <string>
#include <string_view>

#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "quod/ginkgo.hpp"

namespace quod::ginkgo {

struct Format {
  using Instance = ginkgo::Instance;

  static constexpr Framing framing{.kind = Framing::Kind::counted};

  static Instance read(Scanner& in);
  static void check_guarantees(const Instance& number);
  static void write(const Instance& number, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);

  static constexpr std::string_view answer_meaning = "`P` or `C`";
  static bool is_answer(std::string_view token) { return token == "P" || token == "C"; }
};

}  // namespace quod::ginkgo
