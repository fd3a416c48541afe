// Packs a board at random, takes that as the goal, and starts from the position farthest from it.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "core/input/faults.hpp"
#include "core/solving/cells.hpp"
#include "core/solving/preconditions.hpp"
#include "families/sliding_pieces/replay.hpp"
#include "families/sliding_pieces/tool/advice.hpp"
#include "generated/blocks_tool.hpp"
#include "puzzles/blocks/rules.hpp"

namespace quod::blocks {
namespace {

constexpr Field side_field{"", "the side", {2, 8}, {2, 8}};
constexpr Field height_field{"H", "the height", side_field.contest, side_field.accepted};
constexpr Field width_field{"W", "the width", side_field.contest, side_field.accepted};
constexpr Field min_moves_field{"min-moves", "the least number of moves", {0, 1000}, {0, 1000}};
constexpr std::array settable_fields{height_field, width_field, min_moves_field};

/// Enough for the largest board, which has two gaps or more.
constexpr std::string_view piece_names =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/// Which cells of a 2×2 square a piece fills, in reading order.
using Outline = std::string_view;
constexpr Outline single_square = "x...";
constexpr Outline large_square = "xxxx";
constexpr std::array<Outline, 4> corner_outlines{"xxx.", "xx.x", "x.xx", ".xxx"};
constexpr std::array<Outline, 5> bar_outlines{"xx..", "xx..", "x.x.", "x.x.", single_square};

struct Style {
  bool has_corners = false;
  bool has_walls = false;
  std::size_t goals = 1;
};

/// A board that is being filled. The pieces with goals come first, and start on them.
class Packing {
 public:
  Packing(int rows, int columns) : taken_{rows, columns} { puzzle_.walls = taken_; }

  Cell any_free_cell(Random& random) const { return random.pick(cells_holding(taken_, {})); }

  void leave_gap(Cell cell) { taken_[cell] = 1; }
  void add_wall(Cell cell) { taken_[cell] = puzzle_.walls[cell] = 1; }

  /// Puts the outline's first cell there, if it fits.
  bool add_piece(Outline outline, Cell first) {
    const auto indent = static_cast<int>(outline.find('x'));
    block_search::Piece piece;
    for (int index = 0; index < 4; ++index) {
      const Cell cell{first.row + (index / 2), first.column + (index % 2) - indent};
      if (outline[static_cast<std::size_t>(index)] != 'x') {
        continue;
      }
      if (!taken_.contains(cell) || taken_[cell] != 0) {
        return false;
      }
      piece.cells.push_back(cell);
    }
    for (const Cell cell : piece.cells) {
      taken_[cell] = 1;
    }
    puzzle_.pieces.push_back(std::move(piece));
    return true;
  }

  [[nodiscard]] const block_search::Puzzle& puzzle() const { return puzzle_; }

 private:
  Grid<std::uint8_t> taken_;
  block_search::Puzzle puzzle_;
};

block_search::Puzzle solved_layout(int rows, int columns, Style style, Random& random) {
  const int area = rows * columns;
  const auto any_outline = [&] {
    return style.has_corners && random.one_in(2) ? random.pick(corner_outlines)
                                                 : random.pick(bar_outlines);
  };
  Packing packing{rows, columns};
  const int top = random.below(rows - 1);
  const Cell leader{top, random.below(columns - 1)};
  const Outline large = style.has_corners ? random.pick(corner_outlines) : large_square;
  if (area < 12 || !packing.add_piece(large, leader)) {
    packing.add_piece(area < 6 ? single_square : random.pick(bar_outlines), leader);
  }
  for (int walls = style.has_walls ? 1 + (area / 16) : 0; walls > 0; --walls) {
    packing.add_wall(packing.any_free_cell(random));
  }
  const int spare_gaps = (area / 21) + (area > 6 && (style.has_corners || style.has_walls) ? 1 : 0);
  for (int gaps = random.between(2, 2 + spare_gaps); gaps > 0; --gaps) {
    packing.leave_gap(packing.any_free_cell(random));
  }
  for_each_cell(packing.puzzle().walls, [&](Cell cell) {
    if (!packing.add_piece(any_outline(), cell) && !packing.add_piece(any_outline(), cell)) {
      packing.add_piece(single_square, cell);
    }
  });
  block_search::Puzzle puzzle = packing.puzzle();
  for (std::size_t index = 0; index < std::min(style.goals, puzzle.pieces.size()); ++index) {
    puzzle.pieces[index].goal = puzzle.pieces[index].cells.front();
  }
  return puzzle;
}

/// For a layout with too many positions to list: the end of a short random walk from it. The pieces
/// that moved farthest get the goals.
block_search::Puzzle scrambled(const block_search::Puzzle& solved, Style style, Random& random) {
  constexpr int most_steps = 200;
  constexpr int most_tries = 40'000;
  sliding_pieces::Replay walk{{solved, std::vector<std::string>(solved.pieces.size())}};
  for (int tries = 0, steps = 0; tries < most_tries && steps < most_steps; ++tries) {
    const std::size_t piece = random.below(solved.pieces.size());
    const auto direction = static_cast<block_search::Direction>(random.below(4));
    if (!walk.play({.piece = piece, .route = {direction}})) {
      ++steps;
    }
  }
  block_search::Puzzle puzzle = walk.now();
  for (std::size_t index = 0; index < puzzle.pieces.size(); ++index) {
    puzzle.pieces[index].goal = solved.pieces[index].cells.front();
  }
  std::ranges::stable_sort(puzzle.pieces, std::greater{}, [](const block_search::Piece& piece) {
    const Cell now = piece.cells.front();
    const Cell home = piece.goal.value_or(now);
    return std::abs(now.row - home.row) + std::abs(now.column - home.column);
  });
  for (std::size_t index = style.goals; index < puzzle.pieces.size(); ++index) {
    puzzle.pieces[index].goal.reset();
  }
  return puzzle;
}

Instance lettered(const block_search::Puzzle& puzzle) {
  Picture bare{puzzle.walls.rows(), puzzle.walls.columns()};
  for_each_cell(bare, [&](Cell cell) {
    bare[cell] = puzzle.walls[cell] != 0 ? sliding_pieces::wall_name : sliding_pieces::empty_name;
  });
  Instance pictures{.start = bare, .goal = bare};
  for (std::size_t index = 0; index < puzzle.pieces.size(); ++index) {
    const block_search::Piece& piece = puzzle.pieces[index];
    for (const Cell cell : piece.cells) {
      pictures.start[cell] = piece_names[index];
    }
    for (const Cell cell : piece.goal ? sliding_pieces::goal_cells(piece) : std::vector<Cell>{}) {
      pictures.goal[cell] = piece_names[index];
    }
  }
  return pictures;
}

/// When to stop looking for a harder puzzle. More effort gives harder puzzles, but takes longer.
/// Changing a value changes the puzzle that a seed gives.
struct Effort {
  std::int64_t enough_moves = 0;
  int layouts = 0;
  /// A layout with more positions is passed over, and only so many may be.
  std::uint64_t most_positions = 0;
  int oversized_layouts = 0;
};

Effort effort_for(const Request& request, std::optional<std::int64_t> min_moves) {
  if (min_moves) {
    return {.enough_moves = *min_moves,
            .layouts = 20'000,
            .most_positions = 100'000,
            .oversized_layouts = 100};
  }
  return {.enough_moves = request.by_size(2, 8, 20),
          .layouts = request.by_size(6, 12, 300),
          .most_positions = request.by_size(300U, 1000U, 10'000U),
          .oversized_layouts = request.by_size(6, 6, 20)};
}

Instance make_puzzle(Request& request, Style style) {
  // Few boards smaller than Klotski's hold a puzzle that needs more.
  constexpr int most_moves_when_small = 15;
  // docs/puzzles.md states these.
  constexpr std::array<Range, 3> moves_by_difficulty{{{8, 15}, {16, 30}, {31, 1000}}};
  const Range moves =
      moves_by_difficulty[static_cast<std::size_t>(request.difficulty.value_or(Difficulty::hard))];
  const std::optional<std::int64_t> min_moves =
      request.difficulty ? moves.least : request.fixed(min_moves_field);
  const bool needs_room = min_moves.value_or(0) > most_moves_when_small;
  const int rows = request.choose_main<int>(
      height_field, request.by_size<Range>({2, 3}, needs_room ? Range{5, 5} : Range{3, 4}, {5, 5}));
  const int columns = request.choose_main<int>(
      width_field, request.by_size<Range>({2, 3}, {4, 4}, {4, needs_room ? 4 : 5}));
  Effort effort = effort_for(request, min_moves);
  block_search::Puzzle hardest = solved_layout(rows, columns, style, request.random);
  int most_moves = 0;
  for (; most_moves < effort.enough_moves && effort.layouts > 0 && effort.oversized_layouts > 0;
       --effort.layouts) {
    block_search::Puzzle layout = solved_layout(rows, columns, style, request.random);
    auto farthest = block_search::farthest_position(layout, effort.most_positions);
    if (!farthest) {
      --effort.oversized_layouts;
      if (most_moves == 0) {
        hardest = scrambled(layout, style, request.random);
      }
    } else if (farthest->moves > most_moves) {
      most_moves = farthest->moves;
      layout.pieces = std::move(farthest->pieces);
      hardest = std::move(layout);
    }
  }
  if (min_moves && most_moves < *min_moves) {
    throw UsageError{concat("found no puzzle of ", rows, " rows and ", columns,
                            " columns that needs ", *min_moves, " moves; the hardest needed ",
                            most_moves, ". Try fewer moves, or another seed, shape or size")};
  }
  if (most_moves > moves.most) {
    const NamedPuzzle named = require_valid(lettered(hardest));
    hardest = sliding_pieces::with_moves_left(named, search_moves(solve(lettered(hardest)), named),
                                              moves.most);
  }
  return lettered(hardest);
}

constexpr std::array<Shape<Instance>, 4> shapes{{
    {"klotski", "squares and dominoes, many of them interchangeable",
     [](Request& request) { return make_puzzle(request, {}); }},
    {"corners", "L-shaped pieces, which slide into cells that they are leaving",
     [](Request& request) { return make_puzzle(request, {.has_corners = true}); }},
    {"walls", "walls inside the board",
     [](Request& request) { return make_puzzle(request, {.has_walls = true}); }},
    {"pair", "two pieces have goals, so neither can be swapped with one of its shape",
     [](Request& request) { return make_puzzle(request, {.goals = 2}); }},
}};

}  // namespace

/// Every shape gives a puzzle that can be solved.
Generator<Instance> generator() {
  return {.shapes = shapes, .main_dimension = side_field, .settable = settable_fields};
}

}  // namespace quod::blocks
