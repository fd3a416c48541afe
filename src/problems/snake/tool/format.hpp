#pragma once

#include <optional>
#include <string>

#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

struct Format {
  using Instance = snake::Instance;

  static constexpr Framing framing{.kind = Framing::Kind::single};

  static Instance read(Scanner& in);
  static void write(const Instance& snake, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);
  static void check_guarantees(const Instance& snake);
  /// Passes any path, and `-1` where the right answer is `-1`. Otherwise names the first fault.
  static std::optional<std::string> judge(const Instance& snake, Scanner& output, Scanner& right);
};

}  // namespace quod::snake
