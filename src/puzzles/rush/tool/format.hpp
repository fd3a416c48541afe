#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/contract/entry.hpp"
#include "core/contract/grid_reader.hpp"
#include "core/contract/options.hpp"
#include "core/contract/questions.hpp"
#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "quod/rush.hpp"

namespace quod::rush {

/// Boards are made of letters, so one with a typing error could look like a heading.
[[nodiscard]] bool may_be_board(std::string_view line);

inline constexpr OptionSpec car_option{.name = "--car",
                                       .kind = OptionSpec::Kind::text,
                                       .help = "rush: the car that must leave",
                                       .in_tests = "A"};
/// In the order of Exit.
inline constexpr std::array<std::string_view, 4> exit_words{"up", "right", "down", "left"};
inline constexpr OptionSpec exit_option{.name = "--exit",
                                        .kind = OptionSpec::Kind::text,
                                        .help = "rush: the way in which that car leaves",
                                        .words = exit_words};

struct Format {
  using Instance = rush::Instance;

  static constexpr Framing framing{.kind = Framing::Kind::open, .may_be_data = may_be_board};
  static constexpr std::array options{count_option, car_option,  exit_option, width_option,
                                      empty_option, hole_option, guess_option};

  static Instance read_with(const Options& given, Scanner& in);
  static Advice advise(const Options& given, Scanner& in, const Budget& budget);
  static void check_guarantees(const Instance& puzzle);
  static void write(const Instance& puzzle, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);
  static Solution blank_solution(const Instance& puzzle);
  /// Passes any legal solution that is as short as the right one.
  static Mismatch judge(const Instance& puzzle, Scanner& output, Scanner& right);
};

Scene draw_unsolved(const Instance& puzzle);

}  // namespace quod::rush
