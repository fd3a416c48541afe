#include "search/sat/sat.hpp"

#include <cadical.hpp>

#include "core/solving/limits.hpp"

namespace quod::sat {

struct Solver::Engine : CaDiCaL::Terminator, CaDiCaL::Learner {
  Engine(const Budget& limits, std::vector<std::vector<Literal>>* learnt)
      : budget{&limits}, proof{learnt} {
    if (proof != nullptr) {
      solver.configure("plain");
      for (const char* option :
           {"inprocessing", "otfs", "congruence", "sweep", "fastelim", "backbone"}) {
        solver.set(option, 0);
      }
    }
    solver.set("quiet", 1);
    // Its first guesses would override the preferred values.
    solver.set("lucky", 0);
    // With this option, CaDiCaL 3 adds variables of its own, whose numbers would clash with ours.
    // Versions that lack the option ignore the call.
    solver.set("factor", 0);
    solver.connect_terminator(this);
    solver.connect_learner(this);
  }

  bool terminate() override {
    try {
      checkpoint(*budget);
      return false;
    } catch (const OutOfBudget&) {
      return true;
    }
  }

  bool learning(int /*size*/) override {
    ++conflicts;
    if (proof != nullptr) {
      proof->emplace_back();
    }
    return proof != nullptr;
  }
  void learn(int literal) override {
    if (literal != 0) {
      proof->back().push_back(literal);
    }
  }

  const Budget* budget;
  std::vector<std::vector<Literal>>* proof;
  CaDiCaL::Solver solver;
  std::uint64_t conflicts = 0;
};

Solver::Solver(const Budget& budget, std::vector<std::vector<Literal>>* proof)
    : engine_{std::make_unique<Engine>(budget, proof)} {}

Solver::~Solver() = default;

void Solver::require_any(std::span<const Literal> literals) {
  for (const Literal literal : literals) {
    engine_->solver.add(literal);
  }
  engine_->solver.add(0);
}

void Solver::require_at_most_one(std::span<const Literal> literals) {
  // Pairwise clauses need no new variables, but their number is quadratic. Up to 6 literals they
  // are no more than the counter's 3 (n - 1).
  constexpr std::size_t most_literals_for_pairwise = 6;
  if (literals.size() <= most_literals_for_pairwise) {
    for (std::size_t second = 0; second < literals.size(); ++second) {
      for (const Literal first : literals.first(second)) {
        require_any({-first, -literals[second]});
      }
    }
    return;
  }
  // Sinz's sequential counter.
  Literal seen = literals.front();
  for (const Literal literal : literals.subspan(1)) {
    const Literal seen_now = new_variable();
    require_any({-seen, -literal});
    require_any({-seen, seen_now});
    require_any({-literal, seen_now});
    seen = seen_now;
  }
}

void Solver::require_exactly_two(std::span<const Literal> literals) {
  if (literals.empty()) {
    require_any(literals);
  }
  for (std::size_t third = 0; third < literals.size(); ++third) {
    for (const Literal other : literals) {
      if (other != literals[third]) {
        engine_->solver.add(other);
      }
    }
    engine_->solver.add(0);
    for (std::size_t second = 0; second < third; ++second) {
      for (const Literal first : literals.first(second)) {
        require_any({-first, -literals[second], -literals[third]});
      }
    }
  }
}

void Solver::prefer(Literal literal) {
  engine_->solver.phase(literal);
}

Outcome Solver::solve(std::span<const Literal> assumptions, std::optional<int> conflicts) {
  constexpr int satisfiable = 10;
  constexpr int unsatisfiable = 20;
  checkpoint(*engine_->budget);
  declare_variables(engine_->solver, variables_);
  for (const Literal literal : assumptions) {
    engine_->solver.assume(literal);
  }
  if (conflicts) {
    engine_->solver.limit("conflicts", *conflicts);
  }
  const int result = engine_->solver.solve();
  if (result == satisfiable || result == unsatisfiable) {
    return result == satisfiable ? Outcome::satisfied : Outcome::impossible;
  }
  checkpoint(*engine_->budget);
  return Outcome::undecided;
}

bool Solver::holds(Literal literal) const {
  return (engine_->solver.val(literal < 0 ? -literal : literal) > 0) == (literal > 0);
}

std::uint64_t Solver::conflicts() const {
  return engine_->conflicts;
}

}  // namespace quod::sat
