#include "quod/automaton.hpp"

#include <gmock/gmock.h>

#include "core/solving/random.hpp"
#include "generated/automaton_tool.hpp"
#include "problems/automaton/power.hpp"
#include "problems/automaton/transform_squarer.hpp"
#include "support/problems.hpp"

namespace quod::automaton {
namespace {

using testing::HasSubstr;

constexpr std::uint64_t quintillion = 1'000'000'000'000'000'000;

Polynomial random_residues(std::size_t count, std::uint64_t modulus, Random& random) {
  Polynomial residues(count);
  std::ranges::generate(residues, [&] { return random.near_ends<Residue>(0, modulus - 1); });
  return residues;
}

Instance random_instance(std::size_t count, std::uint64_t modulus, std::uint64_t steps) {
  Random random{count, modulus};
  Instance row{
      .modulus = modulus, .steps = steps, .cells = random_residues(count, modulus, random)};
  row.rule.left = random.below(modulus);
  row.rule.centre = random.below(modulus);
  row.rule.right = random.below(modulus);
  return row;
}

std::vector<Residue> stepped(const Instance& row) {
  std::vector<Residue> cells = row.cells;
  for (std::uint64_t step = 0; step < row.steps; ++step) {
    Residue left = 0;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      const Residue right = cell + 1 < cells.size() ? cells[cell + 1] : 0;
      const Uint128 sum = (Uint128{row.rule.left} * left) +
                          (Uint128{row.rule.centre} * cells[cell]) +
                          (Uint128{row.rule.right} * right);
      left = cells[cell];
      cells[cell] = static_cast<Residue>(sum % row.modulus);
    }
  }
  return cells;
}

TEST(Automaton, FirstWeightIsTheLeftNeighboursAndEndsAbsorb) {
  EXPECT_EQ(test::solved("automaton", "3 100 2 3 5 1\n1 0 0\n2 9 1 0 1 2\n1 0\n0 0 0 0 0 0\n"),
            "3 2 0\n1 0\n");
}

TEST(Automaton, OneCellNoStepsAndModulusOne) {
  EXPECT_EQ(test::solved("automaton",
                         "1 1000 7 2 9 10\n1\n2 5 1 2 3 0\n4 1\n2 1 0 0 0 0\n0 0\n0 0 0 0 0 0\n"),
            "24\n4 1\n0 0\n");
}

TEST(Automaton, AgreesWithMatricesOnTheLargestNumbers) {
  for (const std::uint64_t modulus : {quintillion, quintillion - 11, std::uint64_t{1} << 30U,
                                      (std::uint64_t{1} << 30U) + 1, std::uint64_t{11'585}}) {
    for (const std::size_t count : {1U, 2U, 16U}) {
      const Instance row = random_instance(count, modulus, quintillion);
      EXPECT_EQ(solve(row).cells, brute(row).cells) << count << ' ' << modulus;
    }
  }
}

TEST(Automaton, LongRowsWithZeroWeightsAgreeWithSteppingAndWithTheGeneralMethod) {
  const Budget unlimited;
  Pacer pacer{unlimited};
  for (unsigned zeros = 1; zeros < 8; ++zeros) {
    for (const std::uint64_t modulus :
         std::array<std::uint64_t, 4>{1, 12, 999'999'990, quintillion}) {
      Instance row = random_instance(zeros % 2 == 0 ? 129 : 256, modulus, 777);
      row.rule = {.left = (zeros & 1U) != 0 ? 0 : row.rule.left,
                  .centre = (zeros & 2U) != 0 ? 0 : row.rule.centre,
                  .right = (zeros & 4U) != 0 ? 0 : row.rule.right};
      ASSERT_EQ(solve(row).cells, stepped(row)) << zeros << ' ' << modulus;
      row.steps = quintillion - 1;
      ASSERT_EQ(solve(row).cells, evolve_by_squaring<TransformSquarer>(row, pacer));
    }
  }
}

TEST(Automaton, AgreesWithSteppingOnBothSidesOfEveryChoice) {
  for (const std::size_t count : {1U, 2U, 3U, 50U, 128U, 129U, 256U, 257U}) {
    for (const std::uint64_t modulus :
         std::array<std::uint64_t, 6>{1, 4095, 4096, 999'999'990, 4'000'000'000, quintillion}) {
      for (const std::uint64_t steps : {2 * count, (2 * count) + 1, (9 * count) + 5}) {
        const Instance row = random_instance(count, modulus, steps);
        ASSERT_EQ(solve(row).cells, stepped(row)) << count << ' ' << modulus << ' ' << steps;
      }
    }
  }
}

TEST(Automaton, TransformsAgreeWithSchoolbookSquares) {
  Random random{1};
  const Budget unlimited;
  Pacer pacer{unlimited};
  for (unsigned bits = 0; bits <= 60; ++bits) {
    const Modulus modulus{std::max<std::uint64_t>((std::uint64_t{1} << bits) - 1, 1)};
    for (const std::size_t degree : {1U, 2U, 3U, 31U, 64U, 65U, 127U}) {
      const Polynomial divisor = random_residues(degree, modulus.value(), random);
      SchoolbookSquarer<Residue, Uint128> slow{divisor, modulus, pacer};
      const TransformSquarer fast{divisor, modulus, pacer};
      Polynomial expected(degree, modulus.value() - 1);
      Polynomial actual = expected;
      for (const std::size_t shift : {0U, 1U, 1U, 0U}) {
        slow.square(expected, shift);
        fast.square(actual, shift);
        ASSERT_EQ(actual, expected) << bits << ' ' << degree;
      }
    }
  }
}

TEST(Automaton, LongRowKeepsItsKnownPeriod) {
  // Modulo 2, with weights 1 0 1, a row of 2^k - 2 cells repeats every 2^(k+1) - 2 steps.
  Instance row = random_instance(1022, 2, (quintillion / 2046 * 2046) - 2046 + 77);
  row.rule = {.left = 1, .centre = 0, .right = 1};
  const Solution far = solve(row);
  row.steps = 77;
  EXPECT_EQ(far.cells, stepped(row));
}

TEST(Automaton, LibraryChecksItsPreconditions) {
  EXPECT_THROW((void)solve({.modulus = 5, .cells = {}}), InvalidInstance);
  EXPECT_THROW((void)solve({.modulus = 0, .cells = {0}}), InvalidInstance);
  EXPECT_THROW((void)solve({.modulus = quintillion + 1, .cells = {0}}), InvalidInstance);
  EXPECT_THROW((void)solve({.modulus = 5, .cells = {5}}), InvalidInstance);
  EXPECT_THROW((void)solve({.modulus = 5, .rule = {.right = 5}, .cells = {0}}), InvalidInstance);
  EXPECT_THROW((void)solve({.modulus = 5, .steps = ~0ULL, .cells = {0}}), InvalidInstance);
}

TEST(Automaton, KeepsToItsMemoryBudget) {
  for (const std::uint64_t steps : {std::uint64_t{1}, quintillion}) {
    EXPECT_THROW((void)solve(random_instance(10'000, 7, steps), {.memory_bytes = 100'000}),
                 OutOfBudget);
  }
}

TEST(Automaton, OnlyValidateKeepsToTheContestLimits) {
  const std::string_view input = "1 1001 0 1 0 3\n1000\n0 0 0 0 0 0\n";
  EXPECT_EQ(test::solved("automaton", input), "1000\n");
  EXPECT_THAT(test::strict_refusal("automaton", input), HasSubstr("1:3: expected the modulus M"));
}

TEST(Automaton, NamesANumberThatIsNoResidue) {
  EXPECT_THAT(test::refusal("automaton", "1 5 0 5 0 3\n1\n0 0 0 0 0 0\n"),
              HasSubstr("1:7: expected the centre weight B (0 to 4)"));
  EXPECT_THAT(test::refusal("automaton", "2 5 0 1 0 3\n1 5\n0 0 0 0 0 0\n"),
              HasSubstr("2:3: expected a cell's value"));
}

}  // namespace
}  // namespace quod::automaton
