#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <utility>

#include "core/solving/cells.hpp"
#include "generated/sliding_tool.hpp"
#include "problems/sliding/rules.hpp"

namespace quod::sliding {
namespace {

/// Replaces the king and the open squares by pawns, and says where they were.
Position lift_pieces(Instance& puzzle) {
  const Position position = require_valid(puzzle);
  for_each_cell(puzzle.board, [&](Cell cell) {
    if (puzzle.board[cell] != Square::obstacle) {
      puzzle.board[cell] = Square::pawn;
    }
  });
  return position;
}

std::optional<Cell> nearest_pawn(const Grid<Square>& board, Cell wanted) {
  const auto distance = [&](Cell cell) {
    return std::abs(cell.row - wanted.row) + std::abs(cell.column - wanted.column);
  };
  std::optional<Cell> nearest;
  for_each_cell(board, [&](Cell cell) {
    if (board[cell] == Square::pawn && (!nearest || distance(cell) < distance(*nearest))) {
      nearest = cell;
    }
  });
  return nearest;
}

/// Sets the pieces down as near to the position as the board allows.
void set_pieces(Instance& puzzle, const Position& position) {
  Grid<Square>& board = puzzle.board;
  const Cell king{std::min(position.king.row, board.rows() - 2),
                  std::min(position.king.column, board.columns() - 2)};
  for_each_cell(board, [&](Cell cell) {
    if (covers(king, cell)) {
      board[cell] = Square::king;
    }
  });
  for (const Cell wanted : position.open) {
    if (const std::optional<Cell> cell = nearest_pawn(board, wanted)) {
      board[*cell] = Square::open;
    }
  }
}

/// Removes a run of rows or of columns. The pieces on them move aside.
void cut_out(Instance& puzzle, int Cell::* axis, int first, int length) {
  Position position = lift_pieces(puzzle);
  for (Cell* piece : {&position.king, &position.open.front(), &position.open.back()}) {
    piece->*axis -= std::clamp(piece->*axis - first, 0, length);
  }
  Cell size{puzzle.board.rows(), puzzle.board.columns()};
  size.*axis -= length;
  Grid<Square> rest{size.row, size.column};
  for_each_cell(rest, [&](Cell cell) {
    Cell source = cell;
    if (cell.*axis >= first) {
      source.*axis += length;
    }
    rest[cell] = puzzle.board[source];
  });
  puzzle.board = std::move(rest);
  set_pieces(puzzle, position);
}

void drop_lines(Reducer<Instance>& reducer, int Cell::* axis) {
  reducer.edit_runs(
      [&](const Instance& puzzle) {
        return Cell{puzzle.board.rows(), puzzle.board.columns()}.*axis;
      },
      [&](Instance& puzzle, std::size_t first, std::size_t length) {
        cut_out(puzzle, axis, static_cast<int>(first), static_cast<int>(length));
      });
}

/// Moves the piece that piece(Position&) refers to toward the corner.
template <typename Piece>
void move_to_corner(Reducer<Instance>& reducer, const Piece& piece) {
  for (int Cell::* axis : {&Cell::row, &Cell::column}) {
    Position start = require_valid(reducer.best());
    reducer.approach(piece(start).*axis, 0, [&](Instance& puzzle, auto line) {
      Position position = start;
      piece(position).*axis = static_cast<int>(line);
      lift_pieces(puzzle);
      set_pieces(puzzle, position);
    });
  }
}

void clear_obstacles(Instance& puzzle, std::size_t first, std::size_t length) {
  std::size_t met = 0;
  for_each_cell(puzzle.board, [&](Cell cell) {
    const bool is_obstacle = puzzle.board[cell] == Square::obstacle;
    if (is_obstacle) {
      ++met;
    }
    if (is_obstacle && met > first && met <= first + length) {
      puzzle.board[cell] = Square::pawn;
    }
  });
}

/// The answer stays the same, and fewer rows mean fewer line breaks.
void lay_flat(Instance& puzzle) {
  puzzle.board = transposed(puzzle.board);
}

}  // namespace

void shrink(Reducer<Instance>& reducer) {
  drop_lines(reducer, &Cell::row);
  drop_lines(reducer, &Cell::column);
  if (reducer.best().board.rows() > reducer.best().board.columns()) {
    reducer.attempt(lay_flat);
  }
  move_to_corner(reducer, [](Position& position) -> Cell& { return position.king; });
  reducer.edit_runs(
      [](const Instance& puzzle) {
        return std::ranges::count(puzzle.board.values(), Square::obstacle);
      },
      clear_obstacles);
  move_to_corner(reducer, [](Position& position) -> Cell& { return position.open.front(); });
  move_to_corner(reducer, [](Position& position) -> Cell& { return position.open.back(); });
}

}  // namespace quod::sliding
