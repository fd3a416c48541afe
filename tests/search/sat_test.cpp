#include "search/sat/sat.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace quod::sat {
namespace {

struct OldCadical {
  int declared = 0;
  void reserve(int count) { declared = count; }
};

struct NewCadical {
  int declared = 0;
  void resize(int count) { declared = count; }
};

TEST(Sat, DeclaresVariablesInEitherVersionOfCadical) {
  OldCadical before_3;
  NewCadical from_3;
  declare_variables(before_3, 5);
  declare_variables(from_3, 7);
  EXPECT_EQ(before_3.declared, 5);
  EXPECT_EQ(from_3.declared, 7);
}

TEST(Sat, TakesNewVariablesBetweenSearches) {
  const Budget budget;
  Solver solver{budget};
  for (int round = 0; round < 3; ++round) {
    std::vector<Literal> choices(10);
    std::ranges::generate(choices, [&] { return solver.new_variable(); });
    solver.require_any(choices);
    solver.require_at_most_one(choices);
    const Literal in_no_clause = solver.new_variable();
    EXPECT_EQ(solver.solve(std::vector{choices[2], choices[7]}), Outcome::impossible);
    ASSERT_EQ(solver.solve(std::vector{choices[7]}), Outcome::satisfied);
    for (const Literal choice : choices) {
      EXPECT_EQ(solver.holds(choice), choice == choices[7]);
    }
    EXPECT_NE(solver.holds(in_no_clause), solver.holds(-in_no_clause));
  }
}

}  // namespace
}  // namespace quod::sat
