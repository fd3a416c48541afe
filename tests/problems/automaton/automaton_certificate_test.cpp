#include <gmock/gmock.h>

#include "core/solving/random.hpp"
#include "problems/automaton/tool/history.hpp"
#include "quod/automaton.hpp"
#include "support/certificates.hpp"

namespace quod::automaton {
namespace {

TEST(AutomatonCertificate, BothMethodsAgreeWithTheSolver) {
  Random random{3};
  for (int round = 0; round < 200; ++round) {
    const auto modulus = random.pick<std::int64_t>({1, 2, 12, 1000, 1'000'000'000'000'000'000});
    const auto residue = [&] { return static_cast<Residue>(random.below(modulus)); };
    Instance row{.modulus = static_cast<std::uint64_t>(modulus),
                 .rule = {residue(), residue(), residue()},
                 .steps = random.pick<std::uint64_t>({0, 7, 99'999, 999'999'999'999'999'999}),
                 .cells = std::vector<Residue>(1 + (round % 13))};
    std::ranges::generate(row.cells, residue);
    Solution claim = solve(row);
    ASSERT_EQ(verify(row, claim).proof, Proof::complete);
    claim.cells.back() ^= 1U;
    ASSERT_FALSE(verify(row, claim).accepted);
  }
}

TEST(AutomatonCertificate, RejectionsNameTheFault) {
  const Instance row{.modulus = 10, .rule = {1, 2, 3}, .steps = 1, .cells = {1, 2}};
  EXPECT_EQ(verify(row, {{8, 4}}).reason, "cell 2 ends as 5, not 4");
  EXPECT_EQ(verify(row, {{8, 15}}).reason, "a cell is not below the modulus 10");
  EXPECT_EQ(verify(row, {}).reason, "the row has 2 cells, not 0");
}

TEST(AutomatonCertificate, TooMuchWorkProvesNothing) {
  const Instance row{.modulus = 10,
                     .rule = {1, 2, 3},
                     .steps = 1'000'000'000,
                     .cells = std::vector<Residue>(5000, 1)};
  const Verdict verdict = verify(row, {row.cells});
  EXPECT_TRUE(verdict.accepted);
  EXPECT_EQ(verdict.proof, Proof::none);
}

TEST(AutomatonCertificate, WindowShowsTheWholeRowsValues) {
  Instance row{.modulus = 97, .rule = {2, 3, 5}, .steps = 20, .cells = std::vector<Residue>(90, 1)};
  std::fill_n(row.cells.begin(), 40, 0);
  const History history = history_of(row, solve(row), 6, 9);
  ASSERT_EQ(history.first_cell, 37U);
  for (const Snapshot& snapshot : history.snapshots) {
    row.steps = snapshot.time;
    const Solution whole = solve(row);
    EXPECT_THAT(snapshot.cells,
                testing::ElementsAreArray(whole.cells.begin() + 37, whole.cells.begin() + 43));
  }
}

TEST(AutomatonCertificate, ExplanationWorksOneCell) {
  EXPECT_THAT(test::explained("automaton", "2 10 1 2 3 1\n1 2\n0 0 0 0 0 0\n"),
              testing::HasSubstr("cell 2 holds 2 between 1 and 0, so one step makes it 5."));
}

}  // namespace
}  // namespace quod::automaton
