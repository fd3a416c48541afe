#include <array>
#include <span>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "problems/snake/rules.hpp"
#include "problems/snake/tool/answer_view.hpp"

namespace quod::snake {
namespace {

constexpr std::uint8_t plain_style = AnswerView::plain_style;

std::string listed(std::span<const Cell> cells) {
  std::string text;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const std::string_view joint = index + 1 == cells.size() ? " and " : ", ";
    append(text, index == 0 ? "" : joint, place_name(cells[index]));
  }
  return text;
}

/// Returns the counts in words.
std::string chequer(AnswerView& view) {
  view.styles[plain_style] = {Ink::answer_soft, "o", "a light cell"};
  view.styles.push_back({Ink::answer, "x", "a dark cell"});
  std::array<int, 2> counts{};
  for_each_cell(view.cells, [&](Cell cell) {
    if (view.cells[cell] == plain_style) {
      const int colour = (cell.row + cell.column) % 2;
      ++counts[colour];
      view.cells[cell] = static_cast<std::uint8_t>(plain_style + colour);
    }
  });
  return concat("Coloured like a chessboard, the cells are ", counts[0], " light and ", counts[1],
                " dark. A path alternates between the colours");
}

/// Colours the pieces that hold these cells, going through no marked cell. Returns how many.
std::size_t colour_pieces(AnswerView& view, std::span<const Cell> starts) {
  constexpr std::array<CellStyle, 4> styles{{{Ink::accent_soft, "a", "piece a"},
                                             {Ink::good_soft, "b", "piece b"},
                                             {Ink::other_soft, "c", "piece c"},
                                             {Ink::alert_soft, "d", "further pieces"}}};
  const auto is_plain = [&](Cell cell) {
    return view.cells.contains(cell) && view.cells[cell] == plain_style &&
           std::ranges::count(view.marked, cell) == 0;
  };
  std::size_t pieces = 0;
  for (const Cell start : starts) {
    if (!is_plain(start)) {
      continue;
    }
    if (pieces < styles.size()) {
      view.styles.push_back(styles[pieces]);
    }
    ++pieces;
    for (std::vector<Cell> waiting{start}; !waiting.empty();) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      if (is_plain(cell)) {
        view.cells[cell] = static_cast<std::uint8_t>(view.styles.size() - 1);
        const std::array<Cell, 4> sides = neighbours(cell);
        waiting.insert(waiting.end(), sides.begin(), sides.end());
      }
    }
  }
  return pieces;
}

/// Ends an argument that some places each need an end.
std::string_view lack_of_ends(const Instance& snake) {
  constexpr std::array<std::string_view, 3> by_free_ends{
      "Both ends are fixed elsewhere.", "One end is fixed elsewhere, which leaves only one.",
      "A path has only two."};
  return snake.cycle ? "A cycle has none." : by_free_ends.at(free_ends(snake));
}

void mark(AnswerView& view, const std::vector<Cell>& cells, std::string_view meaning) {
  view.marked = cells;
  view.mark_meaning = meaning;
  view.focus = cells.front();
}

std::string show_dead_ends(AnswerView& view, const Instance& snake, const std::vector<Cell>& ends) {
  mark(view, ends, "a dead end");
  return concat(
      ends.size() == 1 ? "The cell " : "The cells ", listed(ends),
      ends.size() == 1 ? " has one neighbour, so it" : " have one neighbour each, so each",
      " must be an end. ", lack_of_ends(snake));
}

std::string show_end_colours(AnswerView& view, const Instance& snake,
                             const std::vector<Cell>& ends) {
  mark(view, ends, "a cell that must be an end");
  const auto named = [&](Cell end) {
    return concat(end == snake.from || end == snake.to ? "the fixed end " : "the dead end ",
                  place_name(end));
  };
  const std::string counts = chequer(view);
  if (body_length(snake.board) % 2 == 1) {
    return concat(counts, ", so both ends have the commoner colour. But ", named(ends.front()),
                  " has the other.");
  }
  return concat(counts, ", so its ends differ in colour. But ", named(ends.front()), " and ",
                named(ends.back()), " have the same.");
}

std::string show_cut(AnswerView& view, const Instance& snake, const std::vector<Cell>& cut) {
  mark(view, cut, "a cut cell");
  std::vector<Cell> starts;
  for (const Cell cell : cut) {
    const std::array<Cell, 4> sides = neighbours(cell);
    starts.insert(starts.end(), sides.begin(), sides.end());
  }
  const std::size_t most = most_pieces_without(snake, cut);
  return concat("Without ", listed(cut), " the cells fall into ", colour_pieces(view, starts),
                " pieces. A ", snake.cycle ? "cycle" : "path", " that loses ",
                counted(cut.size(), "cell"),
                !snake.cycle && most <= cut.size()
                    ? concat(", including ", counted(cut.size() + 1 - most, "end"), ',')
                    : "",
                " falls into at most ", most, '.');
}

std::string show_branches(AnswerView& view, const Instance& snake, const Witness& witness) {
  constexpr std::array<std::string_view, 3> openings{
      "A branch is joined by one gate cell", "Two branches are joined by one gate cell each",
      "Three branches are joined by one gate cell each"};
  std::vector<Cell> gates;
  std::vector<Cell> starts;
  for (const std::vector<Cell>& branch : witness.cells) {
    gates.push_back(branch[0]);
    starts.push_back(branch[1]);
  }
  mark(view, gates, "a gate");
  colour_pieces(view, starts);
  return concat(openings.at(gates.size() - 1), ", at ", listed(gates),
                ". A path passes a gate only once, so it would need an end in ",
                gates.size() == 1 ? "that" : "each", " branch. ", lack_of_ends(snake));
}

std::string show_crowd(AnswerView& view, const Instance& snake, const std::vector<Cell>& crowd) {
  constexpr std::uint8_t crowd_style = plain_style + 1;
  constexpr std::uint8_t neighbour_style = plain_style + 2;
  view.styles.push_back({Ink::alert, "x", "a crowded cell"});
  view.styles.push_back({Ink::accent_soft, "o", "a neighbour of one"});
  view.focus = crowd.front();
  Grid<std::uint8_t> taken{snake.board.rows(), snake.board.columns()};
  for (const Cell end : fixed_ends(snake)) {
    ++taken[end];
  }
  std::size_t offered = 0;
  for (const Cell cell : crowd) {
    view.cells[cell] = crowd_style;
    for (const Cell next : neighbours(cell)) {
      if (is_body(snake.board, next) && taken[next] < 2) {
        view.cells[next] = neighbour_style;
        ++taken[next];
        ++offered;
      }
    }
  }
  return concat("A set of ", counted(crowd.size(), "cell"), " of one chessboard colour, from ",
                place_name(crowd.front()), " on, is too crowded. At two steps a cell it needs ",
                2 * crowd.size(), ", but its neighbours can take only ", offered, '.',
                snake.cycle ? ""
                            : " An end within it would save one step, but too few ends can have "
                              "that colour.");
}

std::string show_windows(AnswerView& view, const Instance& snake, const Witness& witness) {
  constexpr std::array<CellStyle, 3> styles{{{Ink::accent_soft, "a", "window a"},
                                             {Ink::good_soft, "b", "window b"},
                                             {Ink::other_soft, "c", "window c"}}};
  std::string places;
  for (std::size_t index = 0; index < witness.cells.size(); ++index) {
    const Cell first = witness.cells[index][0];
    const Cell last = witness.cells[index][1];
    view.styles.push_back(styles.at(index));
    for_each_cell(snake.board, [&](Cell cell) {
      if (lies_between(cell, first, last) && is_body(snake.board, cell)) {
        view.cells[cell] = static_cast<std::uint8_t>(view.styles.size() - 1);
      }
    });
    append(places, index == 0 ? "Window " : ", window ", styles.at(index).glyph,
           index == 0 ? " runs from " : " from ", place_name(first), " to ", place_name(last));
  }
  const std::vector<Cell>& corners = witness.cells.front();
  view.focus = {(corners[0].row + corners[1].row) / 2, (corners[0].column + corners[1].column) / 2};
  return concat(places,
                ". Every way to pass through all the cells of such a window leaves one short of a "
                "step or closes a loop, so it must hold an end. ",
                lack_of_ends(snake));
}

}  // namespace

std::string show_obstruction(AnswerView& view, const Instance& snake, const Witness& witness) {
  switch (witness.kind) {
    case Obstruction::colours:
      return chequer(view) + (snake.cycle ? ", so a cycle has as many of each."
                                          : ", so the counts could differ by at most one.");
    case Obstruction::disconnected:
      colour_pieces(view, witness.cells[0]);
      mark(view, witness.cells[0], "cells that nothing joins");
      return concat("The cells ", listed(witness.cells[0]),
                    " lie in separate pieces, and a path cannot jump.");
    case Obstruction::dead_ends:
      return show_dead_ends(view, snake, witness.cells[0]);
    case Obstruction::end_colours:
      return show_end_colours(view, snake, witness.cells[0]);
    case Obstruction::cut_cells:
      return show_cut(view, snake, witness.cells[0]);
    case Obstruction::branches:
      return show_branches(view, snake, witness);
    case Obstruction::crowded:
      return show_crowd(view, snake, witness.cells[0]);
    case Obstruction::windows:
      return show_windows(view, snake, witness);
    case Obstruction::same_ends:
      break;
  }
  mark(view, fixed_ends(snake), "both ends");
  return "A path that ends where it starts has only that cell, and the board has more.";
}

}  // namespace quod::snake
