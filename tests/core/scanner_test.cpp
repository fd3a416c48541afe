#include "core/input/scanner.hpp"

#include <gmock/gmock.h>

#include <limits>

#include "catalog/decoded_source.hpp"
#include "core/solving/random.hpp"

namespace quod {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr Range all_integers{std::numeric_limits<std::int64_t>::min(),
                             std::numeric_limits<std::int64_t>::max()};
constexpr Field any_value{"x", "the value", {-9, 99}, all_integers};

/// Hands out a few bytes at a time, as a slow pipe does.
class TrickleSource final : public ByteSource {
 public:
  TrickleSource(std::string_view text, std::size_t step)
      : ByteSource{"pipe"}, text_{text}, step_{step} {}
  std::size_t read(std::span<char> room) override {
    return text_.read(room.first(std::min(step_, room.size())));
  }

 private:
  TextSource text_;
  std::size_t step_;
};

std::vector<std::int64_t> integers_of(std::string_view text, std::size_t step) {
  TrickleSource source{text, step};
  DecodedSource decoded{source};
  Scanner in{decoded, Rules::tolerant};
  std::vector<std::int64_t> values;
  while (!in.at_end()) {
    values.push_back(in.integer(any_value));
  }
  return values;
}

/// The error from reading lines of two values; empty if there is none.
std::string fault_in_pairs(std::string_view text, Rules rules) {
  TextSource source{text, "f"};
  DecodedSource decoded{source};
  Scanner in{rules == Rules::strict ? static_cast<ByteSource&>(source) : decoded, rules};
  try {
    do {
      in.integer(any_value);
      in.integer(any_value);
      in.end_line();
    } while (!in.at_end());
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

TEST(Scanner, ReadsIntegersOfEveryLengthAcrossAnyBlockEnds) {
  Random random{3};
  std::vector<std::int64_t> values{all_integers.least, all_integers.most, 99'999'999, 100'000'000};
  std::string text = joined(values, " ");
  for (int count = 0; count < 20'000; ++count) {
    const auto bits = static_cast<std::int64_t>(random.bits());
    values.push_back(bits >> random.below(64));
    append(text, random.pick({" ", " ", "\n", "\r\n", "\t ", "\u00A0"}), values.back());
  }
  for (const std::size_t step : {1U, 7U, 1'000'000U}) {
    EXPECT_EQ(integers_of(text, step), values);
  }
}

TEST(Scanner, DecodesWhateverTheBlockEnds) {
  using namespace std::string_view_literals;
  for (const std::string_view text : {"\uFEFF1\u200B2\u3000\u2212\uFF13\r\n\x1A"sv, "+012\xA0-3"sv,
                                      "\xFF\xFE"
                                      "1\0002\0 \0\x12\x22"
                                      "3\0"sv,
                                      "\xFE\xFF\0001\0002\0\r\0-\0003"sv}) {
    for (const std::size_t step : {1U, 2U, 3U, 100U}) {
      EXPECT_THAT(integers_of(text, step), testing::ElementsAre(12, -3)) << printable(text);
    }
  }
}

TEST(Scanner, ErrorShowsPlaceLineAndCaret) {
  EXPECT_EQ(fault_in_pairs("1 2\n3 100\n", Rules::strict),
            "f:2:3: expected the value x (-9 to 99), found `100`\n  3 100\n    ^");
}

TEST(Scanner, CountsLinesOfEveryKindAndLongAfterDroppingThem) {
  for (const std::string_view line_end : {"\n", "\r", "\r\n"}) {
    std::string text;
    for (int line = 0; line < 50'000; ++line) {
      append(text, "12 34", line_end);
    }
    EXPECT_THAT(fault_in_pairs(text + "\u00A05 é", Rules::tolerant), StartsWith("f:50001:4: "));
  }
}

TEST(Scanner, CutsALongLineShortInAnError) {
  const std::string message =
      fault_in_pairs(joined(std::vector(100'000, 7), " ") + " oops 1 2", Rules::tolerant);
  EXPECT_THAT(message, StartsWith("f:1:200001: "));
  EXPECT_THAT(message, HasSubstr("7 7 oops 1 2\n"));
  EXPECT_LT(message.size(), 250U);
}

TEST(Scanner, NeverGuessesAtANumber) {
  for (const std::string_view token : {"1.0", "1e3", "0x1", "--1", "+-1", "-", "1-", "1,5",
                                       "9223372036854775808", "1\0322", "١"}) {
    EXPECT_THAT(fault_in_pairs(concat("1 ", token, " "), Rules::tolerant), StartsWith("f:1:3: "))
        << token;
  }
  EXPECT_THAT(fault_in_pairs("1,5 2", Rules::tolerant), HasSubstr("decimal comma"));
}

TEST(Scanner, KeepsControlCodesOutOfTheTerminal) {
  EXPECT_THAT(fault_in_pairs("1 \x1B[2J\x9B", Rules::tolerant),
              testing::Not(testing::ContainsRegex("\x1B")));
}

TEST(Scanner, StrictRulesNameEachFaultOfLayout) {
  EXPECT_EQ(fault_in_pairs("1 2\n-3 0\n", Rules::strict), "");
  for (const auto& [text, cause] :
       std::initializer_list<std::pair<std::string_view, std::string_view>>{
           {" 1 2\n", "a space"},
           {"1  2\n", "a space"},
           {"1 2 \n", "a space"},
           {"1\t2\n", "a tab"},
           {"1\n2\n", "the end of the line"},
           {"1 2\n\n", "the end of the line"},
           {"1 2\r\n", "a carriage return"},
           {"1 2", "the end of the input"},
           {"\uFEFF1 2\n", "a byte-order mark"}}) {
    EXPECT_THAT(fault_in_pairs(text, Rules::strict), HasSubstr(concat("found ", cause))) << text;
  }
  for (const std::string_view text : {"01 2\n", "+1 2\n", "-0 2\n"}) {
    EXPECT_THAT(fault_in_pairs(text, Rules::strict), HasSubstr("leading zero"));
  }
}

TEST(Scanner, RefusesAnEndlessToken) {
  EXPECT_THAT(fault_in_pairs(std::string(Scanner::longest_token + 70'000, '7'), Rules::tolerant),
              HasSubstr("found a longer one"));
}

TEST(Scanner, RefusesEndlessInvisibleTextAndUnknownEncodings) {
  std::string invisible;
  while (invisible.size() < 3 * longest_gap) {
    invisible += "\u200B";
  }
  EXPECT_THAT(fault_in_pairs(invisible, Rules::tolerant),
              StartsWith("f:1:1: expected a run of invisible characters"));
  EXPECT_THAT(fault_in_pairs(std::string{"1 2\n3\0 4", 8}, Rules::tolerant),
              StartsWith("f:2:2: expected text, found a NUL byte"));
  EXPECT_THAT(fault_in_pairs("10\u00B2 1", Rules::tolerant), StartsWith("f:1:1: "));
}

TEST(Scanner, GivesBigIntegersTheirPlainSpelling) {
  TextSource source{"-000 +0012345678901234567890123 -07"};
  Scanner in{source, Rules::tolerant};
  EXPECT_EQ(in.big_integer("it"), "0");
  EXPECT_EQ(in.big_integer("it"), "12345678901234567890123");
  EXPECT_EQ(in.big_integer("it"), "-7");
}

TEST(Scanner, OffersNoRoomOnAHeadersWordAlone) {
  TextSource source{"1000000000 1 2"};
  Scanner in{source, Rules::tolerant};
  EXPECT_LE(in.room_for(in.integer<std::size_t>(any_value)), 3U);
}

TEST(Scanner, ManyIntegersAtOnceAreReadAndRefusedLikeSingleOnes) {
  Random random{7};
  int refused = 0;
  for (int round = 0; round < 300; ++round) {
    const Range range{random.between(-1, 1), random.pick({2, 9, 99})};
    const Field field{"x", "the value", range, range};
    const std::size_t count = random.between<std::size_t>(1, 3000);
    const std::uint64_t rarity = random.pick({5U, 2000U, 2000U});
    std::string text;
    for (std::size_t index = 0; index < count; ++index) {
      append(text, random.one_in(rarity) ? random.pick({"\n", "  "}) : " ",
             random.one_in(rarity) ? random.between(0, 12) : random.between(1, 2));
    }
    const auto outcome = [&, step = random.pick({7U, 1000U, 100'000U})](bool at_once) {
      TrickleSource source{text, step};
      Scanner in{source, Rules::tolerant};
      std::vector<int> values;
      try {
        while (values.size() < count) {
          in.append_integers(values, field, at_once ? count : 1);
        }
      } catch (const InputError& error) {
        ++refused;
        return std::string{error.what()};
      }
      return concat(joined(values, " "), " at ", in.place().offset);
    };
    ASSERT_EQ(outcome(true), outcome(false));
  }
  EXPECT_GT(refused, 100);
  EXPECT_LT(refused, 500);
}

}  // namespace
}  // namespace quod
