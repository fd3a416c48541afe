#include "families/paths/refute.hpp"

#include <utility>

#include "search/sat/sat.hpp"

namespace quod::numbered {

std::optional<ClausalProof> refute(const Conjecture& conjecture, const Budget& budget) {
  // About half a second to find and to check, on puzzles from `gen` of side 10 to 14.
  constexpr int most_conflicts = 10'000;
  constexpr std::size_t most_cuts = 3000;
  constexpr std::uint64_t bytes_per_clause = 300;
  const std::optional<Encoding> encoding = Encoding::of(conjecture);
  if (!encoding ||
      encoding->clauses().size() * bytes_per_clause > budget.memory_bytes.value_or(SIZE_MAX)) {
    return std::nullopt;
  }
  ClausalProof proof;
  sat::Solver solver{budget, &proof.clauses};
  for (int variable = 0; variable < encoding->variables(); ++variable) {
    solver.new_variable();
  }
  for (const Clause& clause : encoding->clauses()) {
    solver.require_any(clause);
  }
  while (solver.conflicts() < most_conflicts && proof.cuts.size() < most_cuts) {
    const sat::Outcome outcome =
        solver.solve({}, most_conflicts - static_cast<int>(solver.conflicts()));
    if (outcome != sat::Outcome::satisfied) {
      return outcome == sat::Outcome::impossible ? std::optional{std::move(proof)} : std::nullopt;
    }
    std::vector<Path> loops = encoding->loops([&](int variable) { return solver.holds(variable); });
    if (loops.empty()) {
      break;
    }
    for (Path& loop : loops) {
      solver.require_any(encoding->entering(loop));
      proof.cuts.push_back(std::move(loop));
    }
  }
  return std::nullopt;
}

Solution with_refutation(const Puzzle& puzzle, Solution solution, const Budget& budget) {
  if (solution.uniqueness == Uniqueness::unique) {
    solution.refutation = refute({.puzzle = puzzle, .known = {solution.path}}, budget);
  } else if (is_impossible(solution) && !solution.witness) {
    solution.refutation = refute({.puzzle = puzzle}, budget);
  }
  return solution;
}

}  // namespace quod::numbered
