// The slow twin of the block search.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "search/block_search/block_search.hpp"
#include "search/block_search/layout.hpp"

namespace quod::block_search {

/// Where each piece's first cell is.
using Anchors = std::vector<Cell>;

/// The rules cell by cell, and a search with nothing clever in it.
struct PlainRules {
  Puzzle puzzle;

  [[nodiscard]] Anchors start() const {
    Anchors anchors;
    anchors.reserve(puzzle.pieces.size());
    for (const Piece& piece : puzzle.pieces) {
      anchors.push_back(piece.cells.front());
    }
    return anchors;
  }

  [[nodiscard]] Cell carried(std::size_t piece, Cell cell, Cell anchor) const {
    const Cell first = puzzle.pieces[piece].cells.front();
    return {cell.row + anchor.row - first.row, cell.column + anchor.column - first.column};
  }

  [[nodiscard]] std::vector<Cell> cells_of(std::size_t piece, Cell anchor) const {
    std::vector<Cell> cells = puzzle.pieces[piece].cells;
    for (Cell& cell : cells) {
      cell = carried(piece, cell, anchor);
    }
    return cells;
  }

  [[nodiscard]] Grid<std::uint8_t> obstacles(const Anchors& anchors, std::size_t mover) const {
    Grid<std::uint8_t> blocked = puzzle.walls;
    for (std::size_t piece = 0; piece < anchors.size(); ++piece) {
      for (const Cell cell : puzzle.pieces[piece].cells) {
        blocked[carried(piece, cell, anchors[piece])] = piece == mover ? 0 : 1;
      }
    }
    return blocked;
  }

  [[nodiscard]] bool can_step(const Grid<std::uint8_t>& blocked, std::size_t piece, Cell from,
                              Cell step) const {
    const Freedom forbidding = step.row == 0 ? Freedom::vertical : Freedom::horizontal;
    return puzzle.pieces[piece].freedom != forbidding &&
           std::ranges::all_of(puzzle.pieces[piece].cells, [&](Cell original) {
             const Cell cell = carried(piece, original, shifted_by(from, step));
             return blocked.contains(cell) && blocked[cell] == 0;
           });
  }

  [[nodiscard]] std::set<Cell> destinations(const Anchors& anchors, std::size_t piece) const {
    const Grid<std::uint8_t> blocked = obstacles(anchors, piece);
    const Cell home = anchors[piece];
    std::set<Cell> reached{home};
    std::vector<Cell> open{home};
    while (!open.empty()) {
      const Cell from = open.back();
      open.pop_back();
      for (const Cell step : unit_steps) {
        const Cell to = shifted_by(from, step);
        const bool is_in_line = to.row == home.row || to.column == home.column;
        if ((is_in_line || puzzle.metric == Metric::move) && can_step(blocked, piece, from, step) &&
            reached.insert(to).second && puzzle.metric != Metric::step) {
          open.push_back(to);
        }
      }
    }
    return reached;
  }

  [[nodiscard]] bool is_solved(const Anchors& anchors) const {
    return std::ranges::equal(puzzle.pieces, anchors, [](const Piece& piece, Cell anchor) {
      return piece.goal.value_or(anchor) == anchor;
    });
  }

  [[nodiscard]] Anchors canonical(Anchors anchors) const {
    for (std::size_t one = 0; one < anchors.size(); ++one) {
      for (std::size_t other = one + 1; other < anchors.size(); ++other) {
        if (anchors[other] < anchors[one] && !puzzle.pieces[one].goal &&
            !puzzle.pieces[other].goal &&
            puzzle.pieces[one].freedom == puzzle.pieces[other].freedom &&
            cells_of(one, {}) == cells_of(other, {})) {
          std::swap(anchors[one], anchors[other]);
        }
      }
    }
    return anchors;
  }

  /// The distance of every reachable position from the nearest source.
  [[nodiscard]] std::map<Anchors, int> distances(std::vector<Anchors> queue) const {
    std::map<Anchors, int> known;
    for (Anchors& source : queue) {
      source = canonical(source);
      known[source] = 0;
    }
    for (std::size_t done = 0; done < queue.size(); ++done) {
      const Anchors from = queue[done];
      for (std::size_t piece = 0; piece < from.size(); ++piece) {
        for (const Cell anchor : destinations(from, piece)) {
          Anchors to = from;
          to[piece] = anchor;
          to = canonical(to);
          if (known.emplace(to, known.at(from) + 1).second) {
            queue.push_back(to);
          }
        }
      }
    }
    return known;
  }

  [[nodiscard]] bool is_solved_by(const std::vector<Move>& moves) const {
    Anchors anchors = start();
    for (const Move& move : moves) {
      const std::set<Direction> ways{move.route.begin(), move.route.end()};
      if ((puzzle.metric == Metric::slide && ways.size() != 1) ||
          (puzzle.metric == Metric::step && move.route.size() != 1)) {
        return false;
      }
      const Grid<std::uint8_t> blocked = obstacles(anchors, move.piece);
      for (const Direction way : move.route) {
        const Cell step = unit_steps[static_cast<std::size_t>(way)];
        if (!can_step(blocked, move.piece, anchors[move.piece], step)) {
          return false;
        }
        anchors[move.piece] = shifted_by(anchors[move.piece], step);
      }
    }
    return is_solved(anchors);
  }
};

}  // namespace quod::block_search
