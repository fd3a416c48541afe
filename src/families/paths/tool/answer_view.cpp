#include <algorithm>
#include <cstdlib>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "families/paths/tool/pictures.hpp"

namespace quod::numbered {

namespace {

std::string named(const Board& board, Cell cell) {
  return board[cell].clue == 0 ? place_name(cell)
                               : concat("the ", board[cell].clue, " at ", place_name(cell));
}

std::string_view shade_of(Cell cell) {
  return colour_sign(cell) > 0 ? "light" : "shaded";
}

std::string colour_counts_in_words(const Board& board) {
  const auto cells = std::ssize(cells_of(board));
  const auto light = (cells + colour_lead(board)) / 2;
  return concat("Coloured like a chessboard, the board has ", light, " light and ", cells - light,
                " shaded cells, and each step changes colour. ");
}

std::string why_dead_ends(const Puzzle& puzzle, const std::vector<Cell>& cells) {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) {
    names.push_back(named(puzzle.board, cell));
  }
  const std::size_t fixed = fixed_ends(puzzle).size();
  const std::string start =
      concat("A cell with one way in must be an end of the path. That holds for ",
             joined(names, " and "), ", but ");
  if (puzzle.board[cells.front()].clue != 0) {
    return start + "that number is neither the first nor the last.";
  }
  if (fixed == 0) {
    return start + "a path has only two ends.";
  }
  return concat(start, "the numbers put ", fixed == 2 ? "both ends" : "one end", " elsewhere.");
}

std::string why_impossible(const Puzzle& puzzle, const Witness& witness) {
  const Board& board = puzzle.board;
  if (witness.cells.empty()) {
    return colour_counts_in_words(board) + "So a path's two counts differ by one at most.";
  }
  const Cell first = witness.cells.front();
  const Cell last = witness.cells.back();
  const std::string gap = counted(board[last].clue - board[first].clue, "step");
  switch (witness.kind) {
    case Obstruction::end_colours:
      return concat(colour_counts_in_words(board), "So the ends must ",
                    colour_lead(board) == 0 ? "differ in colour" : "both have the commoner colour",
                    ", but ", named(board, first), " is ", shade_of(first), " and ",
                    named(board, last), " is ", shade_of(last), '.');
    case Obstruction::disconnected:
      return concat("The board is in pieces: no steps lead from ", place_name(first), " to ",
                    place_name(last), '.');
    case Obstruction::dead_ends:
      return why_dead_ends(puzzle, witness.cells);
    case Obstruction::cut_cell:
      return concat("Without ", place_name(first),
                    " the board falls into pieces. The path passes that cell once, so each piece "
                    "needs one of its two ends, and some piece cannot have one.");
    case Obstruction::too_far:
      return concat("The path must lead from ", named(board, first), " to ", named(board, last),
                    " in ", gap, ", but they are farther apart.");
    case Obstruction::pair_colours:
      return concat("The path must lead from ", named(board, first), " to ", named(board, last),
                    " in ", gap,
                    ". Each step changes colour on a chessboard, so their colours must ",
                    colour_sign(first) == colour_sign(last) ? "differ, but they match."
                                                            : "match, but they differ.");
    case Obstruction::crossing:
      return concat("The stretch of the path between ", named(board, first), " and ",
                    named(board, witness.cells[2]), " cuts the board in two, and parts ",
                    named(board, witness.cells[1]), " from ", named(board, last),
                    ". The later stretch between those would have to cross it.");
    default:
      return concat(colour_counts_in_words(board),
                    "So the odd numbers fill the commoner colour, but ", named(board, first),
                    " is ", shade_of(first), '.');
  }
}

// In Numbrix a cell differs by its number, and in Zip by the sides through which it is passed.
Grid<std::uint8_t> differences(const Puzzle& puzzle, const Solution& solution) {
  const Grid<int> one = steps_of(puzzle.board, solution.path);
  const Grid<int> other = steps_of(puzzle.board, solution.other_path);
  Grid<std::uint8_t> marked{one.rows(), one.columns()};
  for (const Cell cell : solution.path) {
    const auto link_differs = [&](Cell next) {
      return (std::abs(one[cell] - one[next]) == 1) != (std::abs(other[cell] - other[next]) == 1);
    };
    const bool differs = puzzle.rule == Rule::by_step
                             ? one[cell] != other[cell]
                             : std::ranges::any_of(exits(puzzle.board, cell), link_differs);
    marked[cell] = differs ? 1 : 0;
  }
  return marked;
}

std::string course_of(const Puzzle& puzzle, const Path& path) {
  const std::size_t numbers = numbered_cells(puzzle.board).size();
  return concat("The path runs from ", place_name(path.front()), " to ", place_name(path.back()),
                " through ", counted(path.size(), "cell"),
                puzzle.rule == Rule::in_order
                    ? concat(", and meets the ", numbers, " numbers in order.")
                    : concat(", of which ", numbers, numbers == 1 ? " is" : " are", " given."));
}

}  // namespace

AnswerView view_of(const Puzzle& puzzle, const Solution& solution) {
  AnswerView view{.verdict = "there is no solution",
                  .reason =
                      "A complete search finds no path that obeys the numbers. No shorter "
                      "reason was found.",
                  .marked = {puzzle.board.rows(), puzzle.board.columns()}};
  if (solution.count) {
    view.verdict = solution.count == "1" ? "there is 1 solution"
                                         : concat("there are ", *solution.count, " solutions");
    view.reason = puzzle.rule == Rule::in_order
                      ? "Each path is counted once, from the first number to the last."
                      : "Each filled board is counted, so a path and its reverse are two.";
  } else if (solution.witness) {
    const Obstruction kind = solution.witness->kind;
    view.reason = why_impossible(puzzle, *solution.witness);
    view.chequered = kind == Obstruction::colours || kind == Obstruction::end_colours ||
                     kind == Obstruction::pair_colours || kind == Obstruction::given_colour;
    for (const Cell cell : solution.witness->cells) {
      view.marked[cell] = 1;
      view.mark_meaning = "a cell that the reason names";
    }
  } else if (!solution.other_path.empty()) {
    view.verdict = "there is more than one solution";
    view.marked = differences(puzzle, solution);
    view.mark_meaning = "where they differ";
    const auto parting = std::ranges::mismatch(solution.path, solution.other_path);
    view.reason =
        concat("These two differ in ", counted(std::ranges::count(view.marked.values(), 1), "cell"),
               ". They first differ at step ", parting.in1 - solution.path.begin() + 1,
               ", which is ", place_name(*parting.in1), " in the first and ",
               place_name(*parting.in2), " in the second.");
  } else if (!solution.path.empty()) {
    const bool is_unique = solution.uniqueness.has_value();
    view.verdict = is_unique ? "there is exactly one solution" : "there is a solution";
    view.reason = concat(course_of(puzzle, solution.path),
                         is_unique ? " A complete search finds no other." : "");
  }
  return view;
}

Grid<int> numbers_shown(const Puzzle& puzzle, const Path& path) {
  if (puzzle.rule == Rule::by_step && !path.empty()) {
    return steps_of(puzzle.board, path);
  }
  Grid<int> numbers{puzzle.board.rows(), puzzle.board.columns()};
  for_each_cell(numbers, [&](Cell cell) { numbers[cell] = puzzle.board[cell].clue; });
  return numbers;
}

}  // namespace quod::numbered
