#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/contract/entry.hpp"
#include "core/contract/options.hpp"
#include "core/contract/questions.hpp"
#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "quod/rush.hpp"

namespace quod::rush {

/// Boards are made of letters, so one with a typing error could look like a heading.
[[nodiscard]] bool may_be_board(std::string_view line);

struct Format {
  using Instance = rush::Instance;

  static constexpr Framing framing{.kind = Framing::Kind::open, .may_be_data = may_be_board};
  static constexpr std::array options{count_option};

  static Instance read_with(const Options& given, Scanner& in);
  static void write(const Instance& puzzle, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);
  static Solution blank_solution(const Instance& puzzle);
  /// Passes any legal solution that is as short as the right one.
  static Mismatch judge(const Instance& puzzle, Scanner& output, Scanner& right);
};

Scene draw_unsolved(const Instance& puzzle);

}  // namespace quod::rush
