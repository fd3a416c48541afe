// A thin wrapper of CaDiCaL that obeys a Budget.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "quod/budget.hpp"

namespace quod::sat {

/// A variable's number, or minus that for its negation.
using Literal = int;

enum class Outcome : std::uint8_t { satisfied, impossible, undecided };

/// CaDiCaL 3 calls this `resize`, and older versions call it `reserve`.
void declare_variables(auto& cadical, int count) {
  if constexpr (requires { cadical.resize(count); }) {
    cadical.resize(count);
  } else {
    cadical.reserve(count);
  }
}

class Solver {
 public:
  /// Both must outlive it. If there is a `proof`, it gets every learnt clause, and the solver then
  /// draws no conclusion that does not follow from those by unit propagation.
  explicit Solver(const Budget& budget, std::vector<std::vector<Literal>>* proof = nullptr);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  Literal new_variable() { return ++variables_; }

  void require_any(std::span<const Literal> literals);
  void require_any(std::initializer_list<Literal> literals) { require_any(std::span{literals}); }
  void require_at_most_one(std::span<const Literal> literals);
  /// For a handful of literals: the clauses grow with the cube of their number.
  void require_exactly_two(std::span<const Literal> literals);

  /// Tries this value first.
  void prefer(Literal literal);

  /// Undecided only after so many conflicts. Throws OutOfBudget.
  Outcome solve(std::span<const Literal> assumptions = {},
                std::optional<int> conflicts = std::nullopt);

  /// After Outcome::satisfied, until the next clause.
  [[nodiscard]] bool holds(Literal literal) const;

  /// Conflicts so far: a measure of effort that is the same on any machine.
  [[nodiscard]] std::uint64_t conflicts() const;

 private:
  struct Engine;

  std::unique_ptr<Engine> engine_;
  Literal variables_ = 0;
};

}  // namespace quod::sat
