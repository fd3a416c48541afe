#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/solving/cells.hpp"
#include "core/solving/limits.hpp"
#include "core/solving/preconditions.hpp"
#include "families/paths/answers.hpp"
#include "families/paths/hints.hpp"

namespace quod::numbered {
namespace {

Hint placing(Hint::Kind kind, int number, Cell cell, std::string_view reason) {
  return {kind, cell, number, concat("Put ", number, " at ", place_name(cell), ". ", reason)};
}

/// The empty cells on which each number could stand, judging only by walks from the numbers that
/// are written. The puzzle has a solution.
class Candidates {
 public:
  Candidates(const Board& board, const Budget& budget)
      : board_{&board},
        last_{static_cast<int>(cells_of(board).size())},
        places_(static_cast<std::size_t>(last_) + 2) {
    require_memory(budget, std::uint64_t{sizeof(Cell)} * last_ * last_);
    exits_ = {board.rows(), board.columns()};
    for (const Cell cell : cells_of(board)) {
      exits_[cell] = exits(board, cell);
      places_[board[cell].clue].push_back(cell);
    }
    empty_ = std::exchange(places_[0], {});
    for (const std::vector<Cell>& places : places_) {
      is_written_.push_back(!places.empty());
    }
    for (int number = 1; number <= last_; ++number) {
      checkpoint(budget);
      narrow(number, number - 1, empty_);
    }
    for (int number = last_; number >= 1; --number) {
      narrow(number, number + 1, places_[number]);
    }
  }

  [[nodiscard]] const std::vector<Cell>& of(int number) const { return places_[number]; }

  /// The numbers not yet written: those beside a written one first, and then by fewest places.
  [[nodiscard]] std::vector<int> open_numbers() const {
    std::vector<int> numbers;
    for (int number = 1; number <= last_; ++number) {
      if (!is_written_[number]) {
        numbers.push_back(number);
      }
    }
    std::ranges::stable_sort(numbers, {}, [&](int number) {
      return std::pair{!is_written_[number - 1] && !is_written_[number + 1], of(number).size()};
    });
    return numbers;
  }

  [[nodiscard]] std::optional<Hint> deduce() const {
    for (const int number : open_numbers()) {
      if (of(number).size() == 1) {
        return placing(Hint::Kind::forced, number, of(number).front(), why_only_place(number));
      }
    }
    for (const Cell cell : empty_) {
      if (std::optional<Hint> hint = deduce_at(cell)) {
        return hint;
      }
    }
    return std::nullopt;
  }

 private:
  /// Keeps those of the cells that lie beside a place of the other number.
  void narrow(int number, int other, std::vector<Cell> cells) {
    if (is_written_[number]) {
      return;
    }
    if (other >= 1 && other <= last_) {
      Grid<std::uint8_t> is_beside{board_->rows(), board_->columns()};
      for (const Cell place : places_[other]) {
        for (const Cell next : exits_[place]) {
          is_beside[next] = 1;
        }
      }
      std::erase_if(cells, [&](Cell cell) { return is_beside[cell] == 0; });
    }
    places_[number] = std::move(cells);
  }

  [[nodiscard]] std::string why_only_place(int number) const {
    std::vector<std::string> links;
    for (const int step : {-1, 1}) {
      int other = number + step;
      while (other >= 1 && other <= last_ && !is_written_[other]) {
        other += step;
      }
      if (!is_written_[other]) {
        continue;
      }
      const int steps = std::abs(other - number);
      const auto is_empty = [&](Cell cell) { return (*board_)[cell].clue == 0; };
      if (steps == 1 && std::ranges::count_if(exits_[of(other).front()], is_empty) == 1) {
        return concat("It is the only empty cell beside the ", other, '.');
      }
      links.push_back(steps == 1 ? concat("beside the ", other)
                                 : concat(steps, " steps from the ", other));
    }
    return links.empty() ? "It is the only empty cell."
                         : concat("No other empty cell can be ", joined(links, " and "), '.');
  }

  [[nodiscard]] bool may_hold(Cell cell, int number) const {
    return std::ranges::binary_search(of(number), cell);
  }

  /// The numbers next to the cell's own that are not yet written.
  [[nodiscard]] std::vector<int> wanted_by(Cell cell) const {
    std::vector<int> wanted;
    const int own = (*board_)[cell].clue;
    for (const int number : {own - 1, own + 1}) {
      if (own != 0 && number >= 1 && number <= last_ && !is_written_[number]) {
        wanted.push_back(number);
      }
    }
    return wanted;
  }

  [[nodiscard]] std::optional<Hint> deduce_at(Cell cell) const {
    std::vector<Cell> ways = exits_[cell];
    std::erase_if(ways,
                  [&](Cell way) { return (*board_)[way].clue != 0 && wanted_by(way).empty(); });
    std::vector<int> numbers;
    for (int number = 1; number <= last_; ++number) {
      if (may_hold(cell, number) && (ways.size() > 1 || number == 1 || number == last_)) {
        numbers.push_back(number);
      }
    }
    if (numbers.size() == 1) {
      return placing(Hint::Kind::forced, numbers.front(), cell,
                     ways.size() > 1 ? "No other number can reach that cell."
                                     : "That cell has only one way in, so the path ends there.");
    }
    if (ways.size() != 2 || may_hold(cell, 1) || may_hold(cell, last_)) {
      return std::nullopt;
    }
    for (const Cell way : ways) {
      if (const std::vector<int> wanted = wanted_by(way); wanted.size() == 1) {
        return placing(Hint::Kind::forced, wanted.front(), cell,
                       concat("The path has only two ways through that cell, and one is the ",
                              (*board_)[way].clue, '.'));
      }
    }
    return std::nullopt;
  }

  const Board* board_;
  int last_;
  std::vector<std::vector<Cell>> places_;  // By number, in reading order.
  std::vector<bool> is_written_;
  std::vector<Cell> empty_;
  Grid<std::vector<Cell>> exits_;
};

Puzzle with_number(Puzzle puzzle, Cell cell, int number) {
  puzzle.board[cell].clue = number;
  return puzzle;
}

Path any_filling(const Puzzle& puzzle, const Budget& budget) {
  return flaw_of(puzzle) ? Path{} : answer(puzzle, Question::solve, budget).path;
}

Hint wrong_entry(Cell cell, int number, std::string_view reason) {
  return {Hint::Kind::mistake, cell, number,
          concat("The ", number, " at ", place_name(cell), " cannot be right. ", reason)};
}

/// Adds the suspects in rising order to a puzzle that has a solution, until it has none.
Hint first_wrong_entry(Puzzle sound, const Puzzle& all, const Budget& budget) {
  Path known = any_filling(sound, budget);
  for (const Cell cell : numbered_cells(all.board)) {
    const int number = sound.board[cell].clue = all.board[cell].clue;
    if (number > std::ssize(known) || known[number - 1] != cell || flaw_of(sound)) {
      known = any_filling(sound, budget);
    }
    if (known.empty()) {
      return wrong_entry(cell, number,
                         flaw_of(sound) ? "The numbers are those from 1 up, each used once."
                                        : "The board cannot be filled with it there.");
    }
  }
  return {.kind = Hint::Kind::impossible, .text = "This puzzle has no solution."};
}

/// For a grid that does not tell the givens from the entries.
Hint likeliest_wrong_number(const Puzzle& puzzle, const Budget& budget) {
  // A published puzzle has one solution, and still has it without a wrong entry.
  std::vector<std::pair<Uniqueness, Cell>> suspects;
  for (const Cell cell : numbered_cells(puzzle.board)) {
    if (const Puzzle rest = with_number(puzzle, cell, 0); !flaw_of(rest)) {
      suspects.emplace_back(
          answer(rest, Question::unique, budget).uniqueness.value_or(Uniqueness::none), cell);
    }
  }
  std::erase_if(suspects, [](const auto& suspect) { return suspect.first == Uniqueness::none; });
  std::ranges::stable_sort(suspects, {}, [](const auto& suspect) { return suspect.first; });
  if (suspects.empty()) {
    return {.kind = Hint::Kind::impossible,
            .text = "The board cannot be filled, even without any one of its numbers."};
  }
  std::vector<int> others;
  for (const auto& [uniqueness, cell] : std::span{suspects}.subspan(1)) {
    others.push_back(puzzle.board[cell].clue);
  }
  const Cell cell = suspects.front().second;
  return wrong_entry(cell, puzzle.board[cell].clue,
                     concat("The board can be filled without it, but not with it.",
                            others.empty() ? "" : " If it is given, the mistake is one of these: ",
                            joined(others, ", "), others.empty() ? "" : "."));
}

Hint hint_by_trial(const Puzzle& puzzle, const Candidates& candidates, const Budget& budget) {
  const Solution solution = answer(puzzle, Question::unique, budget);
  const std::vector<int> numbers = candidates.open_numbers();
  for (const int number : numbers) {
    const Cell place = solution.path[number - 1];
    std::vector<Cell> others = candidates.of(number);
    std::erase(others, place);
    const auto works = [&](Cell other) {
      return other == solution.other_path[number - 1] ||
             !any_filling(with_number(puzzle, other, number), budget).empty();
    };
    if (solution.other_path.empty() ||
        (solution.other_path[number - 1] == place && std::ranges::none_of(others, works))) {
      return placing(Hint::Kind::forced, number, place,
                     concat("This needs trial and error: with ", number, " at ",
                            others.size() == 1 ? place_name(others.front()) : "any other place",
                            ", the rest cannot be filled."));
    }
  }
  return placing(Hint::Kind::choice, numbers.front(), solution.path[numbers.front() - 1],
                 "Nothing is forced, since there are several solutions. This leads to one.");
}

}  // namespace

Hint hint_for_entries(const Puzzle& puzzle, const Grid<int>& entries, const Budget& budget) {
  require_valid({.rule = Rule::by_step, .board = {puzzle.board.rows(), puzzle.board.columns()}},
                Question::solve);
  require(entries.values().empty() || (entries.rows() == puzzle.board.rows() &&
                                       entries.columns() == puzzle.board.columns()),
          "expected entries of the board's size");
  Puzzle now = puzzle;
  for (const Cell cell : cells_where(entries, [](int number) { return number != 0; })) {
    require(entries[cell] > 0 && now.board[cell].clue == 0 && !now.board[cell].missing,
            "expected only positive entries, in empty cells");
    now.board[cell].clue = entries[cell];
  }
  if (any_filling(now, budget).empty()) {
    return any_filling(puzzle, budget).empty() ? likeliest_wrong_number(puzzle, budget)
                                               : first_wrong_entry(puzzle, now, budget);
  }
  const Candidates candidates{now.board, budget};
  if (candidates.open_numbers().empty()) {
    return {.kind = Hint::Kind::solved, .text = "The puzzle is solved."};
  }
  std::optional<Hint> deduced = candidates.deduce();
  return deduced ? std::move(*deduced) : hint_by_trial(now, candidates, budget);
}

std::vector<Cell> trials_in_filling(const Puzzle& puzzle, const Path& solution) {
  std::vector<Cell> trials;
  Board board = puzzle.board;
  for (std::size_t left = solution.size() - numbered_cells(board).size(); left > 0; --left) {
    const Candidates candidates{board, {}};
    const std::optional<Hint> deduced = candidates.deduce();
    const int number = deduced ? deduced->number : candidates.open_numbers().front();
    board[solution[number - 1]].clue = number;
    if (!deduced) {
      trials.push_back(solution[number - 1]);
    }
  }
  return trials;
}

}  // namespace quod::numbered
