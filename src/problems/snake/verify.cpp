#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <span>
#include <string>
#include <vector>

#include "core/cells.hpp"
#include "core/checking.hpp"
#include "core/limits.hpp"
#include "problems/snake/rules.hpp"
#include "quod/snake.hpp"

namespace quod::snake {
namespace {

using Cells = std::span<const Cell>;

bool is_body(const Grid<Square>& board, Cell cell) {
  return board.contains(cell) && board[cell] == Square::body;
}

std::string claimed(Cell cell) {
  return concat('(', std::int64_t{cell.row} + 1, ", ", std::int64_t{cell.column} + 1, ')');
}

/// The board without these cells, which must be distinct and on the body.
Grid<Square> without(const Grid<Square>& board, Cells cells, Pacer& pacer) {
  Grid<Square> rest = board;
  for (const Cell cell : cells) {
    if (!is_body(rest, cell)) {
      demand(false, claimed(cell),
             is_body(board, cell) ? " is listed twice" : " is not a `#` cell");
    }
    rest[cell] = Square::hole;
    pacer.tick();
  }
  return rest;
}

/// Erases the piece that holds the cell, and returns its cells.
std::vector<Cell> erase_piece(Grid<Square>& board, Cell start, Pacer& pacer) {
  std::vector<Cell> piece{start};
  board[start] = Square::hole;
  for (std::size_t index = 0; index < piece.size(); ++index) {
    for (const Cell next : neighbours(piece[index])) {
      if (is_body(board, next)) {
        board[next] = Square::hole;
        piece.push_back(next);
      }
    }
    pacer.tick();
  }
  return piece;
}

/// How many more cells have this cell's chessboard colour than the other.
int colour_lead(const Grid<Square>& board, Cell sample) {
  int lead = 0;
  for_each_cell(board, [&](Cell cell) {
    if (is_body(board, cell)) {
      lead += (cell.row + cell.column + sample.row + sample.column) % 2 == 0 ? 1 : -1;
    }
  });
  return lead;
}

void demand_path(const Grid<Square>& board, Cells path, Pacer& pacer) {
  demand(body_length(without(board, path, pacer)) == 0, "the path has ", path.size(), " of the ",
         body_length(board), " cells");
  const auto jump =
      std::ranges::adjacent_find(path, [](Cell from, Cell to) { return !share_a_side(from, to); });
  if (jump != path.end()) {
    demand(false, "step ", jump - path.begin() + 2, ": ", claimed(jump[1]), " shares no side with ",
           claimed(jump[0]));
  }
}

void demand_lists(const Witness& witness, std::size_t lists, std::size_t least, std::size_t most) {
  demand(witness.cells.size() == lists, "this obstruction needs ", counted(lists, "list"),
         " of cells");
  for (const std::vector<Cell>& list : witness.cells) {
    demand(list.size() >= least && list.size() <= most, "this obstruction cannot have a list of ",
           counted(list.size(), "cell"));
  }
}

void demand_dead_ends(const Grid<Square>& board, Cells ends, Pacer& pacer) {
  without(board, ends, pacer);
  for (const Cell end : ends) {
    const auto ways =
        std::ranges::count_if(neighbours(end), [&](Cell next) { return is_body(board, next); });
    demand(ways < 2, claimed(end), " has ", ways, " neighbours, so it is no dead end");
  }
}

// Colours alternate, so a colour that leads by -1, 0 or 1 has 0, 1 or 2 of the ends.
void demand_clashing_ends(const Grid<Square>& board, Cells ends, Pacer& pacer) {
  demand_dead_ends(board, ends, pacer);
  demand((ends.front().row + ends.front().column + ends.back().row + ends.back().column) % 2 == 0,
         "the dead ends differ in colour");
  demand(std::ssize(ends) > 1 + colour_lead(board, ends.front()), "the colour counts allow ",
         counted(ends.size(), "end"), " of that colour");
}

void demand_apart(const Grid<Square>& board, Cells pair, Pacer& pacer) {
  without(board, pair, pacer);
  Grid<Square> rest = board;
  erase_piece(rest, pair[0], pacer);
  demand(is_body(rest, pair[1]), claimed(pair[0]), " and ", claimed(pair[1]), " are connected");
}

// Taking k cells from a path leaves at most k + 1 pieces.
void demand_cut(const Grid<Square>& board, Cells cut, Pacer& pacer) {
  Grid<Square> rest = without(board, cut, pacer);
  std::size_t pieces = 0;
  for_each_cell(rest, [&](Cell cell) {
    if (is_body(rest, cell)) {
      erase_piece(rest, cell, pacer);
      ++pieces;
    }
  });
  demand(pieces > cut.size() + 1, "removing ", counted(cut.size(), "cell"), " leaves only ",
         counted(pieces, "piece"));
}

// A path passes a gate once, so it has an end in any piece that only the gate leads to.
void demand_branches(const Grid<Square>& board, const Witness& witness, Pacer& pacer) {
  Grid<Square> unclaimed = board;
  for (const std::vector<Cell>& branch : witness.cells) {
    Grid<Square> rest = without(board, branch, pacer);
    for (const Cell cell : erase_piece(rest, branch[1], pacer)) {
      demand(is_body(unclaimed, cell), "two branches share row ", cell.row + 1, ", column ",
             cell.column + 1);
      unclaimed[cell] = Square::hole;
    }
  }
}

void demand_obstruction(const Grid<Square>& board, const Witness& witness, Pacer& pacer) {
  switch (witness.kind) {
    case Obstruction::colours: {
      demand_lists(witness, 0, 0, 0);
      const int difference = std::abs(colour_lead(board, {}));
      demand(difference > 1, "the colours differ by only ", difference);
      return;
    }
    case Obstruction::disconnected:
      demand_lists(witness, 1, 2, 2);
      demand_apart(board, witness.cells[0], pacer);
      return;
    case Obstruction::dead_ends:
      demand_lists(witness, 1, 3, 3);
      demand_dead_ends(board, witness.cells[0], pacer);
      return;
    case Obstruction::end_colours:
      demand_lists(witness, 1, 1, 2);
      demand_clashing_ends(board, witness.cells[0], pacer);
      return;
    case Obstruction::cut_cells:
      demand_lists(witness, 1, 1, board.values().size());
      demand_cut(board, witness.cells[0], pacer);
      return;
    case Obstruction::branches:
      demand_lists(witness, 3, 2, 2);
      demand_branches(board, witness, pacer);
      return;
  }
  demand(false, "the obstruction is of no known kind");
}

}  // namespace

Verdict verify(const Instance& snake, const Solution& claim, const Budget& budget) {
  require_valid(snake);
  const std::size_t length = body_length(snake.board);
  require_memory(
      budget, (2 * snake.board.values().size()) + (claim.witness ? 2 * length * sizeof(Cell) : 0));
  return verdict_of([&] {
    Pacer pacer{budget};
    if (claim.length) {
      demand(*claim.length == length, "the board has ", counted(length, "cell"), ", not ",
             *claim.length);
      demand(!claim.witness, "the answer is a path, but the witness an obstruction");
    } else {
      demand(claim.path.empty(), "the answer is -1, but the witness a path");
    }
    if (claim.witness) {
      demand_obstruction(snake.board, *claim.witness, pacer);
    } else if (!claim.path.empty()) {
      demand_path(snake.board, claim.path, pacer);
    } else {
      return Proof::none;
    }
    return Proof::complete;
  });
}

}  // namespace quod::snake
