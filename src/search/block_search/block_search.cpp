#include "search/block_search/block_search.hpp"

#include <algorithm>
#include <cstddef>
#include <new>
#include <string>
#include <utility>

#include "core/solving/cells.hpp"
#include "core/solving/limits.hpp"
#include "core/text/text.hpp"
#include "search/block_search/budget_meter.hpp"
#include "search/block_search/layered_search.hpp"
#include "search/block_search/layout.hpp"
#include "search/block_search/shortest_path.hpp"
#include "search/tiles/tiles.hpp"

namespace quod::block_search {
namespace {

/// If the pieces are single cells that all have goals, and leave one gap. The metrics then agree.
std::optional<tiles::Puzzle> as_tiles(const Puzzle& puzzle) {
  const std::vector<Cell> floor = cells_holding(puzzle.walls, floor_cell);
  const auto is_tile = [](const Piece& piece) {
    return piece.goal && piece.cells.size() == 1 && piece.freedom == Freedom::any;
  };
  if (floor.size() != puzzle.pieces.size() + 1 || !std::ranges::all_of(puzzle.pieces, is_tile) ||
      std::ranges::count(puzzle.walls.values(), gate_cell) > 0) {
    return std::nullopt;
  }
  tiles::Puzzle converted{.goals = {puzzle.walls.rows(), puzzle.walls.columns()}, .gap = {}};
  Grid<std::uint8_t> is_filled = puzzle.walls;
  for (const Piece& piece : puzzle.pieces) {
    converted.goals[piece.cells.front()] = piece.goal;
    is_filled[piece.goal.value_or(Cell{})] = 1;
  }
  converted.gap = *std::ranges::find_if(floor, [&](Cell cell) { return !converted.goals[cell]; });
  converted.goals[converted.gap] = cells_holding(is_filled, std::uint8_t{0}).front();
  return converted;
}

std::vector<Move> moves_into_gap(const Puzzle& puzzle, Cell gap, std::span<const Cell> route) {
  Grid<std::size_t> piece_at{puzzle.walls.rows(), puzzle.walls.columns()};
  for (std::size_t piece = 0; piece < puzzle.pieces.size(); ++piece) {
    piece_at[puzzle.pieces[piece].cells.front()] = piece;
  }
  std::vector<Move> moves;
  for (const Cell from : route) {
    const std::array around = neighbours(from);
    const auto way = static_cast<Direction>(std::ranges::find(around, gap) - around.begin());
    piece_at[gap] = piece_at[from];
    moves.push_back({.piece = piece_at[gap], .route = {way}});
    gap = from;
  }
  return moves;
}

/// Runs `search`, and adds what `achieved` says to the message of any limit that it meets.
template <typename Search, typename Achieved>
auto with_bound_in_errors(const Search& search, const Achieved& achieved) {
  try {
    return search();
  } catch (const OutOfBudget& limit) {
    throw OutOfBudget{limit.what() + achieved()};
  } catch (const std::bad_alloc&) {
    throw OutOfBudget{"ran out of memory" + achieved()};
  }
}

std::uint64_t bytes_of(const Layout& layout) {
  return std::uint64_t{layout.places.capacity()} * sizeof(Place);
}

std::vector<Piece> pieces_at(const Puzzle& puzzle, const Layout& layout, KeyView key) {
  std::vector<Piece> pieces = puzzle.pieces;
  for (const Kind& kind : layout.kinds) {
    std::size_t slot = kind.first_slot;
    for (const std::size_t piece : kind.pieces) {
      const Cell anchor = layout.places[layout.slots[slot++].read(key)].anchor;
      std::ranges::transform(kind.shape, pieces[piece].cells.begin(),
                             [&](Cell offset) { return shifted_by(anchor, offset); });
    }
  }
  return pieces;
}

/// The keys, end to end, of the solved positions that can be reached; none if too many others can.
std::vector<Word> solved_positions(const Layout& layout, const Pattern& goal,
                                   std::uint64_t most_positions, BudgetMeter& meter) {
  std::vector<Word> solved;
  std::uint64_t seen = 0;
  const auto note = [&](KeyView key) {
    if (goal.matches(key)) {
      solved.insert(solved.end(), key.begin(), key.end());
    }
    return ++seen > most_positions;
  };
  LayeredSearch layers{layout, {.history = History::dropped}, layout.pack(layout.start), meter};
  bool is_too_many = note(layers.key(0));
  while (!is_too_many && layers.layer_size() > 0) {
    is_too_many = layers.advance(note).has_value();
  }
  if (is_too_many) {
    solved.clear();
  }
  return solved;
}

}  // namespace

std::optional<std::vector<Move>> shortest_solution(const Puzzle& puzzle, const Budget& budget) {
  if (std::ranges::all_of(puzzle.pieces, [](const Piece& piece) {
        return !piece.goal || piece.goal == piece.cells.front();
      })) {
    checkpoint(budget);
    return std::vector<Move>{};
  }
  std::size_t too_few = 0;
  std::optional<BudgetMeter> meter;
  const auto search = [&]() -> std::optional<std::vector<Move>> {
    meter.emplace(budget);
    if (const std::optional<tiles::Puzzle> board = as_tiles(puzzle)) {
      const tiles::Solvability solvability = tiles::solvability_of(*board);
      if (solvability == tiles::Solvability::impossible) {
        return std::nullopt;
      }
      if (solvability == tiles::Solvability::certain && tiles::suits_tables(*board)) {
        return moves_into_gap(puzzle, board->gap,
                              tiles::shortest_solution(*board, budget, too_few));
      }
    }
    const Layout layout{puzzle};
    meter->acquire(bytes_of(layout));
    const std::vector<Key> path = layout.goal
                                      ? shortest_path(layout, *layout.goal, puzzle.metric, *meter)
                                      : std::vector<Key>{};
    return path.empty() ? std::nullopt : std::optional{moves_along(layout, puzzle.metric, path)};
  };
  return with_bound_in_errors(search, [&] {
    return "; any solution needs at least " +
           counted(std::max(too_few, meter ? meter->too_few() : 0) + 1, "move");
  });
}

std::uint64_t count_positions(const Puzzle& puzzle, const Budget& budget) {
  std::uint64_t count = 1;
  const auto search = [&] {
    BudgetMeter meter{budget};
    const Layout layout{puzzle};
    meter.acquire(bytes_of(layout));
    // Every metric reaches the same positions, and steps do so with the least work.
    LayeredSearch layers{layout, {.history = History::dropped}, layout.pack(layout.start), meter};
    while (layers.layer_size() > 0) {
      layers.advance({});
      count = layers.size();
    }
    return count;
  };
  return with_bound_in_errors(search,
                              [&] { return "; the count is at least " + std::to_string(count); });
}

std::optional<Farthest> farthest_position(const Puzzle& puzzle, std::uint64_t most_positions) {
  const Budget unlimited;
  BudgetMeter meter{unlimited};
  const Layout layout{puzzle};
  if (!layout.goal) {
    return std::nullopt;
  }
  std::vector<Word> solved = solved_positions(layout, *layout.goal, most_positions, meter);
  if (solved.empty()) {
    return std::nullopt;
  }
  LayeredSearch layers{
      layout, {puzzle.metric, Symmetry::none, History::dropped}, std::move(solved), meter};
  while (layers.layer_size() > 0) {
    layers.advance({});
  }
  return Farthest{pieces_at(puzzle, layout, layers.key(layers.size() - 1)),
                  static_cast<int>(layers.depth()) - 1};
}

}  // namespace quod::block_search
