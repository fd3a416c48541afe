#include "core/solving/random.hpp"

#include <gmock/gmock.h>

#include <map>

namespace quod {
namespace {

TEST(Random, CoversExactlyItsRange) {
  Random random{5};
  std::map<int, int> even;
  std::map<int, int> edgy;
  for (int draw = 0; draw < 9000; ++draw) {
    ++even[random.between(-4, 4)];
    ++edgy[random.near_ends(-4, 4)];
  }
  EXPECT_THAT(even, testing::Each(testing::Pair(testing::AllOf(testing::Ge(-4), testing::Le(4)),
                                                testing::Gt(850))));
  EXPECT_EQ(even.size(), 9U);
  EXPECT_EQ(edgy.size(), 9U);
  EXPECT_GT(edgy[4], 3 * edgy[0]);
}

// A change here changes what every seed generates.
TEST(Random, DrawsAreFixedForGood) {
  Random random{1, 2};
  EXPECT_EQ(random.bits(), 15201566595796281265U);
}

}  // namespace
}  // namespace quod
