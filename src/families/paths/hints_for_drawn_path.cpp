#include <algorithm>

#include "core/solving/cells.hpp"
#include "core/solving/preconditions.hpp"
#include "families/paths/answers.hpp"
#include "families/paths/hints.hpp"

namespace quod::numbered {
namespace {

/// How far a person is expected to follow a wrong turn.
constexpr int steps_looked_ahead = 3;

/// What is left of a Zip as its path is drawn: a Zip whose 1 is the path's head.
class Remainder {
 public:
  explicit Remainder(const Puzzle& puzzle)
      : rest_{puzzle},
        head_{numbered_cells(puzzle.board).front()},
        cells_{cells_of(puzzle.board).size()} {}

  [[nodiscard]] Cell head() const { return head_; }
  [[nodiscard]] bool is_done() const { return cells_ == 1; }
  [[nodiscard]] std::vector<Cell> ways() const { return exits(rest_.board, head_); }

  /// A clause, if the step itself breaks a rule.
  [[nodiscard]] std::optional<std::string> broken_rule(Cell next) const {
    if (std::ranges::count(ways(), next) == 0) {
      return "the path cannot step there";
    }
    const int clue = rest_.board[next].clue;
    if (clue > 2) {
      return concat("the ", clue + passed_, " would come before the ", 2 + passed_);
    }
    if (clue == 2 && cells_ > 2 && numbered_cells(rest_.board).size() == 2) {
      return concat("the ", clue + passed_, " must be the last cell");
    }
    return std::nullopt;
  }

  /// The step breaks no rule.
  [[nodiscard]] Remainder after(Cell next) const {
    Remainder later = *this;
    Board& board = later.rest_.board;
    board[head_] = {.missing = true};
    if (board[next].clue == 2) {
      ++later.passed_;
      for (const Cell cell : numbered_cells(board)) {
        --board[cell].clue;
      }
    }
    board[next].clue = 1;
    later.head_ = next;
    --later.cells_;
    return later;
  }

  /// A clause, if a person would see within so many steps that this one is wrong.
  // NOLINTNEXTLINE(misc-no-recursion): it goes `steps` deep.
  [[nodiscard]] std::optional<std::string> objection(Cell next, const Budget& budget,
                                                     int steps = steps_looked_ahead) const {
    if (std::optional<std::string> rule = broken_rule(next)) {
      return rule;
    }
    const Remainder later = after(next);
    if (later.is_done()) {
      return std::nullopt;
    }
    if (const std::optional<Witness> witness = find_obstruction(later.rest_, budget)) {
      return in_words(*witness);
    }
    for (const Cell further : later.ways()) {
      if (steps == 1 || !later.objection(further, budget, steps - 1)) {
        return std::nullopt;
      }
    }
    return concat("the path would be stuck within ", steps_looked_ahead, " steps");
  }

  /// From the head on; empty if there is none.
  [[nodiscard]] Path any_completion(const Budget& budget) const {
    return is_done() ? Path{head_} : answer(rest_, Question::solve, budget).path;
  }

 private:
  static std::string in_words(const Witness& witness) {
    if (witness.kind == Obstruction::dead_ends) {
      return place_name(witness.cells.front()) + " would become a dead end";
    }
    return witness.kind == Obstruction::crossing ? "the path would later have to cross itself"
                                                 : "some cells would be cut off";
  }

  Puzzle rest_;
  Cell head_;
  std::size_t cells_;
  int passed_ = 0;  // Numbers behind the head.
};

std::string_view way_in_words(Cell from, Cell to) {
  if (from.row == to.row) {
    return to.column < from.column ? "left" : "right";
  }
  return to.row < from.row ? "up" : "down";
}

Hint next_turn(const Remainder& now, Cell next, int number, const Budget& budget) {
  Hint hint{.kind = Hint::Kind::forced,
            .cell = next,
            .number = number,
            .text = concat("From ", place_name(now.head()), " go ", way_in_words(now.head(), next),
                           " to ", place_name(next), '.')};
  std::string reasons;
  for (const Cell other : now.ways()) {
    if (other == next) {
      continue;
    }
    const std::optional<std::string> objection = now.objection(other, budget);
    if (!objection && !now.after(other).any_completion(budget).empty()) {
      hint.kind = Hint::Kind::choice;
      hint.text += " This is not forced: there are several solutions, and it leads to one.";
      return hint;
    }
    append(reasons, reasons.empty() ? " If you went " : "; if ", way_in_words(now.head(), other),
           ", ", objection.value_or("trial and error shows that the rest could not be filled"));
  }
  hint.text += reasons.empty() ? " No other way is open." : reasons + '.';
  return hint;
}

}  // namespace

Hint hint_for_drawn_path(const Puzzle& puzzle, const Path& drawn, const Budget& budget) {
  require_valid(puzzle, Question::solve);
  Remainder now{puzzle};
  require(drawn.empty() || drawn.front() == now.head(), "expected the path to start on the 1");
  Path known = now.any_completion(budget);
  if (known.empty()) {
    return {.kind = Hint::Kind::impossible, .text = "This puzzle has no solution."};
  }
  for (std::size_t step = 1; step < drawn.size(); ++step) {
    const Cell next = drawn[step];
    if (known.size() > 1 && known[1] == next) {
      known.erase(known.begin());
    } else {
      known = now.broken_rule(next) ? Path{} : now.after(next).any_completion(budget);
    }
    if (known.empty()) {
      return {
          Hint::Kind::mistake, next, static_cast<int>(step) + 1,
          concat("The step from ", place_name(now.head()), " to ", place_name(next),
                 " cannot be right: ",
                 now.objection(next, budget).value_or("the rest cannot be filled after it"), '.')};
    }
    now = now.after(next);
  }
  if (now.is_done()) {
    return {.kind = Hint::Kind::solved, .text = "The puzzle is solved."};
  }
  return next_turn(now, known[1], std::max(static_cast<int>(drawn.size()), 1) + 1, budget);
}

std::vector<Cell> trials_in_drawing(const Puzzle& puzzle, const Path& solution) {
  std::vector<Cell> trials;
  Remainder now{puzzle};
  for (const Cell next : std::span{solution}.subspan(1)) {
    for (const Cell other : now.ways()) {
      // With numbers on both, the wrong turn would meet them out of order.
      if (other != next && !now.objection(other, {})) {
        trials.push_back(puzzle.board[other].clue == 0 ? other : next);
        break;
      }
    }
    now = now.after(next);
  }
  return trials;
}

}  // namespace quod::numbered
