#include "problems/snake/tool/answer_view.hpp"

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "picture/explanation.hpp"
#include "problems/snake/rules.hpp"

namespace quod::snake {
namespace {

/// Such as " from (1, 1) to (3, 3)"; empty if no end is fixed.
std::string asked_ends(const Instance& snake) {
  return concat(snake.from && !snake.cycle ? " from " + place_name(*snake.from) : "",
                snake.to ? " to " + place_name(*snake.to) : "");
}

std::string verdict_on(const Instance& snake, const Solution& solution) {
  const std::string_view noun = snake.cycle ? "cycle" : "path";
  const std::string ends = asked_ends(snake);
  if (solution.count == "1" || solution.uniqueness == Uniqueness::unique) {
    return concat("Exactly one ", noun, ends, " covers the board");
  }
  if (solution.count && solution.count != "0") {
    const std::string count = abridged(*solution.count, 60);
    return concat(count,
                  count == solution.count ? "" : concat(" (", solution.count->size(), " digits)"),
                  ' ', noun, 's', ends, " cover the board");
  }
  if (solution.path.empty()) {
    return concat("No ", noun, ends, " visits every cell");
  }
  if (solution.uniqueness) {
    return concat("More than one ", noun, ends, " covers the board");
  }
  return concat("A ", noun, " of ", counted(solution.path.size(), "cell"), " covers the board");
}

/// Adds the solutions, and returns the sentences that describe them.
std::string show_routes(AnswerView& view, const Instance& snake, const Solution& solution) {
  view.routes.push_back({solution.path, steps_of(solution.path, snake.cycle)});
  view.focus = solution.path.front();
  if (!solution.other_path.empty()) {
    view.routes.push_back({solution.other_path, steps_of(solution.other_path, snake.cycle),
                           steps_only_in(solution.other_path, solution.path, snake)});
    std::vector<Step>& own = view.routes[0].own_steps;
    own = steps_only_in(solution.path, solution.other_path, snake);
    view.focus = own.front().from;
    return concat("Here are two. Each takes ", counted(own.size(), "step"),
                  " that the other does not: only the first joins ", place_name(own.front().from),
                  " to ", place_name(own.front().to), '.');
  }
  const std::string course =
      concat(" starts at ", place_name(solution.path.front()), " and ends at ",
             place_name(solution.path.back()), snake.cycle ? ", next to its start" : "",
             ", and visits every cell once.");
  if (solution.count) {
    return concat(
        "The count comes from a sweep over the board that counts every way to join the "
        "cells. ",
        snake.cycle ? "A cycle counts once, whatever its start and direction."
                    : "A path and its reverse count once.",
        " The one shown", course);
  }
  return concat("It", course, solution.uniqueness ? " An exhaustive search found no other." : "");
}

}  // namespace

AnswerView view_of(const Instance& snake, const Solution& solution) {
  const Grid<Square>& board = snake.board;
  AnswerView view{.verdict = verdict_on(snake, solution),
                  .styles = {{Ink::paper, ".", "a hole"}, {Ink::answer_soft, "#", "a cell"}},
                  .cells = {board.rows(), board.columns()}};
  for_each_cell(board, [&](Cell cell) {
    if (board[cell] == Square::body) {
      view.cells[cell] = AnswerView::plain_style;
      view.focus = cell;
    }
  });
  if (!solution.path.empty()) {
    view.reason = show_routes(view, snake, solution);
  } else if (solution.witness) {
    view.reason = show_obstruction(view, snake, *solution.witness);
  } else {
    view.reason = "No simple obstruction was found: the answer comes from an exhaustive search.";
  }
  const bool names_places = view.reason.find('(') != std::string::npos;
  if (names_places) {
    view.reason += " Places are (row, column).";
  }
  return view;
}

}  // namespace quod::snake
