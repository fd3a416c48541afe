#include "families/sliding_pieces/plain_search.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <unordered_set>

#include "core/solving/cells.hpp"
#include "core/solving/limits.hpp"

namespace quod::sliding_pieces {
namespace {

/// Where each piece's first cell is, on the board with a rim of walls round it.
using Anchors = std::u16string;

/// A place that a piece can reach, and the step that led there.
struct Stop {
  int anchor = 0;
  std::size_t previous = 0;
  Direction way = Direction::up;
};

class PlainBoard {
 public:
  explicit PlainBoard(const Puzzle& puzzle)
      : puzzle_{&puzzle},
        stride_{puzzle.walls.columns() + 2},
        walls_(static_cast<std::size_t>(stride_) * (puzzle.walls.rows() + 2),
               block_search::wall_cell) {
    for_each_cell(puzzle.walls, [&](Cell cell) { walls_[index_of(cell)] = puzzle.walls[cell]; });
    for (const Piece& piece : puzzle.pieces) {
      start += static_cast<char16_t>(index_of(piece.cells.front()));
      std::vector<int>& shape = shapes_.emplace_back();
      for (const Cell cell : piece.cells) {
        shape.push_back(index_of(cell) - start.back());
      }
      std::vector<std::size_t>& twins = twins_.emplace_back();
      for (std::size_t other = 0; other + 1 < shapes_.size(); ++other) {
        const Piece& earlier = puzzle.pieces[other];
        if (!piece.goal && !earlier.goal && piece.freedom == earlier.freedom &&
            shape == shapes_[other]) {
          twins.push_back(other);
        }
      }
    }
  }

  /// Gives positions that look alike the same anchors.
  void sort_twins(Anchors& anchors) const {
    for (std::size_t piece = 0; piece < anchors.size(); ++piece) {
      for (const std::size_t twin : twins_[piece]) {
        if (anchors[twin] > anchors[piece]) {
          std::swap(anchors[twin], anchors[piece]);
        }
      }
    }
  }

  [[nodiscard]] bool is_solved(const Anchors& anchors) const {
    return std::ranges::equal(puzzle_->pieces, anchors, [&](const Piece& piece, int anchor) {
      return !piece.goal || index_of(*piece.goal) == anchor;
    });
  }

  void set(const Anchors& anchors) {
    owners_.assign(walls_.size(), anchors.size());
    for (std::size_t piece = 0; piece < anchors.size(); ++piece) {
      for (const int offset : shapes_[piece]) {
        owners_[anchors[piece] + offset] = piece;
      }
    }
  }

  /// In the position that was set: the piece's own place, then all that one move reaches.
  const std::vector<Stop>& stops_of(std::size_t piece, int anchor) {
    const std::array steps{-stride_, 1, stride_, -1};
    stops_.assign(1, {.anchor = anchor});
    for (std::size_t from = 0; from < stops_.size(); ++from) {
      for (std::size_t side = 0; side < steps.size(); ++side) {
        const Stop stop{stops_[from].anchor + steps[side], from, static_cast<Direction>(side)};
        const bool may_go_on = from == 0 || puzzle_->metric == Metric::move ||
                               (puzzle_->metric == Metric::slide && stop.way == stops_[from].way);
        if (may_go_on && fits(piece, stop) &&
            std::ranges::find(stops_, stop.anchor, &Stop::anchor) == stops_.end()) {
          stops_.push_back(stop);
        }
      }
    }
    return stops_;
  }

  Anchors start;

 private:
  [[nodiscard]] int index_of(Cell cell) const {
    return ((cell.row + 1) * stride_) + cell.column + 1;
  }

  [[nodiscard]] bool fits(std::size_t piece, Stop stop) const {
    using block_search::Freedom;
    const Piece& mover = puzzle_->pieces[piece];
    const bool is_vertical = stop.way == Direction::up || stop.way == Direction::down;
    return mover.freedom != (is_vertical ? Freedom::horizontal : Freedom::vertical) &&
           std::ranges::all_of(shapes_[piece], [&](int offset) {
             const int cell = stop.anchor + offset;
             return (walls_[cell] == block_search::floor_cell ||
                     (walls_[cell] == block_search::gate_cell && mover.goal)) &&
                    (owners_[cell] == piece || owners_[cell] == shapes_.size());
           });
  }

  const Puzzle* puzzle_;
  int stride_;
  std::vector<std::uint8_t> walls_;
  std::vector<std::vector<int>> shapes_;
  std::vector<std::vector<std::size_t>> twins_;  // The earlier pieces that each may swap with.
  std::vector<std::size_t> owners_;
  std::vector<Stop> stops_;
};

struct Reached {
  const Anchors* anchors = nullptr;
  std::size_t parent = 0;
  std::uint64_t moves = 0;
};

/// Plays from the start, each time by the move whose result looks like the next position.
std::vector<Move> moves_to(std::size_t last, std::span<const Reached> queue, PlainBoard& board) {
  std::vector<const Anchors*> wanted;
  for (std::size_t index = last; index != 0; index = queue[index].parent) {
    wanted.push_back(queue[index].anchors);
  }
  std::vector<Move> moves;
  Anchors now = board.start;
  for (std::size_t piece = 0; !wanted.empty(); piece = (piece + 1) % now.size()) {
    board.set(now);
    const std::vector<Stop>& stops = board.stops_of(piece, now[piece]);
    const auto end = std::ranges::find_if(stops, [&](const Stop& stop) {
      Anchors next = now;
      next[piece] = static_cast<char16_t>(stop.anchor);
      board.sort_twins(next);
      return next == *wanted.back();
    });
    if (end != stops.end()) {
      std::vector<Direction> route;
      for (const Stop* stop = &*end; stop != stops.data(); stop = &stops[stop->previous]) {
        route.insert(route.begin(), stop->way);
      }
      moves.push_back({.piece = piece, .route = route});
      now[piece] = static_cast<char16_t>(end->anchor);
      wanted.pop_back();
    }
  }
  return moves;
}

}  // namespace

PlainResult search_plainly(const Puzzle& puzzle, PlainLimits limits, const Budget& budget,
                           ProofEffort* effort) {
  const std::uint64_t bytes_per_position = 150 + (2 * puzzle.pieces.size());
  Pacer pacer{budget};
  PlainBoard board{puzzle};
  std::unordered_set<Anchors> seen;
  std::vector<Reached> queue;
  // Returns whether the search goes on.
  const auto visit = [&](Anchors& anchors, std::size_t parent, std::uint64_t moves) {
    pacer.tick(20 + (anchors.size() * anchors.size() / 8));
    board.sort_twins(anchors);
    const auto [stored, is_new] = seen.insert(anchors);
    if (is_new) {
      queue.push_back({&*stored, parent, moves});
      require_memory(budget, queue.size() * bytes_per_position);
    }
    return queue.size() <= limits.positions &&
           !(is_new && limits.stops_when_solved && board.is_solved(anchors));
  };
  Anchors next = board.start;
  bool goes_on = visit(next, 0, 0);
  for (std::size_t index = 0; goes_on && index < queue.size() && queue[index].moves < limits.moves;
       ++index) {
    const Reached here = queue[index];
    board.set(*here.anchors);
    for (std::size_t piece = 0; piece < next.size(); ++piece) {
      const std::span<const Stop> stops = board.stops_of(piece, (*here.anchors)[piece]);
      if (effort != nullptr) {
        effort->spend(2 + ((stops.size() - 1) * (10 + ((next.size() + stops.size()) / 4))));
      }
      for (const Stop& stop : stops.subspan(1)) {
        next = *here.anchors;
        next[piece] = static_cast<char16_t>(stop.anchor);
        goes_on = goes_on && visit(next, index, here.moves + 1);
      }
    }
  }
  PlainResult result{.positions = queue.size()};
  if (limits.stops_when_solved && board.is_solved(*queue.back().anchors)) {
    result.solution = moves_to(queue.size() - 1, queue, board);
  }
  return result;
}

}  // namespace quod::sliding_pieces
