#include "families/paths/encoding.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

namespace quod::numbered {
namespace {

/// Whether the cell can have the number, judging by its distance from each given.
bool is_in_reach(const Board& board, std::span<const Cell> givens, Cell cell, int number) {
  return std::ranges::all_of(givens, [&](Cell given) {
    const int rows = std::abs(cell.row - given.row);
    const int columns = std::abs(cell.column - given.column);
    const int steps = std::abs(number - board[given].clue);
    return (steps == 0) == (cell == given) &&
           (board.has_diagonals ? std::max(rows, columns) <= steps
                                : rows + columns <= steps && (rows + columns + steps) % 2 == 0);
  });
}

/// Leaves out the literals that are 0, which stands for a variable that is false.
Clause without_zeros(Clause clause) {
  std::erase(clause, 0);
  return clause;
}

}  // namespace

std::optional<Encoding> Encoding::of(const Conjecture& conjecture) {
  constexpr std::size_t most_cells = 2500;
  constexpr std::size_t most_labels = 170'000;  // A Numbrix of 20 x 20.
  const Puzzle& puzzle = conjecture.puzzle;
  const std::size_t cells = cells_of(puzzle.board).size();
  const std::size_t givens = numbered_cells(puzzle.board).size();
  const std::size_t numbers = puzzle.rule == Rule::in_order || givens == 0 ? givens : cells;
  return cells > most_cells || cells * numbers > most_labels ? std::nullopt
                                                             : std::optional{Encoding{conjecture}};
}

Encoding::Encoding(const Conjecture& conjecture)
    : cells_{cells_of(conjecture.puzzle.board)},
      sites_{conjecture.puzzle.board.rows(), conjecture.puzzle.board.columns()} {
  add_steps(conjecture);
  if (!numbered_cells(conjecture.puzzle.board).empty()) {
    add_labels(conjecture.puzzle);
  }
  for (const Path& path : conjecture.known) {
    Clause& differs = clauses_.emplace_back(Clause{-sites_[path.front()].is_first});
    for (std::size_t index = 1; index < path.size(); ++index) {
      differs.push_back(-step_variable(path[index - 1], path[index]));
    }
  }
}

// Exactly one holds. A long list gets a chain of new variables: "one of those so far holds".
void Encoding::require_one(const Clause& literals) {
  constexpr std::size_t longest_by_pairs = 9;
  clauses_.push_back(literals);
  int so_far = literals.empty() ? 0 : literals.front();
  for (std::size_t index = 1; index < literals.size(); ++index) {
    if (literals.size() <= longest_by_pairs) {
      for (const int earlier : std::span{literals}.first(index)) {
        clauses_.push_back({-earlier, -literals[index]});
      }
    } else {
      const int with_this = ++variables_;
      clauses_.insert(
          clauses_.end(),
          {{-so_far, -literals[index]}, {-so_far, with_this}, {-literals[index], with_this}});
      so_far = with_this;
    }
  }
}

void Encoding::add_steps(const Conjecture& conjecture) {
  for (const Cell cell : cells_) {
    sites_[cell].is_first = ++variables_;
    sites_[cell].is_last = ++variables_;
    for (const Cell next : exits(conjecture.puzzle.board, cell)) {
      sites_[cell].steps.push_back({next, ++variables_});
    }
  }
  Clause firsts;
  Clause lasts;
  const auto allow = [&](Clause& ends, int variable, std::span<const Cell> allowed, Cell cell) {
    if (allowed.empty() || std::ranges::count(allowed, cell) > 0) {
      ends.push_back(variable);
    } else {
      clauses_.push_back({-variable});
    }
  };
  for (const Cell cell : cells_) {
    const Site& site = sites_[cell];
    Clause ways_in{site.is_first};
    Clause ways_out{site.is_last};
    for (const Step step : site.steps) {
      ways_in.push_back(step_variable(step.to, cell));
      ways_out.push_back(step.variable);
      if (cell < step.to) {
        clauses_.push_back({-ways_in.back(), -step.variable});
      }
    }
    require_one(ways_in);
    require_one(ways_out);
    allow(firsts, site.is_first, conjecture.firsts, cell);
    allow(lasts, site.is_last, conjecture.lasts, cell);
  }
  require_one(firsts);
  require_one(lasts);
}

void Encoding::add_labels(const Puzzle& puzzle) {
  const bool is_zip = puzzle.rule == Rule::in_order;
  const std::vector<Cell> givens = numbered_cells(puzzle.board);
  const auto last = static_cast<int>(is_zip ? givens.size() : cells_.size());
  std::vector<Clause> places(last);
  for (const Cell cell : cells_) {
    const int clue = puzzle.board[cell].clue;
    for (int number = 1; number <= last; ++number) {
      const bool fits_zip = clue == number || (clue == 0 && number < last);
      const bool fits = is_zip ? fits_zip : is_in_reach(puzzle.board, givens, cell, number);
      const int label = fits ? ++variables_ : 0;
      sites_[cell].labels.push_back(label);
      places[number - 1].push_back(label);
    }
    require_one(without_zeros(sites_[cell].labels));
  }
  for (const Cell cell : cells_) {
    for (const Step step : sites_[cell].steps) {
      link_labels(puzzle, cell, step);
    }
    // In Zip, other cells have the label 1 too.
    const int first = is_zip && cell != givens.front() ? 0 : label(cell, 1);
    for (const auto& [end, number] :
         {std::pair{sites_[cell].is_first, first}, {sites_[cell].is_last, label(cell, last)}}) {
      clauses_.push_back(without_zeros({-end, number}));
      if (number != 0) {
        clauses_.push_back({end, -number});
      }
    }
    if (!is_zip) {
      support_labels(cell);
    }
  }
  for (const Clause& cells : is_zip ? std::vector<Clause>{} : places) {
    require_one(without_zeros(cells));
  }
}

// A step raises the label by one. In Zip it does so only on reaching a number.
void Encoding::link_labels(const Puzzle& puzzle, Cell from, Step step) {
  const bool is_zip = puzzle.rule == Rule::in_order;
  const int rise = is_zip && puzzle.board[step.to].clue == 0 ? 0 : 1;
  for (int number = 1; number <= std::ssize(sites_[from].labels); ++number) {
    if (label(from, number) != 0) {
      clauses_.push_back(
          without_zeros({-step.variable, -label(from, number), label(step.to, number + rise)}));
    }
    if (label(step.to, number) != 0) {
      clauses_.push_back(
          without_zeros({-step.variable, -label(step.to, number), label(from, number - rise)}));
    }
    if (!is_zip && label(from, number) != 0 && label(step.to, number + 1) != 0) {
      clauses_.push_back({-label(from, number), -label(step.to, number + 1), step.variable});
    }
  }
}

// The numbers before and after a cell's own are on its neighbours.
void Encoding::support_labels(Cell cell) {
  const auto last = static_cast<int>(cells_.size());
  for (int number = 1; number <= last; ++number) {
    for (const int other : {number - 1, number + 1}) {
      if (label(cell, number) != 0 && other >= 1 && other <= last) {
        Clause beside{-label(cell, number)};
        for (const Step step : sites_[cell].steps) {
          beside.push_back(label(step.to, other));
        }
        clauses_.push_back(without_zeros(std::move(beside)));
      }
    }
  }
}

int Encoding::step_variable(Cell from, Cell to) const {
  return std::ranges::find(sites_[from].steps, to, &Step::to)->variable;
}

int Encoding::label(Cell cell, int number) const {
  const std::vector<int>& labels = sites_[cell].labels;
  return number >= 1 && number <= std::ssize(labels) ? labels[number - 1] : 0;
}

Clause Encoding::entering(std::span<const Cell> cells) const {
  const std::set<Cell> inside{cells.begin(), cells.end()};
  Clause ways;
  for (const Cell cell : inside) {
    ways.push_back(sites_[cell].is_first);
    for (const Step step : sites_[cell].steps) {
      if (!inside.contains(step.to)) {
        ways.push_back(step_variable(step.to, cell));
      }
    }
  }
  return ways;
}

std::vector<Path> Encoding::loops(const std::function<bool(int)>& holds) const {
  std::vector<Path> found;
  std::set<Cell> unseen{cells_.begin(), cells_.end()};
  for (const Cell start : cells_) {
    Path walk;
    for (Cell cell = start; unseen.erase(cell) > 0;) {
      walk.push_back(cell);
      const auto step = std::ranges::find_if(sites_[cell].steps, holds, &Step::variable);
      if (step == sites_[cell].steps.end()) {
        break;
      }
      cell = step->to;
      if (cell == start) {
        found.push_back(walk);
      }
    }
  }
  return found;
}

}  // namespace quod::numbered
