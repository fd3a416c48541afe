// Tells whether a file is SGF, and takes its first game.
#include <algorithm>
#include <utility>

#include "core/input/fold_lookalikes.hpp"
#include "problems/capture/tool/sgf.hpp"
#include "problems/capture/tool/sgf_syntax.hpp"

namespace quod::capture {

bool looks_like_sgf(std::string_view start) {
  // A mail's header may hide the game's start, and no board has so many letters before it.
  constexpr std::ptrdiff_t letters_of_prose = 800;
  if (has_game_tree(start)) {
    return true;
  }
  if (std::ranges::count_if(start, is_letter) <= letters_of_prose) {
    return false;
  }
  const std::string plain = fold_lookalikes(start);
  return !is_digit(*std::ranges::find_if_not(plain, is_blank));
}

SgfLine read_main_line(Scanner& in) {
  SgfReading reading = parse_sgf(in.rest());
  if (reading.fault) {
    in.fail_at(in.place(reading.fault->offset), reading.fault->cause);
  }
  if (reading.games > 1) {
    in.warn_at(in.place(reading.second_game_offset),
               concat("the file has ", reading.games, " games, and only the first is solved"));
  }
  return std::move(reading.line);
}

}  // namespace quod::capture
