// Whole statements in Korean, Chinese and Japanese.
#include <gmock/gmock.h>

#include "core/text/text.hpp"
#include "tester/spec/notation/notation.hpp"
#include "tester/statement/reading.hpp"

namespace quod::format {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Reading read(std::string_view story, std::string_view input, std::string_view limits,
             const std::string& sample) {
  const std::vector<std::string> samples{sample};
  return reading_of(read_document(concat("## Statement\n", story, "\n\n## Input\n", input,
                                         "\n\n## Constraints\n", limits, '\n')),
                    samples);
}

/// The format, which must be read in full.
std::string format_of(const Reading& reading) {
  EXPECT_THAT(reading.not_understood, IsEmpty());
  return to_text(reading.schema.spec);
}

TEST(Korean, AMapHasRowsAndItsCornersAreFixed) {
  EXPECT_THAT(
      format_of(read("",
                     "첫 줄에 N이 주어집니다. N은 2 이상 50 이하입니다.\n\n다음 N개의 줄에 "
                     "지도가 주어집니다. 각 칸은 0 또는 1입니다. (1, 1)과 (N, N)은 항상 0입니다.",
                     "", "3\n0 1 1\n1 0 1\n0 0 0\n")),
      AllOf(HasSubstr("a_{1,1} ... a_{1,N}"), HasSubstr("2 <= N <= 50"), HasSubstr("a_{N,N} = 0")));
}

TEST(Korean, APromiseInTheStoryAndABoundOnTheAnswerAreListed) {
  EXPECT_THAT(read("강을 건너는 방법은 항상 존재한다.",
                   "첫 줄에 N이 주어진다. (1 ≤ N ≤ 50) 답은 1,000을 넘지 않는다.", "", "3\n")
                  .not_understood,
              ElementsAre(HasSubstr("항상"), HasSubstr("답은")));
}

constexpr std::string_view chinese_row = "第一行一个整数 $n$。\n\n第二行 $n$ 个整数 $a_i$。";

TEST(Chinese, TheLimitsOfSomeTestsAreNotThoseOfTheProblem) {
  EXPECT_THAT(format_of(read("为了保证公平，大家排成一队。", chinese_row,
                             "对于 $30\\%$ 的数据，$n \\le 7$。\n\n"
                             "对于每组数据，$n$ 不超过 $500$，$a_i \\in [0, 90)$。",
                             "3\n4 0 4\n")),
              AllOf(HasSubstr("n <= 500"), HasSubstr("0 <= a_i < 90"), Not(HasSubstr("7"))));
}

TEST(Chinese, ABoundOnTheAnswerIsNoBoundOnAValue) {
  const Reading reading =
      read("", chinese_row, "对于全部数据，$1 \\le n \\le 500$，答案不超过 $777$。", "3\n4 0 4\n");
  EXPECT_THAT(reading.not_understood, testing::Contains(HasSubstr("答案")));
  EXPECT_THAT(to_text(reading.schema.spec), Not(HasSubstr("777")));
}

TEST(Japanese, APathFollowsTheDirectionThatTheStoryGives) {
  EXPECT_THAT(
      format_of(read("$N$ 頂点からなる有向グラフがあります。", "```\nN M\nu_1 v_1\n:\nu_M v_M\n```",
                     "- $2 \\le N, M \\le 50$\n- $1 \\le u_i, v_i \\le N$\n"
                     "- 頂点 $1$ から頂点 $N$ へ移動できる",
                     "3 2\n1 2\n2 3\n")),
      HasSubstr("has a directed path from 1 to N"));
}

}  // namespace
}  // namespace quod::format
