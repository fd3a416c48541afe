// Reverse unit propagation (Goldberg and Novikov, 2003), with two watched literals.
#include "families/paths/checker_refutation.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"

namespace quod::numbered {
namespace {

class UnitPropagation {
 public:
  UnitPropagation(int variables, const Budget& budget)
      : budget_{&budget},
        pacer_{budget},
        holds_((2 * static_cast<std::size_t>(variables)) + 2),
        watchers_(holds_.size()) {}

  [[nodiscard]] bool is_contradicted() const { return is_contradicted_; }

  /// Whether assuming the opposite of the clause leads to a contradiction.
  bool implies(const Clause& clause) {
    const std::size_t settled = trail_.size();
    const bool is_consistent = !is_contradicted_ && std::ranges::all_of(clause, [&](int literal) {
      return set(-literal);
    }) && propagate(settled);
    for (; trail_.size() > settled; trail_.pop_back()) {
      holds_[index_of(trail_.back())] = 0;
    }
    return !is_consistent;
  }

  void add(Clause clause) {
    constexpr std::uint64_t bytes_per_clause = 80;
    pacer_.tick(20 * clause.size());
    require_memory(*budget_, bytes_ += bytes_per_clause + (clause.size() * sizeof(int)));
    std::ranges::sort(clause);
    clause.erase(std::unique(clause.begin(), clause.end()), clause.end());
    std::erase_if(clause, [&](int literal) { return holds(-literal); });
    if (clause.size() > 1) {
      watchers_[index_of(clause[0])].push_back(clauses_.size());
      watchers_[index_of(clause[1])].push_back(clauses_.size());
      clauses_.push_back(std::move(clause));
    } else {
      const std::size_t settled = trail_.size();
      is_contradicted_ =
          is_contradicted_ || clause.empty() || !set(clause[0]) || !propagate(settled);
    }
  }

 private:
  static std::size_t index_of(int literal) {
    return (2 * static_cast<std::size_t>(std::abs(literal))) + (literal < 0 ? 1 : 0);
  }
  [[nodiscard]] bool holds(int literal) const { return holds_[index_of(literal)] != 0; }

  /// These two return false at a contradiction.
  bool set(int literal) {
    if (!holds(literal) && !holds(-literal)) {
      holds_[index_of(literal)] = 1;
      trail_.push_back(literal);
    }
    return holds(literal);
  }

  bool propagate(std::size_t from) {
    for (std::size_t next = from; next < trail_.size(); ++next) {
      const int falsified = -trail_[next];
      std::vector<std::size_t>& watchers = watchers_[index_of(falsified)];
      pacer_.tick(1 + (4 * watchers.size()));
      for (std::size_t index = watchers.size(); index-- > 0;) {
        Clause& clause = clauses_[watchers[index]];
        if (clause[0] == falsified) {
          std::swap(clause[0], clause[1]);
        }
        if (holds(clause[0])) {
          continue;
        }
        const auto open = std::find_if(clause.begin() + 2, clause.end(),
                                       [&](int literal) { return !holds(-literal); });
        if (open != clause.end()) {
          std::swap(clause[1], *open);
          watchers_[index_of(clause[1])].push_back(std::exchange(watchers[index], watchers.back()));
          watchers.pop_back();
        } else if (!set(clause[0])) {
          return false;
        }
      }
    }
    return true;
  }

  const Budget* budget_;
  Pacer pacer_;
  std::uint64_t bytes_ = 0;
  std::vector<Clause> clauses_;  // The first two literals of each are watched.
  std::vector<std::uint8_t> holds_;
  std::vector<std::vector<std::size_t>> watchers_;
  std::vector<int> trail_;
  bool is_contradicted_ = false;
};

}  // namespace

void demand_refutation(const Conjecture& conjecture, const ClausalProof& proof,
                       const Budget& budget) {
  const std::optional<Encoding> encoding = Encoding::of(conjecture);
  if (!encoding) {
    throw Refutation{"the board is too large for a refutation"};
  }
  const int variables = encoding->variables();
  UnitPropagation formula{variables, budget};
  for (const Clause& clause : encoding->clauses()) {
    formula.add(clause);
  }
  for (const std::vector<Cell>& cut : proof.cuts) {
    demand(!cut.empty() &&
               std::ranges::all_of(
                   cut, [&](Cell cell) { return has_cell(conjecture.puzzle.board, cell); }),
           "a cut must be one or more cells of the board");
    formula.add(encoding->entering(cut));
  }
  for (std::size_t index = 0; index < proof.clauses.size(); ++index) {
    const Clause& clause = proof.clauses[index];
    demand(std::ranges::all_of(clause,
                               [&](int literal) {
                                 return literal != 0 && literal >= -variables &&
                                        literal <= variables;
                               }),
           "clause ", index + 1, " of the refutation names no variable from 1 to ", variables);
    demand(formula.implies(clause), "clause ", index + 1, " of the refutation does not follow");
    formula.add(clause);
  }
  demand(formula.is_contradicted(), "the refutation ends without a contradiction");
}

}  // namespace quod::numbered
