#include <gmock/gmock.h>

#include "format/formats.hpp"

namespace quod::format {
namespace {

class EveryConstruct : public testing::TestWithParam<Construct> {
 protected:
  Schema format = schema_of(GetParam().notation);
};

TEST_P(EveryConstruct, IsEnforcedAndPrintedBack) {
  EXPECT_EQ(to_text(format.spec), GetParam().notation);
  EXPECT_EQ(fault_in(format, GetParam().fitting_input), "");
  EXPECT_THAT(fault_in(format, GetParam().other_input), testing::HasSubstr(GetParam().fault));
}

TEST_P(EveryConstruct, WhatIsGeneratedMutatedOrShrunkIsValid) {
  for (std::uint64_t seed = 0; seed < 2 * shapes.size(); ++seed) {
    for (const Size size : {Size::tiny, Size::small, Size::max}) {
      Recipe recipe = recipe_for(seed, size);
      recipe.shape = static_cast<Shape>(seed / 2);
      const std::string text = generate(format, recipe).text;
      ASSERT_EQ(fault_in(format, text), "") << text;
    }
  }
  std::string input = GetParam().fitting_input;
  std::set<std::string> seen;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    input = mutated(format, input, seed).value_or(MadeInput{input}).text;
    ASSERT_EQ(fault_in(format, input), "") << input;
    seen.insert(input);
  }
  EXPECT_GT(seen.size(), 1U);
  EXPECT_LE(shrunk(format, input, [](const std::string&) { return true; }).size(),
            GetParam().fitting_input.size() + 2);
  (void)shrunk(format, input, [](const std::string& text) { return text.size() % 3 != 0; });
}

INSTANTIATE_TEST_SUITE_P(Layouts, EveryConstruct, testing::ValuesIn(layout_constructs()),
                         testing::PrintToStringParamName{});
INSTANTIATE_TEST_SUITE_P(Rules, EveryConstruct, testing::ValuesIn(rule_constructs()),
                         testing::PrintToStringParamName{});
INSTANTIATE_TEST_SUITE_P(Properties, EveryConstruct, testing::ValuesIn(property_constructs()),
                         testing::PrintToStringParamName{});

}  // namespace
}  // namespace quod::format
