#include <gmock/gmock.h>

#include "quod/capture.hpp"
#include "support/certificates.hpp"

namespace quod::capture {
namespace {

TEST(CaptureCertificate, ForgeriesAreRejectedWithTheirReason) {
  const Instance row{
      .board = {
          1, 5, {Point::opposing, Point::empty, Point::opposing, Point::empty, Point::empty}}};
  const auto fault = [&](std::int64_t captured, const std::vector<Cell>& stones,
                         const std::vector<TakenGroup>& groups) {
    return verify(row, {.captured = captured, .witness = Witness{stones, groups}}).reason;
  };
  const TakenGroup first{{0, 0}, 1};
  const TakenGroup second{{0, 2}, 1};
  EXPECT_EQ(fault(2, {{0, 1}, {0, 3}}, {first, second}), "");
  EXPECT_EQ(fault(3, {{0, 1}, {0, 3}}, {first, second}), "the stones take 2, not 3");
  EXPECT_EQ(fault(2, {{0, 1}, {0, 3}, {0, 4}}, {}),
            "the witness plays 3 stones, but only 2 are allowed");
  EXPECT_EQ(fault(0, {{0, 4}, {0, 4}}, {}), "row 1, column 5 is not an empty point");
  EXPECT_EQ(fault(2, {{0, 1}, {0, 4}}, {first, second}),
            "the group at row 1, column 3 still has a liberty");
  EXPECT_EQ(fault(2, {{0, 1}, {0, 4}}, {first, first}),
            "row 1, column 1 holds no opposing stone of a further group");
  EXPECT_EQ(fault(2, {{0, 1}, {0, 4}}, {{{0, 0}, 2}}),
            "the group at row 1, column 1 has 1 stone, not 2");
  EXPECT_EQ(fault(1, {{0, 1}, {0, 3}}, {first}),
            "the group at row 1, column 3 is taken too, but not listed");
}

TEST(CaptureCertificate, ExplanationNamesTheMove) {
  EXPECT_THAT(
      test::explained("capture", "1 5\n2 0 2 2 0\n"),
      testing::HasSubstr("Play at row 1, column 2 and at row 1, column 5. That leaves 2 groups"));
  EXPECT_THAT(test::explained("capture", "2 3\n0 2 0\n0 0 0\n"),
              testing::HasSubstr("fewer than three liberties"));
}

}  // namespace

}  // namespace quod::capture
