#include "problems/capture/tool/options.hpp"

#include <utility>

#include "problems/capture/tool/go.hpp"
#include "problems/capture/tool/sgf.hpp"

namespace quod::capture {

namespace {

Colour colour_in(const Options& given) {
  return static_cast<Colour>(given.word(as_option));
}

Position with_options(Instance instance, const Options& given) {
  Position position{std::move(instance)};
  if (colour_in(given) == Colour::white) {
    swap_colours(position.board);
  }
  position.stones = static_cast<int>(given.integer(stones_option).value_or(contest_stones));
  return position;
}

}  // namespace

Position read_board(const Options& given, Scanner& in, Instance (*read)(Scanner&)) {
  const Place start = in.next_place();
  if (given.has(move_option)) {
    in.fail_at(start, "--move needs a game in SGF, and this input is not one");
  }
  Position position = with_options(read(in), given);
  try {
    if (position.stones == contest_stones) {
      require_two_empty_points(position.board);
    }
  } catch (const InvalidInstance& fault) {
    in.fail_at(start, fault.what());
  }
  return position;
}

Position read_game(const Options& given, Scanner& in) {
  Position position =
      with_options({.board = read_sgf(in, given.integer(move_option),
                                      colour_in(given) == Colour::white ? 'W' : 'B')},
                   given);
  position.colour = colour_in(given);
  return position;
}

}  // namespace quod::capture
