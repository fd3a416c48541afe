#pragma once

#include <array>
#include <string>

#include "core/contract/entry.hpp"
#include "core/contract/grid_reader.hpp"
#include "core/contract/questions.hpp"
#include "puzzles/blocks/rules.hpp"
#include "quod/blocks.hpp"

namespace quod::blocks {

inline constexpr OptionSpec metric_option{
    .name = "--metric",
    .kind = OptionSpec::Kind::word,
    .help = "blocks: what costs one: any route of a piece, a straight line, or one cell",
    .words = metric_words};

inline constexpr std::array<std::string_view, 3> tile_orders{"gap-last", "gap-first", "spiral"};
inline constexpr OptionSpec goal_option{
    .name = "--goal",
    .kind = OptionSpec::Kind::text,
    .help = "blocks: the order of numbered tiles, if the file gives no goal",
    .words = tile_orders};

struct Format {
  using Instance = blocks::Instance;

  // Nearly any line can be a row of pieces, so nothing may be skipped as a heading.
  static constexpr Framing framing{.kind = Framing::Kind::whole};
  static constexpr std::array options{metric_option, count_option, goal_option, width_option,
                                      empty_option,  hole_option,  guess_option};

  static Instance read_with(const Options& given, Scanner& in);
  static Advice advise(const Options& given, Scanner& in, const Budget& budget);
  static void write(const Instance& puzzle, std::string& out);
  static void write_answer(const Solution& solution, std::string& out);
  static Solution blank_solution(const Instance& puzzle);
  /// Passes any shortest solution, by replaying it.
  static Mismatch judge(const Instance& puzzle, Scanner& output, Scanner& right);
};

Scene draw_unsolved(const Instance& puzzle);

/// The sentence that says what the metric counts.
std::string metric_in_words(Metric metric);

}  // namespace quod::blocks
