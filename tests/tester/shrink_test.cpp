// Every problem's shrinking, against made-up faults that need no process.
#include <set>

#include "core/contract/reducer.hpp"
#include "support/every_problem.hpp"
#include "support/problems.hpp"
#include "tester/campaign/built_in_problem.hpp"

namespace quod::test {
namespace {

/// Shrinks to a fixed point, taking only valid texts that `shows_fault` agrees to.
std::string shrunk(const tester::Validator& problem, std::string best,
                   const std::function<bool(const std::string&)>& shows_fault) {
  std::set<std::string> seen{best};
  for (std::string before; before != best && seen.size() < 3000;) {
    before = best;
    problem.simplify(before, [&](const std::string& text) {
      const bool taken = text.size() <= best.size() && seen.insert(text).second &&
                         !problem.refusal(text, {}) && shows_fault(text);
      if (taken) {
        best = text;
      }
      return taken;
    });
  }
  return best;
}

TEST_P(EveryProblem, FaultThatAlwaysShowsShrinksToAFewBytes) {
  const tester::BuiltInProblem problem{entry()};
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const std::string start = problem.small_test(seed, Size::small).file.front();
    const std::string least = shrunk(problem, start, [](const std::string&) { return true; });
    EXPECT_LE(least.size(), 50U) << start << "shrank only to\n" << least;
  }
}

TEST_P(EveryProblem, ShrinkingSurvivesAnyChoiceOfOffers) {
  const tester::BuiltInProblem problem{entry()};
  Random random{2};
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const std::string start =
        problem.small_test(seed, seed % 3 == 0 ? Size::small : Size::tiny).file.front();
    const std::string least =
        shrunk(problem, start, [&](const std::string&) { return random.one_in(1 + seed); });
    EXPECT_EQ(refusal(name(), problem.join({least})), "");
  }
}

TEST_P(EveryProblem, RoundCoversEveryShapeAtEverySize) {
  const tester::BuiltInProblem problem{entry()};
  std::set<std::pair<std::string, std::string>> covered;
  for (std::uint64_t seed = 1; seed <= problem.problem().suite.round_length; ++seed) {
    const tester::Test test = problem.suite_test(seed);
    covered.emplace(test.name, test.shape);
  }
  EXPECT_EQ(covered.size(), 3 * (entry().generator().shapes.size() + 1));
  EXPECT_EQ(
      strict_refusal(name(),
                     problem.join(problem.suite_test(problem.problem().suite.round_length).file)),
      "");
}

TEST(Reducer, FindsTheItemsAndTheThresholdThatMatter) {
  using Numbers = std::vector<int>;
  Numbers start(5000, 7);
  start[1234] = 900;
  start[4321] = -900;
  int offers = 0;
  Reducer<Numbers> reducer{start, [&](const Numbers& numbers) {
                             ++offers;
                             return !numbers.empty() && std::ranges::max(numbers) >= 537 &&
                                    std::ranges::min(numbers) < 0;
                           }};
  reducer.drop_items([](Numbers& numbers) -> Numbers& { return numbers; });
  reducer.lower([](Numbers& numbers) -> int& { return numbers.front(); });
  reducer.lower([](Numbers& numbers) -> int& { return numbers.back(); });
  EXPECT_EQ(reducer.best(), (Numbers{537, -1}));
  EXPECT_LT(offers, 120);
}

}  // namespace
}  // namespace quod::test
