// Every reader, on input as people bring it and on damaged input.
#include <gmock/gmock.h>

#include "catalog/dataset_reader.hpp"
#include "core/random.hpp"
#include "support/every_problem.hpp"
#include "support/problems.hpp"

namespace quod::test {
namespace {

std::string replacing(std::string_view text, char old, std::string_view replacement) {
  std::string result;
  for (const char character : text) {
    result += character == old ? replacement : std::string_view{&character, 1};
  }
  return result;
}

std::string as_utf16(std::string_view ascii, bool little_endian) {
  std::string result = little_endian ? "\xFF\xFE" : "\xFE\xFF";
  for (const char character : ascii) {
    append(result, little_endian ? character : '\0', little_endian ? '\0' : character);
  }
  return result;
}

TEST_P(EveryProblem, OnlyValidateMindsHowAFileWasSaved) {
  const std::string clean = example();
  const std::string windows = replacing(clean, '\n', "\r\n");
  // In blocks a blank line ends a picture, and a heading could be a row of pieces.
  const bool every_line_counts = name() == "blocks";
  for (const std::string& form : {
           windows,
           replacing(clean, '\n', "\r"),
           "\xEF\xBB\xBF" + clean,
           as_utf16(windows, true),
           as_utf16(clean, false),
           replacing(replacing(clean, ' ', "\t"), '\n', "\t\n"),
           replacing(replacing(clean, ' ', "\u00A0"), '\n', "\u00A0\n"),
           "  " + replacing(clean, '\n', "  \n  "),
           "\n" + replacing(clean, '\n', every_line_counts ? "\n" : "\n\n"),
           clean.substr(0, clean.size() - 1),
           windows + "\x1A",
           entry().facts().is_puzzle ? windows : replacing(clean, '\n', " "),
           every_line_counts ? windows : "Sample Input 1\n" + clean,
           every_line_counts ? windows : "入力例 1\n\n" + clean,
           "```text\n" + clean + "```\n",
       }) {
    SCOPED_TRACE(printable(form));
    EXPECT_EQ(solved(name(), form), solved(name(), clean));
    EXPECT_NE(strict_refusal(name(), form), "");
  }
}

TEST_P(EveryProblem, RefusesEmptyInputAndJunk) {
  for (const std::string_view junk :
       {"", "\n\n", "?", "1", "-1 -1 -1", "99999999999999999999999 1"}) {
    // Each of these spells a whole Numbrix board.
    if (entry().facts().is_puzzle && (junk == "1" || junk == "-1 -1 -1")) {
      continue;
    }
    EXPECT_THAT(refusal(name(), junk), testing::ContainsRegex("^<input>:[0-9]+:[0-9]+: expected "))
        << junk;
    EXPECT_NE(strict_refusal(name(), junk), "") << junk;
  }
}

TEST_P(EveryProblem, DamagedInputIsAnsweredOrRefusedWithItsPlace) {
  const std::string clean = example();
  const std::string_view noise = "0123456789-.# \nx(";
  Random random{1};
  int refused = 0;
  for (int round = 0; round < 400; ++round) {
    std::string damaged = clean;
    const std::size_t at = random.below(damaged.size());
    const std::size_t removed = random.pick<std::size_t>({0, 1, 1, 3, damaged.size()});
    const std::size_t added = random.below(3U);
    damaged.replace(at, removed, added, random.pick(noise));
    const std::string message = refusal(name(), damaged);
    if (!message.empty()) {
      ++refused;
      ASSERT_THAT(message, testing::ContainsRegex("^<input>:[0-9]+:[0-9]+: ")) << damaged;
      ASSERT_NE(strict_refusal(name(), damaged), "") << damaged;
    }
  }
  EXPECT_GT(refused, 50);
}

}  // namespace
}  // namespace quod::test
