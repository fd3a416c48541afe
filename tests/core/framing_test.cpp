#include "core/input/framing.hpp"

#include <gmock/gmock.h>

namespace quod {
namespace {

constexpr Framing closed{.kind = Framing::Kind::closed, .closing_zeros = 2};
constexpr Framing announced{.kind = Framing::Kind::counted};
constexpr Framing single{.kind = Framing::Kind::single};

/// Reads datasets of two digits, and logs them along with the warnings and the error.
std::string log_of(Framing framing, std::string_view text, Rules rules = Rules::tolerant) {
  constexpr Field digit{"", "a digit", {0, 9}, {0, 9}};
  std::string log;
  TextSource source{text, "f"};
  Scanner in{source, rules,
             [&](const Diagnostic& warning) { append(log, '[', warning.message, ']'); }};
  FrameReader frame{in, framing};
  try {
    while (frame.begin_dataset()) {
      const std::int64_t first = in.integer(digit);
      const std::int64_t second = in.integer(digit);
      in.end_line();
      frame.end_dataset();
      append(log, '(', first, second, ')');
    }
  } catch (const InputError& error) {
    const std::string message = frame.blamed(error).what();
    log += message.substr(0, message.find('\n'));
  }
  return log;
}

TEST(Framing, OnlyAllTheZerosClose) {
  EXPECT_EQ(log_of(closed, "0 1\n1 0\n0 0\n"), "(01)(10)");
  EXPECT_EQ(log_of(closed, "0 1\n1 0\n0 0\n", Rules::strict), "(01)(10)");
  EXPECT_EQ(log_of(closed, "0 0\n"), "");
  EXPECT_EQ(log_of(closed, "0 0\n", Rules::strict),
            "f:1:1: expected a dataset, found the closing `0 0`");
}

TEST(Framing, ClosingMayBeMissingOnlyAfterALineEnd) {
  EXPECT_EQ(log_of(closed, "1 2\n3 4\n"), "(12)(34)[warning: the closing `0 0` is missing]");
  EXPECT_THAT(log_of(closed, "1 2\n3 4"),
              testing::MatchesRegex("\\(12\\)f:2:4: .* may be cut short"));
  EXPECT_THAT(log_of(closed, "1 2\n0\n"), testing::StartsWith("(12)f:2:2: expected a digit"));
  EXPECT_THAT(log_of(closed, "1 2\n", Rules::strict), testing::HasSubstr("expected the closing"));
}

TEST(Framing, WarnsOfTextAfterTheClosing) {
  EXPECT_EQ(log_of(closed, "1 2\n0 0\n5 5\n"),
            "(12)[warning: ignored the text after the closing `0 0`]");
  EXPECT_THAT(log_of(closed, "1 2\n0 0\n\n", Rules::strict), testing::HasSubstr("an empty line"));
}

TEST(Framing, SkipsAHeadingButNotMistypedData) {
  EXPECT_EQ(log_of(single, "예제 입력 1\n1 2\n"),
            "[warning: skipped the heading `예제 입력 1`](12)");
  EXPECT_THAT(log_of(single, "l 2\n1 2\n"), testing::StartsWith("f:1:1: expected a digit"));
  EXPECT_THAT(log_of(single, "Sample Input 1 1 2\n"),
              testing::StartsWith("f:1:1: expected a digit"));
}

TEST(Framing, BlamesAFirstLineThatOnlyLookedLikeAHeading) {
  EXPECT_EQ(log_of(single, "six 8\nooo\n"),
            "f:1:1: expected the first line of the data, found `six 8` (if that is a heading, see "
            "line 2: expected a digit (0 to 9), found the end of the input)");
  EXPECT_THAT(log_of(announced, "two\n2 1\n3 4\n"), testing::StartsWith("(13)f:1:1: "));
  EXPECT_THAT(log_of(single, "Sample Input\nsix 8\n"),
              testing::StartsWith("[warning: skipped the heading `Sample Input`]f:2:1: "));
  EXPECT_THAT(log_of(single, "Input:\n1 x\n"), testing::HasSubstr("]f:2:3: "));
  EXPECT_THAT(log_of(closed, "Eingabe\n1 2\n3 x\n"),
              testing::StartsWith("[warning: skipped the heading `Eingabe`](12)f:3:3: "));
  EXPECT_EQ(log_of(announced, "Eingabe\n1\n1 2\n"), "(12)[warning: skipped the heading `Eingabe`]");
}

TEST(Framing, CountMustMatch) {
  EXPECT_EQ(log_of(announced, "2\n1 2\n0 0\n", Rules::strict), "(12)(00)");
  EXPECT_THAT(log_of(announced, "1\n1 2\n3 4\n"),
              testing::StartsWith("(12)f:3:1: expected the end"));
  EXPECT_THAT(log_of(announced, "2\n1 2\n"), testing::HasSubstr("found the end of the input"));
}

TEST(Framing, BoardWithRowsToSpareIsNotAnswered) {
  EXPECT_THAT(log_of(single, "1 2\n3 4\n"), testing::StartsWith("f:2:1: expected the end"));
  EXPECT_EQ(log_of(single, "1 2\nSample Output 1\n3\n"),
            "[warning: ignored the text after the board](12)");
}

}  // namespace
}  // namespace quod
