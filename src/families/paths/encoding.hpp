// A path puzzle as clauses that every solution satisfies. Stored proofs name its variables by
// number, so nothing that changes a number may change.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "families/paths/rules.hpp"

namespace quod::numbered {

/// What is to be refuted: a solution other than the known ones.
struct Conjecture {
  Puzzle puzzle;
  /// Where the path may start and end; anywhere, if empty.
  std::vector<Cell> firsts{};
  std::vector<Cell> lasts{};
  std::vector<Path> known{};
};

/// A variable's number from 1, or minus that for its negation.
using Clause = std::vector<int>;

class Encoding {
 public:
  /// Empty if the formula would be too large to be of use.
  static std::optional<Encoding> of(const Conjecture& conjecture);

  [[nodiscard]] int variables() const { return variables_; }
  [[nodiscard]] const std::vector<Clause>& clauses() const { return clauses_; }

  /// The path starts in these cells of the board, or steps into them. That rules out a loop.
  [[nodiscard]] Clause entering(std::span<const Cell> cells) const;

  /// The loops among the steps whose variables hold.
  [[nodiscard]] std::vector<Path> loops(const std::function<bool(int)>& holds) const;

 private:
  struct Step {
    Cell to;
    int variable = 0;
  };
  struct Site {
    int is_first = 0;
    int is_last = 0;
    std::vector<Step> steps{};
    /// By number less one: whether the cell has it. In Zip that is the last number met. 0 if it
    /// cannot.
    std::vector<int> labels{};
  };

  explicit Encoding(const Conjecture& conjecture);

  void require_one(const Clause& literals);
  void add_steps(const Conjecture& conjecture);
  void add_labels(const Puzzle& puzzle);
  void link_labels(const Puzzle& puzzle, Cell from, Step step);
  void support_labels(Cell cell);
  [[nodiscard]] int step_variable(Cell from, Cell to) const;
  [[nodiscard]] int label(Cell cell, int number) const;

  std::vector<Cell> cells_;
  Grid<Site> sites_;
  int variables_ = 0;
  std::vector<Clause> clauses_;
};

}  // namespace quod::numbered
