// Inputs that are not drawn blindly: the smallest, attacks, and large copies.
#include <gmock/gmock.h>

#include "format/formats.hpp"
#include "tester/tree/attacks.hpp"
#include "tester/tree/enumeration.hpp"

namespace quod::format {
namespace {

std::vector<std::string> smallest_texts(const std::string& notation, std::size_t most) {
  std::vector<std::string> texts;
  for (const MadeInput& input : smallest_inputs(schema_of(notation), most)) {
    texts.push_back(input.text);
  }
  return texts;
}

TEST(Smallest, AFormatWithFewInputsGivesThemAll) {
  EXPECT_THAT(smallest_texts("A B\n\n1 <= A < B <= 3\n", 100),
              testing::UnorderedElementsAre("1 2\n", "1 3\n", "2 3\n"));
}

TEST(Smallest, WideRangesStartAtTheirLeastValues) {
  const std::vector<std::string> texts = smallest_texts("A B\n\n1 <= A, B <= 10^18\n", 30);
  EXPECT_EQ(texts.front(), "1 1\n");
  EXPECT_THAT(texts, testing::IsSupersetOf({"2 3\n", "3 2\n", "1 4\n"}));
  EXPECT_EQ(std::set(texts.begin(), texts.end()).size(), 30U);
}

TEST(Attacks, EachMakesAValidLargeInputWhereTheFormatHasRoom) {
  const std::vector<Schema> formats{
      schema_of("N\nA_1 ... A_N\n\n1 <= N <= 20000\n1 <= A_i <= 10^9\n"),
      schema_of("S\n\n1 <= |S| <= 20000\nS consists of lowercase letters\n"),
      schema_of("N M\nU_1 V_1 W_1\n:\nU_M V_M W_M\n\n2 <= N <= 10000\n1 <= M <= 20000\n"
                "1 <= U_i, V_i <= N\n1 <= W_i <= 10^9\n(U, V) is a simple graph on N\n")};
  for (const Attack& attack : attacks()) {
    int made = 0;
    for (const Schema& format : formats) {
      if (const std::optional<MadeInput> input = attack_input(format, attack)) {
        EXPECT_EQ(fault_in(format, input->text), "") << attack.aim;
        EXPECT_GT(input->text.size(), 4000U) << attack.aim;
        ++made;
      }
    }
    EXPECT_GT(made, 0) << attack.aim;
    EXPECT_FALSE(attack_input(schema_of("A\n\n1 <= A <= 9\n"), attack)) << attack.aim;
  }
}

TEST(Enlarging, FollowsTheSmallInput) {
  const Schema format = schema_of("S\n\n1 <= |S| <= 6\nS consists of lowercase letters\n");
  EXPECT_EQ(enlarged(format, "ab\n", Enlarging::repeat).value().text, "ababab\n");
  EXPECT_EQ(enlarged(format, "ab\n", Enlarging::stretch).value().text, "aaabbb\n");
}

}  // namespace
}  // namespace quod::format
