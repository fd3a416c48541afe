#include "problems/snake/portrait.hpp"

#include <array>
#include <span>

#include "core/cells.hpp"
#include "core/text.hpp"

namespace quod::snake {
namespace {

constexpr std::uint8_t plain_tint = 1;

std::string listed(std::span<const Cell> cells) {
  std::string text;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const std::string_view joint = index + 1 == cells.size() ? " and " : ", ";
    append(text, index == 0 ? "" : joint, '(', cells[index].row + 1, ", ", cells[index].column + 1,
           ')');
  }
  return text;
}

/// Returns the counts in words.
std::string chequer(Portrait& portrait) {
  portrait.tints[plain_tint] = {Ink::answer_soft, "o", "a light cell"};
  portrait.tints.push_back({Ink::answer, "x", "a dark cell"});
  std::array<int, 2> counts{};
  for_each_cell(portrait.cells, [&](Cell cell) {
    if (portrait.cells[cell] == plain_tint) {
      const int colour = (cell.row + cell.column) % 2;
      ++counts[colour];
      portrait.cells[cell] = static_cast<std::uint8_t>(plain_tint + colour);
    }
  });
  return concat("Coloured like a chessboard, the cells are ", counts[0], " light and ", counts[1],
                " dark. A path alternates between the colours");
}

/// Tints the pieces that hold these cells, going through no marked cell. Returns how many.
std::size_t tint_pieces(Portrait& portrait, std::span<const Cell> starts) {
  constexpr std::array<Tint, 4> tints{{{Ink::accent_soft, "a", "piece a"},
                                       {Ink::good_soft, "b", "piece b"},
                                       {Ink::other_soft, "c", "piece c"},
                                       {Ink::alert_soft, "d", "further pieces"}}};
  const auto is_plain = [&](Cell cell) {
    return portrait.cells.contains(cell) && portrait.cells[cell] == plain_tint &&
           std::ranges::count(portrait.marked, cell) == 0;
  };
  std::size_t pieces = 0;
  for (const Cell start : starts) {
    if (is_plain(start) && ++pieces <= tints.size()) {
      portrait.tints.push_back(tints[pieces - 1]);
    }
    for (std::vector<Cell> waiting{start}; !waiting.empty();) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      if (is_plain(cell)) {
        portrait.cells[cell] = static_cast<std::uint8_t>(portrait.tints.size() - 1);
        const std::array<Cell, 4> sides = neighbours(cell);
        waiting.insert(waiting.end(), sides.begin(), sides.end());
      }
    }
  }
  return pieces;
}

/// Marks and tints the cells, and returns the argument.
std::string show_obstruction(Portrait& portrait, const Witness& witness) {
  const std::vector<Cell> named = witness.cells.empty() ? std::vector<Cell>{} : witness.cells[0];
  std::vector<Cell> starts;
  switch (witness.kind) {
    case Obstruction::colours:
      return chequer(portrait) + ", so the counts could differ by at most one.";
    case Obstruction::disconnected:
      tint_pieces(portrait, named);
      portrait.marked = named;
      portrait.mark_meaning = "cells that nothing joins";
      return concat("The cells ", listed(named),
                    " lie in separate pieces, and a path cannot jump.");
    case Obstruction::dead_ends:
      portrait.marked = named;
      portrait.mark_meaning = "a dead end";
      return concat("The cells ", listed(named),
                    " have one neighbour each, so each must be an end. A path has only two.");
    case Obstruction::end_colours:
      portrait.marked = named;
      portrait.mark_meaning = "a dead end";
      return concat(chequer(portrait),
                    named.size() == 1 ? ", so both ends have the commoner colour. But the dead end "
                                      : ", so its ends differ in colour. But the dead ends ",
                    listed(named), named.size() == 1 ? " has the other." : " have the same.");
    case Obstruction::cut_cells:
      portrait.marked = named;
      portrait.mark_meaning = "a cut cell";
      for (const Cell cell : named) {
        const std::array<Cell, 4> sides = neighbours(cell);
        starts.insert(starts.end(), sides.begin(), sides.end());
      }
      return concat("Without ", listed(named), " the cells fall into ",
                    tint_pieces(portrait, starts), " pieces. A path that loses ",
                    counted(named.size(), "cell"), " falls into at most ", named.size() + 1, '.');
    case Obstruction::branches:
      break;
  }
  portrait.mark_meaning = "a gate";
  for (const std::vector<Cell>& branch : witness.cells) {
    portrait.marked.push_back(branch[0]);
    starts.push_back(branch[1]);
  }
  tint_pieces(portrait, starts);
  return concat("Three branches hang on one gate each, at ", listed(portrait.marked),
                ". A path passes a gate only once, so it would need an end in each branch, but it "
                "has only two.");
}

}  // namespace

Portrait portrait_of(const Grid<Square>& board, const Solution& solution) {
  Portrait portrait{.verdict = "No path visits every cell",
                    .tints = {{Ink::paper, ".", "a hole"}, {Ink::answer_soft, "#", "a cell"}},
                    .cells = {board.rows(), board.columns()}};
  for_each_cell(board, [&](Cell cell) {
    if (board[cell] == Square::body) {
      portrait.cells[cell] = plain_tint;
      portrait.focus = cell;
    }
  });
  if (!solution.path.empty()) {
    portrait.focus = solution.path.front();
    portrait.verdict =
        concat("A path of ", counted(solution.path.size(), "cell"), " covers the board");
    portrait.reason = concat("It starts at ", listed({&solution.path.front(), 1}), " and ends at ",
                             listed({&solution.path.back(), 1}), ", and visits every cell once.");
  } else if (solution.witness) {
    portrait.reason = show_obstruction(portrait, *solution.witness);
    portrait.focus = portrait.marked.empty() ? portrait.focus : portrait.marked.front();
  } else {
    portrait.reason = "No simple obstruction was found: the answer rests on an exhaustive search.";
  }
  portrait.reason +=
      solution.path.empty() && portrait.marked.empty() ? "" : " Places are (row, column).";
  return portrait;
}

}  // namespace quod::snake
