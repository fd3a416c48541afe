#include "problems/capture/tool/options.hpp"

#include "problems/capture/tool/go.hpp"
#include "problems/capture/tool/sgf.hpp"

namespace quod::capture {

Position read_position(const Options& given, Scanner& in, Instance (*read_board)(Scanner&)) {
  const auto colour = static_cast<Colour>(given.word(as_option));
  const auto stones = static_cast<int>(given.integer(stones_option).value_or(contest_stones));
  Position position;
  if (in.is_verbatim()) {
    position = {{.board = read_sgf(in, given.integer(move_option))}, colour};
  } else if (const auto start = in.next_place(); given.has(move_option)) {
    in.fail_at(start, "--move needs a game in SGF, and this input is not one");
  } else {
    position = {read_board(in)};
    if (stones == contest_stones) {
      try {
        require_two_empty_points(position.board);
      } catch (const InvalidInstance& fault) {
        in.fail_at(start, fault.what());
      }
    }
  }
  if (colour == Colour::white) {
    swap_colours(position.board);
  }
  position.stones = stones;
  return position;
}

}  // namespace quod::capture
