// Every shape has a path at every size.
#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "generated/snake_tool.hpp"
#include "problems/snake/rules.hpp"
#include "problems/snake/steps.hpp"
#include "problems/snake/tool/terrain.hpp"

namespace quod::snake {
namespace {

using Board = Grid<Square>;

Board blank_board(Request& request) {
  const auto sides = request.by_size<Range>({1, 4}, {3, 4}, {4, 4});
  const int height = request.choose_main<int>(height_field, sides);
  const int width = request.choose_main<int>(width_field, sides);
  return {height, width, Square::hole};
}

Cell any_cell(const Board& board, Random& random) {
  const int row = random.near_ends(0, board.rows() - 1);
  return {row, random.near_ends(0, board.columns() - 1)};
}

bool is_vacant(const Board& board, Cell cell) {
  return board.contains(cell) && board[cell] == Square::hole;
}

/// Lays a random path of at most `length` cells, which ends early if it traps itself.
std::vector<Cell> lay_walk(Board& board, std::size_t length, Random& random) {
  std::vector<Cell> path{any_cell(board, random)};
  board[path.back()] = Square::body;
  while (path.size() < length) {
    std::array<Cell, 4> sides = neighbours(path.back());
    random.shuffle(sides);
    const auto next =
        std::ranges::find_if(sides, [&](Cell cell) { return is_vacant(board, cell); });
    if (next == sides.end()) {
      break;
    }
    board[*next] = Square::body;
    path.push_back(*next);
  }
  return path;
}

/// Pushes random steps of a walk sideways over two vacant cells, until none can move. Once the
/// path is long, some steps are left as they are, which leaves a tenth of the board as holes.
Instance planted(Request& request) {
  constexpr int pushes_before_thinning = 100;
  constexpr int percent_left = 25;
  Board board = blank_board(request);
  Random& random = request.random;
  const std::vector<Cell> walk = lay_walk(board, random.between(2, 9), random);
  std::vector<Step> movable = steps_of(walk, false);
  for (int tries = 0; !movable.empty(); ++tries) {
    std::swap(movable[random.below(movable.size())], movable.back());
    const auto [from, to] = movable.back();
    movable.pop_back();
    if (tries > pushes_before_thinning && random.percent(percent_left)) {
      continue;
    }
    const int first_sign = random.pick({-1, 1});
    for (const int sign : {first_sign, -first_sign}) {
      const int down = sign * (to.column - from.column);
      const int right = sign * (to.row - from.row);
      const Cell out{from.row + down, from.column + right};
      const Cell back{to.row + down, to.column + right};
      if (is_vacant(board, out) && is_vacant(board, back)) {
        board[out] = board[back] = Square::body;
        movable.insert(movable.end(), {{from, out}, {out, back}, {back, to}});
        break;
      }
    }
  }
  return {.board = std::move(board)};
}

Instance walk(Request& request) {
  Board board = blank_board(request);
  lay_walk(board, request.random.between<std::size_t>(1, board.values().size()), request.random);
  return {.board = std::move(board)};
}

Instance shortest(Request& request) {
  Board board = blank_board(request);
  lay_walk(board, request.random.pick({1, 1, 2}), request.random);
  return {.board = std::move(board)};
}

/// The cells that `covers(cell, last)` chooses, mirrored and turned at random. `last` is the
/// corner opposite to (0, 0).
template <typename Covers>
Instance pattern(Request& request, const Covers& covers) {
  Board board = blank_board(request);
  const bool upside_down = request.random.one_in(2);
  const bool mirrored = request.random.one_in(2);
  const bool transposed = request.random.one_in(2);
  const Cell last{board.rows() - 1, board.columns() - 1};
  const auto turned = [&](Cell cell) { return transposed ? Cell{cell.column, cell.row} : cell; };
  for_each_cell(board, [&](Cell cell) {
    const Cell image{upside_down ? last.row - cell.row : cell.row,
                     mirrored ? last.column - cell.column : cell.column};
    board[cell] = covers(turned(image), turned(last)) ? Square::body : Square::hole;
  });
  return {.board = std::move(board)};
}

Instance full(Request& request) {
  return pattern(request, [](Cell, Cell) { return true; });
}

Instance ring(Request& request) {
  return pattern(request, [](Cell cell, Cell last) {
    return cell.row == 0 || cell.column == 0 || cell.row == last.row || cell.column == last.column;
  });
}

Instance corridor(Request& request) {
  return pattern(request, [](Cell cell, Cell last) {
    return cell.row % 2 == 0 || cell.column == (cell.row % 4 == 1 ? last.column : 0);
  });
}

Instance room_with_tail(Request& request) {
  const int tail = request.random.between(1, 2);
  return pattern(request, [&](Cell cell, Cell) { return cell.row >= tail || cell.column == 0; });
}

/// Any board of the contest that has a path; a larger board holds it in a corner.
Instance any_solvable(Request& request) {
  Board board = blank_board(request);
  const auto side = static_cast<int>(height_field.contest.most);
  Instance part{.board = {std::min(board.rows(), side), std::min(board.columns(), side)}};
  do {
    for_each_cell(part.board, [&](Cell cell) {
      board[cell] = part.board[cell] = request.random.percent(65) ? Square::body : Square::hole;
    });
  } while (body_length(part.board) == 0 || solve(part).path.empty());
  return {.board = std::move(board)};
}

bool has_dead_end(const Board& board) {
  bool found = false;
  for_each_cell(board, [&](Cell cell) {
    const auto exits =
        std::ranges::count_if(neighbours(cell), [&](Cell next) { return is_body(board, next); });
    found = found || (board[cell] == Square::body && exits < 2);
  });
  return found;
}

/// Prefers an odd number of cells, where only those of one colour can be an end.
Instance no_dead_end(Request& request) {
  // Narrow boards always have a dead end, and a large board is costly to draw again.
  const int draws = request.number || !request.settings.empty() ? 1 : 200;
  Instance snake = any_solvable(request);
  for (int drawn = 1; drawn < draws; ++drawn) {
    if (!has_dead_end(snake.board) && (body_length(snake.board) % 2 == 1 || drawn > draws / 2)) {
      break;
    }
    snake = any_solvable(request);
  }
  return snake;
}

/// What a path through the pattern misses becomes holes too.
template <void (*Mark)(Board&, Random&)>
Instance planted_in(Request& request) {
  Board terrain = blank_board(request);
  Mark(terrain, request.random);
  const Cell start = any_cell(terrain, request.random);
  return {.board = plant_path(std::move(terrain), start, request.random)};
}

constexpr std::array<Shape<Instance>, 14> shapes{{
    {"planted", "a random path that covers most of the board", planted},
    {"any", "any of the contest's boards, including those where greedy steps fail", any_solvable},
    {"rounded", "no dead end to start from, yet only some cells can be an end", no_dead_end},
    {"walk", "a random walk, whose ends may lie anywhere", walk},
    {"shortest", "one cell or two", shortest},
    {"full", "no holes: the most paths", full},
    {"ring", "a closed loop, with no dead end to start from", ring},
    {"corridor", "one winding lane, with a single path", corridor},
    {"tail", "a room with one dead end, where the path must start or stop", room_with_tail},
    {"random", "scattered holes", planted_in<mark_scatter>},
    {"rooms", "on a large board, rooms with narrow doors", planted_in<mark_rooms>},
    {"maze", "on a large board, corridors two or three wide, with loops", planted_in<mark_maze>},
    {"blob", "an island with smooth shores and lakes", planted_in<mark_blob>},
    {"mesh", "holes a knight's move apart, which leave few whole squares", planted_in<mark_mesh>},
}};

constexpr std::array settable{height_field, width_field};

}  // namespace

Generator<Instance> generator() {
  return {.shapes = shapes,
          .main_dimension = {"", "the board's side", height_field.contest, height_field.accepted},
          .settable = settable};
}

}  // namespace quod::snake
