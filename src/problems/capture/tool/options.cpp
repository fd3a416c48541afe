#include "problems/capture/tool/options.hpp"

#include <utility>

#include "problems/capture/tool/go.hpp"
#include "problems/capture/tool/sgf.hpp"

namespace quod::capture {

namespace {

Colour colour_in(const Options& given, Colour otherwise) {
  return given.has(as_option) ? static_cast<Colour>(given.word(as_option)) : otherwise;
}

Position with_options(Instance instance, Colour colour, const Options& given) {
  Position position{std::move(instance)};
  if (colour == Colour::white) {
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
  Position position = with_options(read(in), colour_in(given, Colour::black), given);
  try {
    if (position.stones == contest_stones) {
      require_two_empty_points(position.board);
    }
  } catch (const InvalidInstance& fault) {
    in.fail_at(start, fault.what());
  }
  return position;
}

SgfPosition read_sgf_with(const Options& given, Scanner& in) {
  return read_sgf(in, given.integer(move_option),
                  static_cast<SgfStop>(given.word(position_option)));
}

Position read_game(const Options& given, Scanner& in) {
  SgfPosition file = read_sgf_with(given, in);
  const Colour colour = colour_in(given, file.is_white_to_play ? Colour::white : Colour::black);
  Position position = with_options({.board = std::move(file.board)}, colour, given);
  position.colour = colour;
  return position;
}

}  // namespace quod::capture
