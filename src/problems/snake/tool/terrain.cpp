#include "problems/snake/tool/terrain.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/solving/cells.hpp"

namespace quod::snake {
namespace {

/// Rows or columns from `first` up to, but without, `end`.
struct Band {
  int first = 0;
  int end = 0;
};

void mark_block(Grid<Square>& board, Band rows, Band columns) {
  for (int row = rows.first; row < rows.end; ++row) {
    for (int column = columns.first; column < columns.end; ++column) {
      board[{row, column}] = Square::body;
    }
  }
}

/// Bands of random breadth that cover the length, with walls between them.
std::vector<Band> bands_along(int length, int least, int most, int wall, Random& random) {
  std::vector<Band> bands;
  for (int first = 0; first < length; first = bands.back().end + wall) {
    const int end = first + random.between(least, most);
    bands.push_back({first, end + wall + 2 > length ? length : end});
  }
  return bands;
}

/// Rectangles in rows and columns, with walls between them.
struct FloorPlan {
  std::vector<Band> rows;
  std::vector<Band> columns;

  /// A place for each rectangle.
  [[nodiscard]] Grid<Square> places() const {
    return {static_cast<int>(rows.size()), static_cast<int>(columns.size()), Square::hole};
  }

  void mark_room(Grid<Square>& board, Cell room) const {
    mark_block(board, rows[room.row], columns[room.column]);
  }

  /// Opens the wall between two neighbours, for at most that breadth.
  void mark_door(Grid<Square>& board, Cell room, Cell other, int breadth, Random& random) const {
    const auto part_of = [&](Band wall) {
      const int first = random.between(wall.first, std::max(wall.first, wall.end - breadth));
      return Band{first, std::min(wall.end, first + breadth)};
    };
    const auto [near, far] = std::minmax(room, other);
    if (near.row == far.row) {
      mark_block(board, part_of(rows[near.row]),
                 {columns[near.column].end, columns[far.column].first});
    } else {
      mark_block(board, {rows[near.row].end, rows[far.row].first}, part_of(columns[near.column]));
    }
  }
};

FloorPlan plan_of(const Grid<Square>& board, int least, int most, int wall, Random& random) {
  return {.rows = bands_along(board.rows(), least, most, wall, random),
          .columns = bands_along(board.columns(), least, most, wall, random)};
}

}  // namespace

void mark_scatter(Grid<Square>& board, Random& random) {
  for_each_cell(board,
                [&](Cell cell) { board[cell] = random.percent(12) ? Square::hole : Square::body; });
}

void mark_rooms(Grid<Square>& board, Random& random) {
  const FloorPlan plan = plan_of(board, 4, 10, 2, random);
  const Grid<Square> rooms = plan.places();
  for_each_cell(rooms, [&](Cell room) {
    plan.mark_room(board, room);
    for (const Cell other : neighbours(room)) {
      if (rooms.contains(other) && (other < room || random.one_in(2))) {
        plan.mark_door(board, room, other, random.between(1, 2), random);
      }
    }
  });
}

// A depth-first tree of corridors, and some more that close loops.
void mark_maze(Grid<Square>& board, Random& random) {
  constexpr int widest = 3;
  const FloorPlan plan = plan_of(board, 2, widest, 1, random);
  Grid<Square> reached = plan.places();
  for (std::vector<Cell> trail{Cell{}}; !trail.empty();) {
    const Cell room = trail.back();
    reached[room] = Square::body;
    std::array<Cell, 4> sides = neighbours(room);
    random.shuffle(sides);
    const auto next = std::ranges::find_if(
        sides, [&](Cell side) { return reached.contains(side) && reached[side] == Square::hole; });
    if (next != sides.end()) {
      plan.mark_door(board, room, *next, widest, random);
      trail.push_back(*next);
      continue;
    }
    plan.mark_room(board, room);
    if (reached.contains(sides.front()) && random.percent(60)) {
      plan.mark_door(board, room, sides.front(), widest, random);
    }
    trail.pop_back();
  }
}

// The cells above some height, where heights are interpolated between random samples.
void mark_blob(Grid<Square>& board, Random& random) {
  constexpr int least_height = 33;
  const int pitch = std::clamp(std::min(board.rows(), board.columns()) / 5, 3, 24);
  Grid<int> samples{(board.rows() / pitch) + 2, (board.columns() / pitch) + 2};
  for_each_cell(samples, [&](Cell sample) { samples[sample] = random.below(100); });
  const auto blend = [&](int before, int after, int place) {
    return (before * (pitch - (place % pitch))) + (after * (place % pitch));
  };
  for_each_cell(board, [&](Cell cell) {
    const auto along = [&](int row) {
      const int column = cell.column / pitch;
      return blend(samples[{row, column}], samples[{row, column + 1}], cell.column);
    };
    const int height = blend(along(cell.row / pitch), along((cell.row / pitch) + 1), cell.row);
    board[cell] = height >= least_height * pitch * pitch ? Square::body : Square::hole;
  });
}

// A few holes are left out, or the lattice would admit only short paths.
void mark_mesh(Grid<Square>& board, Random& random) {
  const int phase = random.below(5);
  for_each_cell(board, [&](Cell cell) {
    const bool is_hole = ((2 * cell.row) + cell.column) % 5 == phase && random.percent(75);
    board[cell] = is_hole ? Square::hole : Square::body;
  });
}

}  // namespace quod::snake
