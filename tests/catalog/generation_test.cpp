#include "catalog/generation.hpp"

#include <set>

#include "support/every_problem.hpp"
#include "support/problems.hpp"

namespace quod::test {
namespace {

TEST_P(EveryProblem, GeneratedInputIsValid) {
  const GeneratorFacts generator = entry().generator();
  for (std::size_t shape = 0; shape < generator.shapes.size(); ++shape) {
    for (const auto& [size, seeds] :
         {std::pair{Size::tiny, 100U}, {Size::small, 30U}, {Size::max, 2U}}) {
      for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const std::string input =
            generate_file(entry(), {.seed = seed, .size = size, .shape = shape});
        ASSERT_EQ(strict_refusal(name(), input), "")
            << generator.shapes[shape].name << ' ' << name_of(size) << " seed " << seed;
      }
    }
  }
}

TEST_P(EveryProblem, SeedDecidesTheBytes) {
  std::set<std::string> files;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const std::string file = generate_file(entry(), {.seed = seed});
    EXPECT_EQ(generate_file(entry(), {.seed = seed}), file);
    files.insert(file);
  }
  EXPECT_GE(files.size(), 12U);
}

// Either the generator says that it cannot, or what it makes can be solved.
void expect_solvable_or_refused(const Entry& entry, const Recipe& recipe) {
  try {
    EXPECT_EQ(refusal(name_of(entry), generate_file(entry, recipe)), "");
  } catch (const UsageError& error) {
    EXPECT_NE(std::string{error.what()}, "");
  }
}

TEST_P(EveryProblem, GeneratorTakesTheLeastNumbersAndSettings) {
  const GeneratorFacts generator = entry().generator();
  for (std::size_t shape = 0; shape < generator.shapes.size(); ++shape) {
    for (std::uint64_t step = 0; step < 4; ++step) {
      SCOPED_TRACE(concat(generator.shapes[shape].name, " step ", step));
      const auto near_least = [&](const Field& field) {
        return std::min(field.accepted.least + static_cast<std::int64_t>(step),
                        field.accepted.most);
      };
      expect_solvable_or_refused(
          entry(), {.seed = step, .number = near_least(generator.main_dimension), .shape = shape});
      for (const Field& field : generator.settable) {
        const Setting setting{.symbol = std::string{field.symbol}, .value = near_least(field)};
        expect_solvable_or_refused(entry(), {.seed = step, .shape = shape, .settings = {setting}});
      }
    }
  }
}

}  // namespace
}  // namespace quod::test
