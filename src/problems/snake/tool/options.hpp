// The format with the solver's options, which a bundle leaves out.
#pragma once

#include <array>

#include "core/contract/options.hpp"
#include "core/contract/questions.hpp"
#include "problems/snake/tool/format.hpp"

namespace quod::snake {

inline constexpr OptionSpec from_option{
    .name = "--from", .kind = OptionSpec::Kind::cell, .help = "snake: start at this cell"};
inline constexpr OptionSpec to_option{
    .name = "--to", .kind = OptionSpec::Kind::cell, .help = "snake: end at this cell"};
inline constexpr OptionSpec cycle_option{
    .name = "--cycle", .help = "snake: end next to the start", .excludes = "--to"};

struct FormatWithOptions : Format {
  static constexpr std::array options{from_option, to_option, cycle_option, count_option,
                                      unique_option};

  static Instance read_with(const Options& given, Scanner& in);
  static Solution blank_solution(const Instance& snake);
};

}  // namespace quod::snake
