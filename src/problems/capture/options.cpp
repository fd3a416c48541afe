#include "problems/capture/options.hpp"

#include "problems/capture/go.hpp"
#include "problems/capture/sgf.hpp"

namespace quod::capture {

Instance read_position(const Options& given, Scanner& in, Instance (*read_board)(Scanner&)) {
  const auto colour = static_cast<Colour>(given.word(as_option));
  Instance position;
  if (in.is_verbatim()) {
    position = {.board = read_sgf(in, given.integer(move_option)), .colour = colour};
  } else if (given.has(move_option)) {
    in.fail_at(in.next_place(), "--move needs a game in SGF, and this input is not one");
  } else {
    position = read_board(in);
  }
  if (colour == Colour::white) {
    swap_colours(position.board);
  }
  position.stones = static_cast<int>(given.integer(stones_option).value_or(contest_stones));
  return position;
}

}  // namespace quod::capture
