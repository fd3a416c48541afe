// The formats with the solver's options and SGF, which a bundle leaves out.
#pragma once

#include <array>
#include <string_view>

#include "core/contract/options.hpp"
#include "problems/capture/rules.hpp"
#include "problems/capture/tool/format.hpp"
#include "problems/capture/tool/position.hpp"
#include "problems/capture/tool/sgf.hpp"

namespace quod::capture {

/// In the order of Colour.
inline constexpr std::array<std::string_view, 2> colour_words{"black", "white"};

inline constexpr OptionSpec stones_option{.name = "--stones",
                                          .kind = OptionSpec::Kind::integer,
                                          .help = "capture: play at most this many stones, not 2",
                                          .range = stones_field.accepted};
inline constexpr OptionSpec as_option{
    .name = "--as",
    .kind = OptionSpec::Kind::text,
    .help = "capture: who plays, if not as an SGF file says; on a board, 1 is black",
    .words = colour_words};
inline constexpr OptionSpec move_option{.name = "--move",
                                        .kind = OptionSpec::Kind::integer,
                                        .help = "capture: stop an SGF game after this many moves",
                                        .range = {0, 1'000'000'000}};
/// In the order of SgfStop.
inline constexpr std::array<std::string_view, 3> stop_words{"auto", "setup", "end"};
inline constexpr OptionSpec position_option{
    .name = "--position",
    .kind = OptionSpec::Kind::word,
    .help = "capture: of an SGF file; auto is a problem's set-up, or a game's end",
    .words = stop_words,
    .in_certificates = "end"};

/// The position that `--move` or `--position` asks for, in the file's own colours.
SgfPosition read_sgf_with(const Options& given, Scanner& in);
Position read_board(const Options& given, Scanner& in, Instance (*read)(Scanner&));
Position read_game(const Options& given, Scanner& in);

template <typename JudgeFormat>
struct WithOptions : JudgeFormat {
  using Instance = Position;

  static constexpr std::array options{stones_option, as_option, move_option, position_option};

  static Position read_with(const Options& given, Scanner& in) {
    return read_board(given, in, JudgeFormat::read);
  }
  static bool is_other_format(std::string_view start) { return looks_like_sgf(start); }
  static Position read_other_format(const Options& given, Scanner& in) {
    return read_game(given, in);
  }
};

}  // namespace quod::capture
