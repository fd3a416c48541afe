#include "search/block_search/block_search.hpp"

#include <algorithm>
#include <cstddef>
#include <new>
#include <string>
#include <utility>

#include "core/solving/limits.hpp"
#include "search/block_search/budget_meter.hpp"
#include "search/block_search/layered_search.hpp"
#include "search/block_search/layout.hpp"

namespace quod::block_search {
namespace {

bool names_every_piece(const Puzzle& puzzle) {
  return std::ranges::all_of(puzzle.pieces,
                             [](const Piece& piece) { return piece.goal.has_value(); });
}

/// With named single cells and one gap, each step swaps the gap with a piece and changes the colour
/// of the gap's square on a chessboard. So the swaps needed and the gap's distance agree in parity.
bool parity_forbids(const Puzzle& puzzle) {
  const auto floor = static_cast<std::size_t>(std::ranges::count(puzzle.walls.values(), 0));
  if (floor != puzzle.pieces.size() + 1) {
    return false;
  }
  Grid<int> piece_at{puzzle.walls.rows(), puzzle.walls.columns(), -1};
  std::vector<Cell> at;
  // The gap's distance has the parity of the sum of the pieces' distances.
  int parity = 0;
  for (const Piece& piece : puzzle.pieces) {
    if (!piece.goal || piece.cells.size() != 1) {
      return false;
    }
    const Cell cell = piece.cells.front();
    piece_at[cell] = static_cast<int>(at.size());
    at.push_back(cell);
    parity += cell.row + cell.column + piece.goal->row + piece.goal->column;
  }
  for (std::size_t piece = 0; piece < at.size(); ++piece) {
    const Cell from = at[piece];
    const Cell goal = puzzle.pieces[piece].goal.value_or(from);
    if (from != goal) {
      if (piece_at[goal] >= 0) {
        at[piece_at[goal]] = from;
      }
      std::swap(piece_at[from], piece_at[goal]);
      ++parity;
    }
  }
  return parity % 2 != 0;
}

// The two searches return the keys along a shortest solution, or none if there is no solution, and
// keep `too_few` at the greatest number of moves that they have ruled out.

std::vector<Key> search_from_start(const Layout& layout, const Pattern& goal, Metric metric,
                                   BudgetMeter& meter, std::size_t& too_few) {
  Key start = layout.pack(layout.start);
  SearchPlan plan{metric};
  if (!layout.mirror.empty()) {
    plan.symmetry = Symmetry::mirrors;
    start = std::min(start, layout.mirrored(start));
  }
  LayeredSearch layers{layout, plan, start, meter};
  for (; layers.layer_size() > 0; ++too_few) {
    if (const auto end = layers.advance([&](KeyView key) { return goal.matches(key); })) {
      return layers.path_to(*end);
    }
  }
  return {};
}

/// The first position that both searches have is in the last layer of each. Otherwise they would
/// have met sooner.
std::vector<Key> search_from_both_ends(const Layout& layout, const Pattern& goal, Metric metric,
                                       BudgetMeter& meter, std::size_t& too_few) {
  LayeredSearch forward{layout, {metric}, layout.pack(layout.start), meter};
  LayeredSearch backward{layout, {metric}, goal.value, meter};
  for (; forward.layer_size() > 0 && backward.layer_size() > 0; ++too_few) {
    const bool is_forward = forward.layer_size() <= backward.layer_size();
    LayeredSearch& growing = is_forward ? forward : backward;
    const LayeredSearch& waiting = is_forward ? backward : forward;
    if (const auto met =
            growing.advance([&](KeyView key) { return waiting.found_recently(key); })) {
      std::vector<Key> path = forward.path_to(*met);
      const std::vector<Key> rest = backward.path_to(*met);
      path.insert(path.end(), rest.rbegin() + 1, rest.rend());
      return path;
    }
  }
  return {};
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
  const auto search = [&]() -> std::optional<std::vector<Move>> {
    BudgetMeter meter{budget};
    const Layout layout{puzzle};
    meter.acquire(bytes_of(layout));
    if (!layout.goal || parity_forbids(puzzle)) {
      return std::nullopt;
    }
    const auto find_path = names_every_piece(puzzle) ? search_from_both_ends : search_from_start;
    const std::vector<Key> path = find_path(layout, *layout.goal, puzzle.metric, meter, too_few);
    if (path.empty()) {
      return std::nullopt;
    }
    return moves_along(layout, puzzle.metric, path);
  };
  return with_bound_in_errors(search, [&] {
    return "; any solution needs at least " + std::to_string(too_few + 1) +
           (too_few == 0 ? " move" : " moves");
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
