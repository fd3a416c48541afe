#include "families/paths/tool/generate.hpp"

#include "core/contract/reducer.hpp"
#include "core/input/faults.hpp"
#include "core/solving/cells.hpp"
#include "families/paths/answers.hpp"
#include "families/paths/hints.hpp"

namespace quod::numbered {

namespace {

/// After a removal, closes gaps in the numbers and drops those that are too large.
Puzzle renumbered(Puzzle puzzle) {
  const auto cell_count = std::ssize(cells_of(puzzle.board));
  int rank = 0;
  for (const Cell cell : numbered_cells(puzzle.board)) {
    int& clue = puzzle.board[cell].clue;
    if (puzzle.rule == Rule::in_order) {
      clue = ++rank;
    } else if (clue > cell_count) {
      clue = 0;
    }
  }
  return puzzle;
}

/// Gives a cell its number. In Zip the later numbers rise.
void reveal(Puzzle& puzzle, const Path& solution, Cell shown) {
  int number = 0;
  for (const Cell cell : solution) {
    int& clue = puzzle.board[cell].clue;
    const bool is_shown = clue != 0 || cell == shown;
    if (is_shown || puzzle.rule == Rule::by_step) {
      ++number;
    }
    clue = is_shown ? number : 0;
  }
}

/// Starts from a puzzle with few clues, and adds clues where the deductions of the hints stall.
Puzzle make_rated_puzzle(const clue_paths::Design& design, Difficulty difficulty, Random& random) {
  // How many steps need trial and error. docs/puzzles.md states these.
  constexpr std::array<Range, 3> trials_wanted{{{0, 0}, {1, 3}, {4, 12}}};
  constexpr int most_attempts = 200;
  const Range wanted = trials_wanted[static_cast<std::size_t>(difficulty)];
  const auto trials_in = design.rule == Rule::in_order ? trials_in_drawing : trials_in_filling;
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    Puzzle puzzle = clue_paths::make_unique_puzzle(design, random);
    const Path solution = answer(puzzle, Question::solve, {}).path;
    std::vector<Cell> trials = trials_in(puzzle, solution);
    for (; std::ssize(trials) > wanted.most; trials = trials_in(puzzle, solution)) {
      // One clue often settles several steps, so only a third of the excess gets one.
      random.shuffle(trials);
      trials.resize(1 + ((trials.size() - static_cast<std::size_t>(wanted.most) - 1) / 3));
      for (const Cell cell : trials) {
        reveal(puzzle, solution, cell);
      }
    }
    if (wanted.contains(std::ssize(trials))) {
      return puzzle;
    }
  }
  throw UsageError{concat("--difficulty: found no puzzle that hard with ", design.rows,
                          " rows and ", design.columns, " columns; give a larger --size")};
}

}  // namespace

Puzzle make_puzzle(clue_paths::Design design, int side_at_max, Request& request) {
  // The brute force lists every walk, and diagonal steps make them many.
  const Range tiny{2, design.with_diagonals ? 3 : 4};
  const auto sides = request.by_size<Range>(tiny, {5, 6}, {side_at_max, side_at_max});
  design.rows = request.choose_main<int>(height_field, sides);
  design.columns = request.choose_main<int>(width_field, sides);
  return request.difficulty ? make_rated_puzzle(design, *request.difficulty, request.random)
                            : clue_paths::make_unique_puzzle(design, request.random);
}

void shrink_puzzle(const Puzzle& start, const std::function<bool(const Puzzle&)>& is_taken) {
  Reducer<Puzzle> reducer{start,
                          [&](const Puzzle& puzzle) { return is_taken(renumbered(puzzle)); }};
  reducer.drop_rows_and_columns(&Puzzle::board);
  reducer.attempt([](Puzzle& puzzle) {
    for_each_cell(puzzle.board, [&](Cell cell) {
      puzzle.board[cell].wall_right = puzzle.board[cell].wall_below = false;
    });
  });
  for (const Cell cell : cells_of(reducer.best().board)) {
    reducer.attempt([&](Puzzle& puzzle) { puzzle.board[cell].clue = 0; });
    reducer.attempt([&](Puzzle& puzzle) { puzzle.board[cell].wall_right = false; });
    reducer.attempt([&](Puzzle& puzzle) { puzzle.board[cell].wall_below = false; });
    reducer.attempt([&](Puzzle& puzzle) { puzzle.board[cell] = {.missing = true}; });
  }
}

}  // namespace quod::numbered
