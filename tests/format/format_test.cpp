#include <gmock/gmock.h>

#include <algorithm>

#include "core/text/text.hpp"
#include "format/formats.hpp"
#include "tester/infer/guessing.hpp"
#include "tester/statement/reading.hpp"

namespace quod::format {
namespace {

using testing::HasSubstr;

// NOLINTBEGIN(bugprone-suspicious-missing-comma): the longer ones take several lines.
const std::vector<std::string> notations{
    "N M\nA_1 A_2 ... A_N\nu_1 v_1\n:\nu_M v_M\n\n2 <= N <= 300\n1 <= M <= min(N*(N-1)/2, "
    "500)\n-10^9 <= A_i <= 10^9\n1 <= u_i < v_i <= N\n(u, v) is a simple connected graph on N\n",
    "N\nu_1 v_1 w_1\n:\nu_{N-1} v_{N-1} w_{N-1}\n\n1 <= N <= 200\n0 <= u_i, v_i < N\n1 <= w_i <= "
    "10^18\n(u, v) is a tree on N\n",
    "N M\nu_1 v_1\n:\nu_M v_M\n\n1 <= N <= 30\n0 <= M <= 10^3\n1 <= u_i, v_i <= N\n(u, v) is a "
    "simple directed acyclic graph on N\n",
    "N\np_2 ... p_N\nP_1 ... P_N\n\n1 <= N <= 100\n1 <= p_i < i\nP is a permutation of 1..N\n",
    "H W\nA_{1,1} ... A_{1,W}\n:\nA_{H,1} ... A_{H,W}\n\n1 <= H, W <= 100\nH*W <= 200\n1 <= "
    "A_{i,j} <= 1000\nA is distinct\n",
    "N\nK_1 a_{1,1} ... a_{1,K_1}\n:\nK_N a_{N,1} ... a_{N,K_N}\n\n1 <= N <= 50\n0 <= K_i <= "
    "100\n1 <= a_{i,j} <= 200\nsum of K <= 120\na is sorted\n",
    "H W\nS_1\n:\nS_H\n\n2 <= H, W <= 20\n|S_i| = W\nS_i consists of \"#.SG\"\nS contains exactly "
    "one \"S\"\nS contains at least one \"G\"\n",
    "T\ncase_1\n:\ncase_T\ncase:\n  N\n  S\n\n1 <= T <= 100\n2 <= N <= 100\nN is even\n|S| = N\nS "
    "consists of \"()\"\nS is balanced\nsum of N <= 300\n",
    "N Q\nquery_1\n:\nquery_Q\nquery: \"add\" p x\nquery: \"sum\" l r\n\n1 <= N, Q <= 100\n1 <= p "
    "<= N\n1 <= l < r <= N\n-1 <= x <= 1\nx is a real with 3 decimals\n",
    "N P\nx_1 ... x_N\nuntil 0 0\n\n0 <= N <= 100\n2 <= P <= 10^18\nP is prime\n0 <= x_1 < x_2 < "
    "... < x_N <= 150\n",
    "A B\n\n-10^37 <= A, B <= 10^37\n",
    "N\nx_1 y_1\n:\nx_N y_N\nuntil end of input\n\n1 <= N <= 100\n1 <= x_i, y_i <= 5\n(x, y) is "
    "distinct\n",
};

// NOLINTEND(bugprone-suspicious-missing-comma)

Reading read(const std::string& text) {
  return reading_of(read_document(text), {});
}

Schema parse_format(const std::string& text) {
  return read(text).schema;
}

class EveryNotation : public testing::TestWithParam<std::string> {
 protected:
  Schema format = parse_format(GetParam());
};

std::string refusal_of(const std::string& notation) {
  try {
    (void)generate(parse_format(notation), recipe_for(1, Size::max));
  } catch (const FormatError& error) {
    return error.what();
  }
  return "";
}

TEST_P(EveryNotation, IsUnderstoodAndParsesBackToItself) {
  EXPECT_THAT(read(GetParam()).not_understood, testing::IsEmpty());
  const Schema again = parse_format(to_text(format.spec));
  EXPECT_EQ(to_text(again.spec), to_text(format.spec));
  EXPECT_EQ(generate(again, recipe_for(5, Size::small)).text,
            generate(format, recipe_for(5, Size::small)).text);
}

TEST_P(EveryNotation, WhatIsGeneratedValidates) {
  for (std::uint64_t seed = 1; seed < 1000; seed += 13) {
    const auto shape = static_cast<Shape>(seed % shapes.size());
    for (const Recipe& recipe :
         {hunting_recipe(seed), Recipe{.seed = seed, .fills_scale = true, .shape = shape}}) {
      const std::string text = generate(format, recipe).text;
      ASSERT_EQ(fault_in(format, text), "") << text;
      ASSERT_NE(fault_in(format, text + "x\n"), "");
    }
  }
}

TEST_P(EveryNotation, WhatIsShrunkValidatesAndIsSmall) {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    const std::string input = generate(format, recipe_for(seed, Size::small)).text;
    EXPECT_LE(shrunk(format, input, [](const std::string&) { return true; }).size(), 24U) << input;
    (void)shrunk(format, input,
                 [](const std::string& text) { return std::hash<std::string>{}(text) % 3 == 0; });
  }
}

INSTANTIATE_TEST_SUITE_P(Format, EveryNotation, testing::ValuesIn(notations));

TEST(Format, LongListsValidateInEveryShape) {
  const Schema format = parse_format(
      "N\nP_1 ... P_N\nK x_1 y_1 ... x_N y_N\nu_1 v_1 w_1\n:\nu_{N-1} v_{N-1} w_{N-1}\nz_1 ... "
      "z_N\n\n1 <= N, K <= 1500\n-10^18 <= x_i, y_i, w_i, z_i <= 10^18\n"
      "P is a permutation of 1..N\n1 <= u_i, v_i <= N\n(u, v) is a tree on N\nz is increasing\n");
  for (std::uint64_t seed = 0; seed < 2 * shapes.size(); ++seed) {
    EXPECT_EQ(fault_in(format, generate(format, {.seed = seed,
                                                 .fills_scale = true,
                                                 .shape = static_cast<Shape>(seed / 2)})
                                   .text),
              "");
  }
}

TEST(Format, SameSeedSameBytes) {
  EXPECT_EQ(generate(parse_format(notations[1]), recipe_for(7, Size::tiny)).text,
            "2\n0 1 72057594037927936\n");
}

TEST(Format, AViolationNamesThePlaceAndTheConstraint) {
  const Schema format = parse_format(notations[0]);
  EXPECT_EQ(fault_in(format, "3 2\n1 2 3\n1 2\n2 3\n"), "");
  EXPECT_EQ(fault_in(format, "3 2\n1 2 3\n1 2\n2 4\n"),
            "4:3: v_2 is 4, which breaks `1 <= u_i < v_i <= N`");
  EXPECT_THAT(fault_in(format, "4 3\n1 2 3 4\n1 2\n2 3\n1 3\n"),
              HasSubstr("3:1: it is not connected"));
  EXPECT_THAT(fault_in(format, "3 2\n1 02 3\n1 2\n2 3\n"),
              HasSubstr("2:3: expected an integer for A_2"));
  EXPECT_THAT(fault_in(format, "3 2\n1 2 3 \n1 2\n2 3\n"),
              HasSubstr("2:6: expected the end of the line"));
}

TEST(Format, SpellingsOfOneStatementAgree) {
  const auto made = [](const std::string& text) {
    const Schema format = parse_format(text);
    EXPECT_THAT(read(text).not_understood, testing::IsEmpty()) << text;
    return generate(format, recipe_for(3, Size::max)).text;
  };
  const std::string plain = made("N\nA_1 ... A_N\n\n1 <= N <= 2000\n-10^9 <= A_i <= 10^9\n");
  EXPECT_EQ(
      made("## 制約\n- 1 ≤ N ≤ 2×10^3\n- −10^9 ≤ A_i ≤ 10^9\n## 入力\nN\nA_1 A_2 … A_N\n## 出力\n"),
      plain);
  EXPECT_EQ(made("# Input\n```\n$N$\n$A_1$ $\\cdots$ $A_N$\n```\n# Constraints\n- $1 \\leqq N \\le "
                 "2\\,000$\n- $|A_i| \\le 10^9$\n- All input values are integers.\n"),
            plain);
  EXPECT_EQ(made("입력\nN\nA1 A2 ... AN\n제한\n1 <= N <= 2,000\n-1e9 <= Ai <= 1e9\n"), plain);
}

TEST(Format, ALineThatIsNotUnderstoodIsKept) {
  for (const std::string line :
       {"N is not lucky", "The answer exists.", "1 <= x <= 5", "N <= 3 if it rains"}) {
    EXPECT_THAT(read("N\n\n1 <= N <= 9\n" + line + '\n').not_understood,
                testing::ElementsAre(line));
  }
}

TEST(Format, BadFormatsAreNamed) {
  EXPECT_THAT(refusal_of("N K\n\n1 <= N <= 5\n"), HasSubstr("K has no bounds"));
  EXPECT_THAT(refusal_of("N K\n\n1 <= N <= 5\n7 <= K <= N\n"),
              HasSubstr("contradict each other:\n  1 <= N <= 5\n  7 <= K <= N"));
  EXPECT_THAT(refusal_of("N\n\n24 <= N <= 28\nN is prime\n"), HasSubstr("N is prime"));
  EXPECT_THAT(refusal_of("N\nA_1 ... A_N\n\n1 <= N <= 10^12\n1 <= A_i <= 9\n"),
              HasSubstr("more than 256 MiB"));
  EXPECT_THAT(
      refusal_of(
          "N\nA_{1,1} ... A_{1,N}\n:\nA_{N,1} ... A_{N,N}\n\n1 <= N <= 10^5\n1 <= A_{i,j} <= 9\n"),
      HasSubstr("more than 256 MiB"));
  EXPECT_THAT(
      refusal_of("T\ncase_1\n:\ncase_T\ncase:\n  T\n  case_1\n  :\n  case_T\n\n1 <= T <= 9\n"),
      HasSubstr("nested too deeply"));
}

TEST(Format, RemovingAVertexKeepsATree) {
  const Schema format = parse_format(notations[1]);
  const std::string input = "6\n0 1 5\n1 2 777\n2 3 5\n3 4 888\n4 5 5\n";
  EXPECT_EQ(shrunk(format, input,
                   [](const std::string& text) {
                     return text.find("777") < text.size() && text.find("888") < text.size();
                   })
                .size(),
            std::string{"3\n0 1 777\n1 2 888\n"}.size());
}

std::string guess_from(const std::vector<std::string>& examples) {
  const std::optional<Schema> format = guess_format(examples, Reach::seen);
  return format ? to_text(format->spec) : "none";
}

TEST(Guess, KeepsWhatAllExamplesShare) {
  EXPECT_THAT(guess_from({"4\n1 2\n3 2\n2 4\n", "5\n2 1\n1 3\n5 3\n3 4\n"}),
              HasSubstr("(a, b) is a tree on N"));
  EXPECT_THAT(guess_from({"3\n2 3 1\n", "4\n4 1 3 2\n"}), HasSubstr("a is a permutation of 1..N"));
  EXPECT_THAT(guess_from({"2\n3\n5 5 9\n4\n7 1 1 20\n"}), HasSubstr("case:\n  N\n  a_1 ... a_N\n"));
  EXPECT_THAT(guess_from({"2 3\nS.#\n.#.\n", "3 2\n..\n#S\n..\n"}),
              testing::AllOf(HasSubstr("|S_i| = M"), HasSubstr("contains exactly 1 \"S\"")));
  EXPECT_THAT(guess_from({"3\nadd 4\nask\nadd 7\n"}),
              HasSubstr("query: \"add\" a\nquery: \"ask\"\n"));
  EXPECT_THAT(guess_from({"3\n0 1 1\n", "4\n0 0 1 0\n"}), testing::Not(HasSubstr("distinct")));
}

}  // namespace
}  // namespace quod::format
