#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "core/input/faults.hpp"
#include "core/solving/cells.hpp"
#include "core/solving/preconditions.hpp"
#include "problems/capture/rules.hpp"
#include "problems/capture/tool/position.hpp"
#include "problems/capture/weak_groups.hpp"

namespace quod::capture {
namespace {

using Board = Grid<Point>;

Cell any_cell(const Board& board, Random& random) {
  const int row = random.below(board.rows());
  return {row, random.below(board.columns())};
}

void scatter(Board& board, Random& random, int empty_percent, int opposing_percent) {
  for_each_cell(board, [&](Cell cell) {
    const Point stone = random.percent(opposing_percent) ? Point::opposing : Point::own;
    board[cell] = random.percent(empty_percent) ? Point::empty : stone;
  });
}

void paint_random(Board& board, Random& random) {
  scatter(board, random, 30, 55);
}

void paint_crowded(Board& board, Random& random) {
  const int empty_percent = random.pick({0, 5, 12});
  scatter(board, random, empty_percent, random.between(40, 75));
}

void paint_open(Board& board, Random& random) {
  const int empty_percent = random.pick({70, 90, 100});
  scatter(board, random, empty_percent, random.pick({0, 50, 100}));
}

void paint_chequered(Board& board, Random& random) {
  const int empty_percent = random.pick({10, 25, 50});
  // Without gaps among the opposing stones, every own stone would have no liberty and be removed.
  const int opposing_percent = random.pick({45, 65, 85});
  const int colour = random.below(2);
  for_each_cell(board, [&](Cell cell) {
    if ((cell.row + cell.column) % 2 == colour) {
      board[cell] = random.percent(opposing_percent) ? Point::opposing : Point::own;
    } else if (random.percent(empty_percent)) {
      board[cell] = Point::empty;
    }
  });
}

/// Walled rooms of 3 by 3 points, where several groups share the two ends of a diagonal.
void paint_shared_pairs(Board& board, Random& random) {
  const bool mirrored = random.one_in(2);
  for_each_cell(board, [&](Cell cell) {
    const int row = cell.row % 4;
    const int column = (mirrored ? board.columns() - 1 - cell.column : cell.column) % 4;
    if (row == column && row < 2) {
      board[cell] = Point::empty;
    } else if (row < 3 && column < 3 && (row + column == 1 || random.one_in(2))) {
      board[cell] = Point::opposing;
    }
  });
}

void open_eyes(Board& board, Random& random) {
  for (int eyes = random.between(2, 3); eyes > 0; --eyes) {
    board[any_cell(board, random)] = Point::empty;
  }
}

void paint_giant(Board& board, Random& random) {
  scatter(board, random, 0, 100);
  open_eyes(board, random);
}

/// One winding opposing group, between own walls that are joined along the frame or stand alone.
void paint_winding(Board& board, Random& random) {
  const bool upright = random.one_in(2);
  for_each_cell(board, [&](Cell cell) {
    const int lane = upright ? cell.column : cell.row;
    const int along = upright ? cell.row : cell.column;
    const int length = upright ? board.rows() : board.columns();
    if (lane % 2 == 0 || along == (lane % 4 == 1 ? length - 1 : 0)) {
      board[cell] = Point::opposing;
    }
  });
  open_eyes(board, random);
}

/// Opposing rows between own ones, each with a liberty or two at its far ends.
void paint_stripes(Board& board, Random& random) {
  for (int row = random.below(2); row < board.rows(); row += 2) {
    const int length = random.near_ends(1, board.columns());
    for (int column = 0; column < length; ++column) {
      board[{row, column}] = Point::opposing;
    }
    board[{row, length - 1}] = Point::empty;
    if (random.one_in(2)) {
      board[{row, 0}] = Point::empty;
    }
  }
}

/// Taking one stone from a group without a liberty gives a liberty to every piece that is left.
void meet_guarantees(Board& board, Random& random) {
  for (const Cell stone : scan_groups(board, {}).without_liberty) {
    board[stone] = Point::empty;
  }
  while (std::ranges::count(board.values(), Point::empty) < 2) {
    board[any_cell(board, random)] = Point::empty;
  }
}

/// `Paint` starts from a board full of own stones.
template <Edition Limits, void (*Paint)(Board&, Random&)>
Position painted_within(Request& request, Range heights, Range widths) {
  const int rows = request.choose_main<int>(rows_field(Limits), heights);
  const int columns = request.choose_main<int>(columns_field(Limits), widths);
  if (rows == 1 && columns == 1) {
    throw UsageError{"a board of one point has no room for two stones"};
  }
  Board board{rows, columns, Point::own};
  Paint(board, request.random);
  meet_guarantees(board, request.random);
  return {{.board = std::move(board)}};
}

template <Edition Limits, void (*Paint)(Board&, Random&)>
Position painted(Request& request) {
  const std::int64_t longest = contest_sides(Limits).most;
  const auto sides = request.by_size<Range>({3, 5}, {4, 12}, {longest - 1, longest});
  return painted_within<Limits, Paint>(request, sides, sides);
}

/// Opposing stones in the last rows and columns alone, so that the answer depends on them.
void paint_far_corner(Board& board, Random& random) {
  const int reach = random.between(2, 5);
  for_each_cell(board, [&](Cell cell) {
    const bool is_near = cell.row + reach >= board.rows() && cell.column + reach >= board.columns();
    board[cell] = is_near
                      ? random.pick({Point::empty, Point::own, Point::opposing, Point::opposing})
                      : Point::empty;
  });
}

/// A small board is wide, so that an index fault shows before a slow method meets a full board.
template <Edition Limits>
Position far_corner(Request& request) {
  if (request.size != Size::small) {
    return painted<Limits, paint_far_corner>(request);
  }
  const std::int64_t widest = std::min<std::int64_t>(contest_sides(Limits).most, 200);
  return painted_within<Limits, paint_far_corner>(request, {3, 6}, {widest * 2 / 3, widest});
}

void paint_strip(Board& board, Random& random) {
  random.pick({paint_far_corner, paint_random, paint_crowded})(board, random);
}

template <Edition Limits>
Position strip(Request& request) {
  const std::int64_t longest = contest_sides(Limits).most;
  const Range across{3, 4};
  const auto along = request.by_size<Range>({5, 7}, {11, std::min<std::int64_t>(longest, 150)},
                                            {longest, longest});
  return request.random.one_in(2) ? painted_within<Limits, paint_strip>(request, across, along)
                                  : painted_within<Limits, paint_strip>(request, along, across);
}

template <Edition Limits>
constexpr std::array<Shape<Position>, 10> shapes{{
    {"random", "the three kinds of point mixed evenly: many small groups",
     painted<Limits, paint_random>},
    {"crowded", "few liberties, each shared by several groups or touching one twice",
     painted<Limits, paint_crowded>},
    {"open", "the most pairs of empty points; often nothing to capture",
     painted<Limits, paint_open>},
    {"chequered", "the most groups, up to four at one liberty", painted<Limits, paint_chequered>},
    {"pairs", "groups with the same two liberties, beside groups with one of them",
     painted<Limits, paint_shared_pairs>},
    {"giant", "one group that fills the board, with two or three eyes",
     painted<Limits, paint_giant>},
    {"winding", "one long thin group: deep recursion, and floods that stop early",
     painted<Limits, paint_winding>},
    {"stripes", "two separate captures against one joint capture, with ties",
     painted<Limits, paint_stripes>},
    {"corner", "every capture lies in the last rows and columns", far_corner<Limits>},
    {"strip", "one side shortest and the other long: rows mistaken for columns", strip<Limits>},
}};

template <Edition Limits>
constexpr std::array settable{rows_field(Limits), columns_field(Limits)};

template <Edition Limits>
Generator<Position> generator_for() {
  return {.shapes = shapes<Limits>,
          .main_dimension = {"", "the board's side", contest_sides(Limits), accepted_sides},
          .settable = settable<Limits>};
}

}  // namespace

Generator<Position> generator(Edition edition) {
  return edition == Edition::easy ? generator_for<Edition::easy>() : generator_for<Edition::hard>();
}

}  // namespace quod::capture
