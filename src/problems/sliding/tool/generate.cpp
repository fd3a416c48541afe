#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "core/input/faults.hpp"
#include "core/solving/cells.hpp"
#include "core/solving/preconditions.hpp"
#include "generated/sliding_tool.hpp"
#include "problems/sliding/rules.hpp"

namespace quod::sliding {
namespace {

using Board = Grid<Square>;

Board board_within(Request& request, Range heights, Range widths, Square fill) {
  const int height = request.choose_main<int>(height_field, heights);
  const int width = request.choose_main<int>(width_field, widths);
  if (height * width < 6) {
    throw UsageError{"a 2x2 board has no room for the open squares"};
  }
  return {height, width, fill};
}

Board blank_board(Request& request, Square fill) {
  const auto sides = request.by_size<Range>({3, 6}, {7, 16}, {49, 50});
  return board_within(request, sides, sides, fill);
}

/// Fills as much of the rectangle as is on the board.
void paint(Board& board, Cell corner, int height, int width, Square square = Square::pawn) {
  for (int row = corner.row; row < corner.row + height; ++row) {
    for (int column = corner.column; column < corner.column + width; ++column) {
      if (board.contains({row, column})) {
        board[{row, column}] = square;
      }
    }
  }
}

Cell any_cell(int rows, int columns, Random& random) {
  const int row = random.below(rows);
  return {row, random.below(columns)};
}

void sprinkle(Board& board, Square square, int percent, Random& random) {
  for_each_cell(board, [&](Cell cell) {
    if (random.percent(percent)) {
      board[cell] = square;
    }
  });
}

/// Sets the king down, and opens two pawns' squares; obstacles' if there are too few pawns.
Instance with_pieces(Board board, Cell king, Random& random) {
  paint(board, king, 2, 2, Square::king);
  for (int opened = 0; opened < 2; ++opened) {
    const bool has_pawn = std::ranges::find(board.values(), Square::pawn) != board.values().end();
    Cell cell = king;
    while (board[cell] != (has_pawn ? Square::pawn : Square::obstacle)) {
      cell = any_cell(board.rows(), board.columns(), random);
    }
    board[cell] = Square::open;
  }
  return {.board = std::move(board)};
}

Instance with_far_king(Board board, Random& random) {
  const Cell king{board.rows() - 2, board.columns() - 2};
  return with_pieces(std::move(board), king, random);
}

Instance scattered(Request& request) {
  Board board = blank_board(request, Square::pawn);
  sprinkle(board, Square::obstacle, request.number ? 10 : request.random.between(3, 14),
           request.random);
  const int clearing = request.by_size(2, 3, 6);
  paint(board, {0, 0}, clearing, clearing);
  paint(board, {board.rows() - clearing, board.columns() - clearing}, clearing, clearing);
  return with_far_king(std::move(board), request.random);
}

Instance open_ground(Request& request) {
  Board board = blank_board(request, Square::pawn);
  const int row = request.random.near_ends(0, board.rows() - 2);
  const int column = request.random.near_ends(0, board.columns() - 2);
  return with_pieces(std::move(board), {row, column}, request.random);
}

Instance strewn(Request& request) {
  Board board = blank_board(request, Square::pawn);
  Random& random = request.random;
  sprinkle(board, Square::obstacle, random.between(5, 18), random);
  paint(board, {0, 0}, 2, 2);
  const int row = random.near_ends(0, board.rows() - 2);
  const int column = random.near_ends(0, board.columns() - 2);
  return with_pieces(std::move(board), {row, column}, random);
}

Instance strip(Request& request) {
  Random& random = request.random;
  const Range across{3, 5};
  const auto along = request.by_size<Range>({5, 8}, {9, 50}, {50, 50});
  Board board = random.one_in(2) ? board_within(request, across, along, Square::pawn)
                                 : board_within(request, along, across, Square::pawn);
  sprinkle(board, Square::obstacle, random.pick({0, 1, 4}), random);
  return with_far_king(std::move(board), random);
}

/// A lane of width two that sweeps the board, and a path down the left edge too narrow for a king.
Board swept_board(Request& request) {
  Board board = blank_board(request, Square::obstacle);
  const int bands = std::max(1, (board.rows() + 1) / 6 * 2);
  for (int band = 0; band < bands; ++band) {
    paint(board, {3 * band, 2}, 2, board.columns());
    if (band > 0) {
      paint(board, {(3 * band) - 1, band % 2 == 1 ? board.columns() - 2 : 2}, 1, 2);
    }
  }
  paint(board, {0, 0}, 2, 2);
  paint(board, {0, 0}, (3 * bands) - 1, 1);
  paint(board, {(3 * bands) - 2, 0}, 1, 2);
  return board;
}

Instance with_king_at_lane_end(Board board, Random& random) {
  const Cell king{std::max(0, ((board.rows() + 1) / 6 * 6) - 3), std::min(2, board.columns() - 2)};
  return with_pieces(std::move(board), king, random);
}

Instance looped_lane(Request& request) {
  return with_king_at_lane_end(swept_board(request), request.random);
}

Instance broken_lane(Request& request) {
  Board board = swept_board(request);
  Random& random = request.random;
  for (int niches = random.below(board.rows()); niches > 0; --niches) {
    board[any_cell(board.rows(), board.columns(), random)] = Square::pawn;
  }
  if (random.one_in(2)) {
    paint(board, {2, 0}, 1, 1, Square::obstacle);
  }
  return with_king_at_lane_end(std::move(board), random);
}

/// The upper or left one of two neighbouring rooms, and where the other lies.
struct Door {
  Cell room;
  bool downward = false;
};

/// Doors that join all the rooms without a loop.
std::vector<Door> spanning_doors(int rows, int columns, Random& random) {
  std::vector<Door> doors;
  Grid<char> seen{rows, columns};
  seen[{0, 0}] = 1;
  std::vector<Cell> trail{{0, 0}};
  while (!trail.empty()) {
    const Cell room = trail.back();
    std::array<Cell, 4> around = neighbours(room);
    random.shuffle(around);
    const auto next = std::ranges::find_if(
        around, [&](Cell cell) { return seen.contains(cell) && seen[cell] == 0; });
    if (next == around.end()) {
      trail.pop_back();
    } else {
      seen[*next] = 1;
      doors.push_back({.room = std::min(room, *next), .downward = next->row != room.row});
      trail.push_back(*next);
    }
  }
  return doors;
}

/// Paints across the wall of a room: `depth` squares from `inward`, and `breadth` from `sideways`.
struct Cut {
  int inward = 0;
  int depth = 1;
  int sideways = 0;
  int breadth = 2;
  Square square = Square::pawn;
};

void apply(Board& board, Door door, int pitch, Cut cut) {
  const Cell origin{door.room.row * pitch, door.room.column * pitch};
  if (door.downward) {
    paint(board, {origin.row + cut.inward, origin.column + cut.sideways}, cut.depth, cut.breadth,
          cut.square);
  } else {
    paint(board, {origin.row + cut.sideways, origin.column + cut.inward}, cut.breadth, cut.depth,
          cut.square);
  }
}

/// Square rooms behind thin walls, joined into a tree by calls of join(board, door).
template <typename Join>
Instance floor_plan(Request& request, int room_side, int leak_percent, const Join& join) {
  Board board = blank_board(request, Square::obstacle);
  const int pitch = room_side + 1;
  const int rows = std::max(1, (board.rows() + 1) / pitch);
  const int columns = std::max(1, (board.columns() + 1) / pitch);
  for_each_cell(Grid<char>{rows, columns}, [&](Cell room) {
    paint(board, {room.row * pitch, room.column * pitch}, room_side, room_side);
    join(board, room, std::optional<Door>{});
  });
  for (const Door door : spanning_doors(rows, columns, request.random)) {
    join(board, door.room, std::optional{door});
  }
  sprinkle(board, Square::pawn, leak_percent, request.random);
  const Cell king{std::min((rows * pitch) - 1, board.rows()) - 2,
                  std::min((columns * pitch) - 1, board.columns()) - 2};
  return with_pieces(std::move(board), king, request.random);
}

Instance rooms_of_side(Request& request, int side) {
  const int leak_percent = request.random.pick({10, 30, 45, 60});
  return floor_plan(request, side, leak_percent, [&](Board& board, Cell, std::optional<Door> door) {
    if (door) {
      apply(board, *door, side + 1, {.inward = side, .sideways = request.random.below(side - 1)});
    }
  });
}

Instance maze(Request& request) {
  return rooms_of_side(request, 2);
}

Instance rooms(Request& request) {
  return rooms_of_side(request, request.random.between(3, request.by_size(3, 4, 7)));
}

/// Each room is a ring round a pillar, and each door splices two rings into one.
Instance winding_loop(Request& request) {
  return floor_plan(request, 5, 0, [](Board& board, Cell room, std::optional<Door> door) {
    if (door) {
      apply(board, *door, 6, {.inward = 5, .breadth = 5});
      apply(board, *door, 6,
            {.inward = 3, .depth = 5, .sideways = 2, .breadth = 1, .square = Square::obstacle});
    } else {
      paint(board, {(6 * room.row) + 2, (6 * room.column) + 2}, 1, 1, Square::obstacle);
    }
  });
}

Instance pillars(Request& request) {
  Board board = blank_board(request, Square::pawn);
  const int pitch = request.random.between(3, request.by_size(3, 4, 5));
  for (int row = 2; row < board.rows(); row += pitch) {
    for (int column = 2; column < board.columns(); column += pitch) {
      paint(board, {row, column}, pitch - 2, pitch - 2, Square::obstacle);
    }
  }
  return with_far_king(std::move(board), request.random);
}

Instance cramped(Request& request) {
  Board board = blank_board(request, Square::pawn);
  Random& random = request.random;
  sprinkle(board, Square::obstacle, random.pick({10, 20, 35, 100}), random);
  if (!random.one_in(4)) {
    paint(board, {0, 0}, 2, 2);
  }
  const Cell king =
      any_cell(std::min(board.rows() - 1, 3), std::min(board.columns() - 1, 3), random);
  return with_pieces(std::move(board), king, random);
}

constexpr std::array<Shape<Instance>, 11> shapes{{
    {"scattered", "random obstacles, with the king in the far corner", scattered},
    {"looped-lane", "every push costs a lap of the board: the largest answers", looped_lane},
    {"winding-loop", "one closed lane of width two that turns all the time", winding_loop},
    {"broken-lane", "a lane with niches and leaks, and often no way round", broken_lane},
    {"maze", "branching lanes, with gaps that only the open squares can pass", maze},
    {"rooms", "the king plugs each door, and the way round is long or missing", rooms},
    {"pillars", "every walk is a short detour, and routes tie", pillars},
    {"open", "no obstacle: the most states, and the king often on an edge", open_ground},
    {"strewn", "a king anywhere among obstacles, which may first have to retreat", strewn},
    {"strip", "one side shortest and the other long: rows mistaken for columns", strip},
    {"cramped", "a king at or near home, a blocked corner, walled-off open squares", cramped},
}};

constexpr std::array settable{height_field, width_field};

}  // namespace

Generator<Instance> generator() {
  return {.shapes = shapes, .main_dimension = height_field, .settable = settable};
}

}  // namespace quod::sliding
