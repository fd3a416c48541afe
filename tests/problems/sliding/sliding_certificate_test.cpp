#include <gmock/gmock.h>

#include "quod/sliding.hpp"
#include "support/certificates.hpp"

namespace quod::sliding {
namespace {

TEST(SlidingCertificate, ForgeriesAreRejectedWithTheirReason) {
  using enum Square;
  const Instance puzzle{.board = {2, 4, {open, pawn, king, king, pawn, open, king, king}}};
  const auto fault = [&](std::int64_t moves, const std::string& letters) {
    return verify(puzzle, {.length = moves, .witness = Witness{letters}}).reason;
  };
  EXPECT_EQ(fault(1, "?"), "move 1 is not one of urdlURDL^>v<");
  EXPECT_EQ(fault(1, "d"), "move 1 finds no pawn at row 0, column 1");
  EXPECT_EQ(fault(1, "L"), "move 1 finds no pawn at row 2, column 3");
  EXPECT_EQ(fault(2, "lu"), "move 2 finds no pawn at row 2, column 2");
  EXPECT_EQ(fault(1, "<"), "move 1 pushes the king onto a square that is not open");
  EXPECT_EQ(fault(2, "l<"), "the king ends at row 1, column 2, not in the corner");
}

TEST(SlidingCertificate, MovesMustBeAsManyAsClaimed) {
  using enum Square;
  const Instance puzzle{.board = {2, 3, {open, king, king, open, king, king}}};
  EXPECT_EQ(verify(puzzle, {.length = 1, .witness = Witness{"<"}}).proof, Proof::complete);
  EXPECT_EQ(verify(puzzle, {.length = 1, .witness = Witness{"<><"}}).reason,
            "the witness has 3 moves, not 1");
  EXPECT_FALSE(verify(puzzle, {.length = {}, .witness = Witness{"<"}}).accepted);
}

TEST(SlidingCertificate, ExplanationGivesTheReason) {
  EXPECT_THAT(test::explained("sliding", "3 3\n.XX\noXX\n.oo\n0 0\n"),
              testing::HasSubstr("The king makes 1 move and the pawns 1"));
  EXPECT_THAT(test::explained("sliding", "2 5\nooXX.\nooXX.\n0 0\n"),
              testing::HasSubstr("Without pawns the king would need 2 moves"));
  EXPECT_THAT(test::explained("sliding", "2 5\no*XX.\nooXX.\n0 0\n"),
              testing::HasSubstr("row 1, column 2 lies in the corner"));
  EXPECT_THAT(test::explained("sliding", "2 6\noo*XX.\noooXX.\n0 0\n"),
              testing::HasSubstr("no way two squares wide"));
}

}  // namespace

}  // namespace quod::sliding
