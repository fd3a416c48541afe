#include "tester/statement/reading.hpp"

#include <gmock/gmock.h>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/spec/notation/notation.hpp"
#include "tester/statement/output_rules.hpp"

namespace quod::format {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Reading read_page(const std::string& text) {
  const Document document = read_document(text);
  std::vector<std::string> samples;
  std::ranges::transform(document.samples, std::back_inserter(samples), &StatedSample::input);
  return reading_of(document, samples);
}

std::string page(std::string_view input, std::string_view sample, std::string_view story = "") {
  return concat(story, "\n\nInput\n", input, "\n\nOutput\nPrint it.\n\nExample\nInputCopy\n",
                sample, "OutputCopy\n1\n");
}

/// The format, which must be read in full.
std::string format_of(const std::string& text) {
  const Reading reading = read_page(text);
  EXPECT_THAT(reading.not_understood, IsEmpty()) << text;
  return to_text(reading.schema.spec);
}

constexpr std::string_view row_sample = "3\n7 -2 7\n";
constexpr std::string_view row_format =
    "n\na_1 ... a_n\n\n1 <= n <= 2*10^5\n-10^9 <= a_i <= 10^9\n";

TEST(Prose, EveryWayOfCopyingGivesOneFormat) {
  for (const std::string_view input :
       {"The first line has an integer $n$ ($1 \\le n \\le 2 \\cdot 10^5$).\n\nThe second line has "
        "$n$ integers $a_1, \\ldots, a_n$ ($-10^9 \\le a_i \\le 10^{9}$).",
        "The first line has an integer n (1 ≤ n ≤ 2·10⁵). The second line has n\nintegers a₁, ..., "
        "aₙ ( - 10⁹ ≤ aᵢ ≤ 10⁹).",
        "The first line has an integer 𝑛\n (1≤𝑛≤2⋅105\n).\n\nThe second line has 𝑛\n integers "
        "𝑎1,…,𝑎𝑛\n (−109≤𝑎𝑖≤109\n).",
        "The first line has an integer nn (1≤n≤2⋅1051≤n≤2⋅105).\n\nThe second line has nn integers "
        "a1,…,ana1,…,an (−109≤ai≤109−109≤ai≤109).",
        "첫째 줄에 n(1 ≤ n ≤ 2×10^5)이 주어진다. 둘째 줄에 n개의 정수 a_1, ..., a_n이 주어진다. "
        "(-10^9 ≤ a_i ≤ 10^9)",
        "第一行一个整数 $n$（$1 \\le n \\le 2 \\times 10^5$）。第二行 $n$ 个整数 $a_i$（$-10^9 "
        "\\le a_i \\le 10^9$）。"}) {
    EXPECT_EQ(format_of(page(input, row_sample)), row_format) << input;
  }
}

TEST(Prose, ASavedPageIsReadWithItsLimitsAndSamples) {
  const std::string html =
      "<!DOCTYPE html><html><head><title>Input</title></head><body><div>time limit per test 3 "
      "seconds</div>"
      "<h3>Input</h3><p>The first line has <i>n</i> (1&nbsp;&le;&nbsp;<i>n</i> &le; "
      "2&middot;10<sup>5</sup>).</p>"
      "<p>Then follow <var>n</var> integers <var>a_i</var> (<var>-10^9 \\le a_i \\le "
      "10^9</var>).</p><h3>Output</h3><p>Print it.</p>"
      "<h3>Sample Input 1</h3><pre>3<br>7 -2 7</pre><h3>Sample Output "
      "1</h3><pre>1</pre></body></html>";
  EXPECT_EQ(format_of(html), row_format);
  EXPECT_EQ(read_document(html).seconds, 3);
}

TEST(Prose, KatexHasEachScriptOnALineOfItsOwn) {
  EXPECT_EQ(format_of("Constraints\n1≤N≤10 \n5\n \n0≤A \ni\n\u200B\n ≤9\nInput\nN\nA \n1\n\u200B\n "
                      " \n… \nA \nN\n\u200B\n \nOutput\n"),
            "N\nA_1 ... A_N\n\n1 <= N <= 10^5\n0 <= A_i <= 9\n");
}

TEST(Prose, ATrueHundredStaysAndThousandsAreJoined) {
  EXPECT_EQ(format_of(page("The line has a, b and c (1≤a≤100, 1≤b≤1000, 1≤c≤1018).", "1 2 3\n")),
            "a b c\n\n1 <= a <= 100\n1 <= b <= 1000\n1 <= c <= 10^18\n");
  for (const std::string_view bound :
       {"100,000", "100 000", "100\\,000", "100 \\, 000", "100.000"}) {
    EXPECT_EQ(format_of(page(concat("The line has $n$ ($1 \\le n \\le ", bound, "$)."), "5\n")),
              "n\n\n1 <= n <= 100000\n")
        << bound;
  }
}

TEST(Prose, CasesTreesGridsAndQueries) {
  EXPECT_THAT(format_of(page("The first line has the number of test cases $t$ ($1 \\le t \\le 9$). "
                             "Each starts with $n$ ($2 \\le n \\le 50$). "
                             "Each of the next $n-1$ lines has two integers $u$ and $v$ ($1 \\le "
                             "u, v \\le n$). The edges form a tree. "
                             "The sum of $n$ over all test cases is at most $99$.",
                             "2\n3\n1 2\n1 3\n2\n2 1\n")),
              testing::AllOf(HasSubstr("case:\n  n\n  u_1 v_1\n  :\n  u_{n-1} v_{n-1}\n"),
                             HasSubstr("(u, v) is a tree on n"),
                             HasSubstr("sum of n over all cases <= 99")));
  EXPECT_THAT(format_of(page("The first line has h and w (1 ≤ h, w ≤ 9). Each of the next h lines "
                             "has w characters: '.' is a floor and '#' a wall.",
                             "2 3\n.#.\n...\n")),
              testing::AllOf(HasSubstr("|S_i| = w"), HasSubstr("S_i consists of \"#.\"")));
  EXPECT_THAT(format_of(page("The first line has n and q (1 ≤ n, q ≤ 9). Each of the next q lines "
                             "is \"1 p\" (1 ≤ p ≤ n) or \"2 l r\" (1 ≤ l ≤ r ≤ n).",
                             "5 3\n1 4\n2 1 5\n1 2\n")),
              HasSubstr("query: 1 p\nquery: 2 l r\n"));
}

constexpr std::string_view bare_row =
    "The first line has n (1 ≤ n ≤ 9). The second line has n integers a_i (1 ≤ a_i ≤ 50). ";

TEST(Prose, PromisesAreEnforcedOrListedWhereverTheyStand) {
  EXPECT_THAT(format_of(page(bare_row, "3\n2 2 8\n",
                             "You are given an array a, sorted in non-decreasing order.")),
              HasSubstr("is sorted"));
  EXPECT_THAT(
      format_of(page(concat(bare_row, "The numbers are not necessarily distinct."), "3\n8 2 5\n")),
      Not(HasSubstr("distinct")));
  for (const std::string promise :
       {"It is guaranteed that an answer exists.", "No value occurs more than twice.",
        "Half of the values are even."}) {
    EXPECT_THAT(read_page(page(concat(bare_row, promise), "2\n8 3\n")).not_understood,
                ElementsAre(promise));
  }
  EXPECT_THAT(
      read_page(page(bare_row, "2\n8 3\n", "You may assume that the road is safe.")).not_understood,
      ElementsAre("You may assume that the road is safe."));
}

TEST(Prose, AFormatFileKeepsTheMeaningOfItsSentences) {
  const auto rules_of = [](std::string_view line) {
    return format_of(
        concat("N\nx_1 y_1\n:\nx_N y_N\n\n1 <= N <= 9\n1 <= x_i, y_i <= N\n", line, '\n'));
  };
  EXPECT_THAT(rules_of("x is ascending"), HasSubstr(" is sorted"));
  EXPECT_THAT(rules_of("The points are distinct"), HasSubstr(") is distinct"));
  EXPECT_THAT(rules_of("There are no multiple edges"), HasSubstr("(x, y) is distinct"));
  EXPECT_THAT(rules_of("(x, y) is a dag on N"), HasSubstr("directed acyclic graph on N"));
  EXPECT_THAT(rules_of("(x, y) is a simple undirected graph on N"), HasSubstr("simple graph on N"));
}

TEST(Prose, APromiseIsTiedToTheListWithItsNoun) {
  EXPECT_THAT(format_of(page("The first line has n and m (1 ≤ n, m ≤ 9). The next line has n "
                             "integers x_i (0 ≤ x_i ≤ 50), the posts. "
                             "Each of the next m lines has l_i and r_i (0 ≤ l_i ≤ r_i ≤ 50), a "
                             "fence. All posts are distinct.",
                             "3 1\n4 9 1\n2 7\n")),
              HasSubstr("x_i is distinct"));
}

TEST(Prose, WhatASampleBreaksOrNothingBoundsIsListed) {
  EXPECT_THAT(read_page(page(concat(bare_row, "All a_i are distinct."), "2\n8 8\n")).not_understood,
              ElementsAre("All a_i are distinct."));
  EXPECT_THAT(
      read_page(page("The first line has n. The second line has n integers a_i (1 ≤ a_i ≤ 50).",
                     "2\n8 3\n"))
          .not_understood,
      ElementsAre(HasSubstr("add a line such as `1 <= n <= 100`")));
}

TEST(Prose, OneThatGivesNoLayoutOrIsTooLargeIsRefused) {
  EXPECT_THAT([] { read_page("Input\nThe input has some numbers.\nOutput\n"); },
              testing::ThrowsMessage<FormatError>(HasSubstr("Write the layout")));
  EXPECT_THAT([] { read_page(std::string(5U << 20U, 'x')); },
              testing::ThrowsMessage<FormatError>(HasSubstr("at most 4 MiB")));
  std::string deep;
  for (int level = 0; level < 1000; ++level) {
    deep += "<div>";
  }
  EXPECT_THAT([&] { read_page(deep); }, testing::ThrowsMessage<FormatError>(HasSubstr("nested")));
}

TEST(Prose, WhatFuzzingHasFoundIsReadOrRefused) {
  for (const std::string text : {"N\nab2c_1\n:\nab2c_N\n", "Q\nque 2 ry2x_Q\n"}) {
    EXPECT_THROW(read_page(text), FormatError) << text;
  }
}

TEST(Prose, TheOutputSectionSaysHowToCompare) {
  const auto rules = [](std::string_view text) {
    return output_rules_of(read_document(concat("Input\nN\nOutput\n", text)));
  };
  EXPECT_DOUBLE_EQ(
      rules("An absolute or relative error of $10^{-6}$ is fine.").tolerance.value_or(0), 1e-6);
  EXPECT_TRUE(rules("You may print each letter in any case.").ignores_case);
  for (const char* sentence :
       {"If multiple seatings exist, any of them can be written.", "Otherwise print one such tour.",
        "Find a pair of primes that satisfies both rules.", "Construct a grid with no hole."}) {
    EXPECT_NE(rules(sentence).several_answers, "") << sentence;
  }
  for (const char* sentence : {"If there are several tours, print the shortest of them.",
                               "Print one integer.", "Print one of the words YES and NO."}) {
    EXPECT_EQ(rules(sentence).several_answers, "") << sentence;
  }
  EXPECT_THAT(rules("If there are several answers, print any of them.").several_answers,
              HasSubstr("print any"));
  const OutputRules plain = rules("Print the sum modulo $10^9+7$, or -1 if there is not any.");
  EXPECT_FALSE(plain.tolerance || plain.ignores_case || !plain.several_answers.empty());
}

TEST(Prose, TheWordsChooseAmongLayoutsThatFitTheSample) {
  // With n-1 = q, the two lists could be swapped.
  EXPECT_THAT(
      format_of(page("The first line has n and q (2 ≤ n, q ≤ 99). Each of the next n-1 lines "
                     "has two integers: the ends of an edge of the tree. Each of the next q "
                     "lines has two integers l and r (1 ≤ l ≤ r ≤ n).",
                     "3 2\n1 2\n3 1\n1 3\n2 2\n")),
      testing::AllOf(HasSubstr("b_{n-1}\nl_1 r_1"), HasSubstr("(a, b) is a tree on n")));
  EXPECT_THAT(format_of(page("The first line has n and m (1 ≤ n, m ≤ 9). The second line has n+m "
                             "integers c_i (0 ≤ c_i ≤ 50).",
                             "2 3\n9 8 7 20 5\n")),
              HasSubstr("c_1 ... c_{n+m}"));
}

TEST(Prose, AListThatTheFirstCaseLacksIsStillFound) {
  EXPECT_THAT(
      format_of(page("The first line has t (1 ≤ t ≤ 9), the number of test cases. The first "
                     "line of each test case has n (0 ≤ n ≤ 9). Each of the next n lines has "
                     "two integers x and y (1 ≤ x, y ≤ 50).",
                     "2\n0\n2\n7 7\n30 4\n")),
      HasSubstr("x_n y_n"));
}

TEST(Prose, AnEmptyLineBeforeEachCaseIsPartOfTheLayout) {
  EXPECT_THAT(format_of(page("The first line has t (1 ≤ t ≤ 9), the number of test cases. There is "
                             "an empty line before each test case. Each test case has a line with "
                             "two integers a and b (1 ≤ a, b ≤ 50).",
                             "2\n\n4 9\n\n30 4\n")),
              HasSubstr("case:\n  empty line\n  a b\n"));
}

TEST(Prose, APromisedPathIsEnforced) {
  EXPECT_THAT(
      format_of(page("The first line has n and m (2 ≤ n, m ≤ 9). Each of the next m lines has "
                     "a and b (1 ≤ a, b ≤ n), a one-way road. There is a path from town 1 to "
                     "town n.",
                     "4 3\n1 2\n2 4\n3 1\n")),
      HasSubstr("(a, b) has a directed path from 1 to n"));
}

std::string row_page(std::string_view more, std::string_view story = "") {
  return page(concat("The first line has n (1 ≤ n ≤ 9). The second line has n integers a_1, ..., "
                     "a_n (-9 ≤ a_i ≤ 9). ",
                     more),
              "3\n7 -2 5\n", story);
}

TEST(Prose, EitherWordingOfAPromiseWillDo) {
  EXPECT_THAT(format_of(row_page("It is guaranteed that the cats are happy, that is, a_1 > 0.")),
              HasSubstr("a_1 > 0"));
  EXPECT_THAT(
      format_of(row_page("It is guaranteed that all a_i are distinct (i. e. no cats are alike).")),
      HasSubstr("is distinct"));
}

TEST(Prose, APromiseAfterAnEnforcedOneIsNotSwallowed) {
  for (const std::string_view promise :
       {"It is guaranteed that all a_i are distinct (that is, no cats are alike) and that some cat "
        "can win the game.",
        "It is guaranteed that a_1 > 0 and the answer exists.",
        "It is guaranteed that each row has at least one black cell."}) {
    EXPECT_THAT(read_page(row_page(promise)).not_understood, ElementsAre(promise));
  }
}

TEST(Prose, TheRulesOfAGameAreNoPromise) {
  EXPECT_THAT(
      format_of(row_page(
          "Cat i weighs a_i.",
          "Find a plan that guarantees him a win. You may assume that both play optimally.")),
      HasSubstr("a_1 ... a_n"));
}

TEST(Prose, TwoListsWithTheSameNamesKeepTheirOwnRules) {
  const std::string format =
      format_of(page("The first line has n and q (2 ≤ n, q ≤ 9). Each of the next n-1 lines has "
                     "two integers u and v "
                     "(1 ≤ u, v ≤ n, u ≠ v). Each of the next q lines has two integers u and v.",
                     "4 2\n1 2\n2 3\n2 4\n3 3\n1 4\n"));
  EXPECT_THAT(format, HasSubstr("u != v"));
  EXPECT_THAT(format, HasSubstr("1 <= uu, vv <= n"));
  EXPECT_THAT(format, Not(HasSubstr("uu != vv")));
}

TEST(Prose, AListWithTheNameOfASingleValueKeepsItsOwnBounds) {
  EXPECT_THAT(
      format_of(page(
          "The first line has two integers n and x (1 ≤ n, x ≤ 9). Each of the next n lines has "
          "two integers x_i and y_i (-50 ≤ x_i, y_i ≤ 50).",
          "3 2\n-4 30\n19 30\n1 8\n")),
      HasSubstr("-50 <= xx_i, y_i <= 50"));
}

TEST(Prose, ASampleShowsThatACopyHasLostAPower) {
  const std::string format =
      format_of(page("The first line has n (1≤n≤9). The second line has n integers "
                     "a1,a2,…,an (1≤a1<a2<…<an≤2n).",
                     "4\n1 3 9 16\n"));
  EXPECT_THAT(format, HasSubstr("a_i <= 2^n"));
  EXPECT_THAT(format, HasSubstr("is increasing"));
}

TEST(Prose, LinesThatAreDescribedTogetherHaveANameEach) {
  EXPECT_THAT(format_of(page(
                  "The first line has n (1 ≤ n ≤ 9). Then two lines follow, each with n integers, "
                  "the arrays a and b (1 ≤ a_i, b_i ≤ 50).",
                  "3\n7 2 7\n1 40 3\n")),
              HasSubstr("a_1 ... a_n\nb_1 ... b_n\n"));
}

TEST(Prose, LinesForItemsFromTwoOnShiftTheirIndex) {
  EXPECT_THAT(
      format_of(page(
          "The first line has n (2 ≤ n ≤ 9). Each of the next n-1 lines has two integers p_i and "
          "w_i (1 ≤ p_i < i, 1 ≤ w_i ≤ 50).",
          "4\n1 30\n2 7\n1 9\n")),
      HasSubstr("1 <= p_i < i+1"));
}

TEST(Prose, DistinctPlacesLeaveOutTheOtherValuesOfTheirLine) {
  EXPECT_THAT(
      format_of(page(
          "The first line has n (1 ≤ n ≤ 9). Each of the next n lines has two integers x_i and "
          "h_i (1 ≤ x_i, h_i ≤ 50). No two towers stand at the same position.",
          "3\n4 30\n9 30\n1 8\n")),
      HasSubstr("\nx_i is distinct"));
}

TEST(Prose, ATotalOfThingsLimitsTheSizeThatCountsThem) {
  EXPECT_THAT(
      format_of(page(
          "The first line has t (1 ≤ t ≤ 9), the number of test cases. The first line of each test "
          "case has n (1 ≤ n ≤ 50), the number of cats. The second line has n integers a_i (1 ≤ "
          "a_i ≤ 9). "
          "The total number of cats in all test cases does not exceed 60.",
          "2\n3\n4 9 4\n1\n8\n")),
      HasSubstr("sum of n over all cases <= 60"));
}

TEST(Prose, APromisedThingIsACharacterThatEverySampleHas) {
  EXPECT_THAT(format_of(page("The only line has a string s (1 ≤ |s| ≤ 9) consisting of \"B\" and "
                             "\"W\", where \"B\" means black. "
                             "It is guaranteed that at least one cell is black.",
                             "BBB\n")),
              HasSubstr("s contains at least 1 \"B\""));
}

TEST(Prose, TheStoryNarrowsAGraph) {
  EXPECT_THAT(
      format_of(page("The first line has n and m (2 ≤ n, m ≤ 9). Each of the next m lines has "
                     "a and b (1 ≤ a, b ≤ n).",
                     "5 3\n1 2\n2 4\n3 1\n", "No two roads connect the same pair of towns.")),
      HasSubstr("simple graph"));
}

TEST(Prose, ATableOfScoresIsNoConstraint) {
  EXPECT_EQ(
      format_of(page("The only line has n (1 ≤ n ≤ 900).\n\nConstraints\n\\begin{tabular}{lll}\n"
                     "Group & Points & Limits \\\\\n1 & 40 & $n \\le 9$ \\\\\n\\end{tabular}",
                     "70\n")),
      "n\n\n1 <= n <= 900\n");
}

TEST(Prose, ABoundOnTheAnswerIsNoBoundOnAValue) {
  EXPECT_THAT(read_page(page("The only line has an integer. The answer is at most 1000.", "7\n"))
                  .not_understood,
              testing::Contains("The answer is at most 1000."));
}

TEST(Notation, APartOfALineThatIsNotUnderstoodIsNotEnforced) {
  const Reading reading =
      read_page("N\nA_1 ... A_N\n\n3 <= N <= 9\n0 <= A_i <= 2\ncount of (A_i = 2) >= banana\n");
  EXPECT_THAT(reading.not_understood, ElementsAre("count of (A_i = 2) >= banana"));
  EXPECT_THAT(to_text(reading.schema.spec), Not(HasSubstr("A_i = 2")));
}

}  // namespace
}  // namespace quod::format
