// Promises that take more than one phrase: what they are enforced as, and when they are listed.
#include <gmock/gmock.h>

#include "core/text/text.hpp"
#include "tester/spec/notation/notation.hpp"
#include "tester/statement/reading.hpp"

namespace quod::format {
namespace {

using testing::HasSubstr;

/// The format; or, if it is not read in full, the first line that is listed.
std::string outcome_of(std::string_view input, const std::string& sample) {
  const std::vector<std::string> samples{sample};
  const Reading reading = reading_of(
      read_document(concat("A story.\n\nInput\n", input, "\n\nOutput\nPrint it.\n")), samples);
  return reading.not_understood.empty() ? to_text(reading.schema.spec)
                                        : "listed: " + reading.not_understood.front();
}

constexpr std::string_view two_rows =
    "The first line has an integer n (1 <= n <= 50). The second line has n integers a_1, ..., a_n "
    "(0 <= a_i <= 999). The third line has n integers b_1, ..., b_n (0 <= b_i <= 999). ";
constexpr std::string_view maze =
    "The first line has two integers h and w (2 <= h, w <= 50). Each of the next h lines has a "
    "string s_i of w characters. Each character is \".\" or \"#\". A \"#\" means a wall. ";

TEST(Promises, ListsThatShareNoValueAreDistinctTogether) {
  for (const std::string_view promise :
       {"It is guaranteed that a_i != b_j.", "All the 2n numbers are distinct."}) {
    EXPECT_THAT(outcome_of(concat(two_rows, promise), "2\n5 7\n1 9\n"),
                HasSubstr("are distinct together"));
  }
}

TEST(Promises, LinesOfWordsKeepTheirNumberAndShareTheirWords) {
  const std::vector<std::string> samples{"heads\nheads\ntails\n", "tails\nheads\ntails\n"};
  const Reading reading = reading_of(
      read_document(
          "A coin shows \"heads\" or \"tails\".\n\nInput\nThe first line has Al's side, "
          "the second line has Bo's side, and the third line has Cy's.\n\nOutput\nA name.\n"),
      samples);
  EXPECT_THAT(to_text(reading.schema.spec), testing::Not(HasSubstr("until")));
  EXPECT_THAT(to_text(reading.schema.spec), testing::Not(HasSubstr("{\"heads\"}")));
}

TEST(Promises, AValueThatTheSamplesRepeatIsExcepted) {
  EXPECT_THAT(outcome_of(concat(two_rows, "All b_i are distinct."), "3\n5 5 7\n0 9 0\n"),
              HasSubstr("is distinct except 0"));
  EXPECT_THAT(outcome_of(concat(two_rows, "All b_i are distinct."), "3\n5 5 7\n4 9 4\n"),
              HasSubstr("listed"));
}

TEST(Promises, APlaceKeepsWhatTheSamplesHaveThere) {
  const std::string input = concat(maze, "It is guaranteed that all border cells are walls.");
  EXPECT_THAT(outcome_of(input, "3 4\n####\n#..#\n####\n"),
              HasSubstr("s_{i,w} is a character of \"#\""));
  EXPECT_THAT(outcome_of(input, "3 4\n#.##\n#..#\n####\n"), HasSubstr("listed"));
}

TEST(Promises, AThingIsTheCharacterThatItIsExplainedAs) {
  const std::string format = outcome_of(
      concat(maze, "It is guaranteed that there are at least two walls."), "2 3\n#..\n..#\n");
  EXPECT_THAT(format, HasSubstr("contains at least 2 \"#\""));
  EXPECT_THAT(format, testing::Not(HasSubstr("at least 2 \".\"")));
}

TEST(Promises, ACountForEachStringIsOneForEachRow) {
  EXPECT_THAT(outcome_of(concat(maze, "Each s_i contains at least one \"#\"."), "2 3\n#..\n..#\n"),
              HasSubstr("contains at least 1 \"#\" in each row"));
}

TEST(Promises, ACountForEachColumnIsListed) {
  EXPECT_THAT(outcome_of(concat(maze,
                                "It is guaranteed that for each j there is an i such that "
                                "s_i = \"#\"."),
                         "2 2\n#.\n.#\n"),
              HasSubstr("listed"));
}

TEST(Promises, ARowThatIsDrawnWithSpacesMayHaveNone) {
  EXPECT_THAT(
      outcome_of("```\nN\nc_1 c_2 ... c_N\n```\n1 <= N <= 9. c_i is \"a\" or \"b\".", "3\naab\n"),
      HasSubstr("c_1...c_N"));
}

TEST(Promises, AnItemOfAListBoundsAValue) {
  EXPECT_THAT(outcome_of(concat(two_rows, "The last line has an integer x (0 <= x <= a_n)."),
                         "2\n5 7\n1 9\n3\n"),
              HasSubstr("x <= 999"));
}

}  // namespace
}  // namespace quod::format
