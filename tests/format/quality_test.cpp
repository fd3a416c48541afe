// Whether a hunt finds an input with a rare feature, and shrinks it to exactly the least one.
#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <sstream>

#include "format/formats.hpp"

namespace quod::format {
namespace {

using Numbers = std::vector<std::int64_t>;

Numbers numbers_in(const std::string& input) {
  std::istringstream in{input};
  return {std::istream_iterator<std::int64_t>{in}, {}};
}

/// All but the first.
Numbers items_in(const std::string& input) {
  const Numbers numbers = numbers_in(input);
  return {numbers.begin() + 1, numbers.end()};
}

std::string least_with(const std::string& notation,
                       const std::function<bool(const std::string&)>& has_feature) {
  const Schema format = schema_of(notation);
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    if (const std::string text = generate(format, hunting_recipe(seed)).text; has_feature(text)) {
      return shrunk(format, text, has_feature);
    }
  }
  return "none";
}

constexpr const char* wide_row = "N\nA_1 ... A_N\n\n1 <= N <= 10^5\n-10^9 <= A_i <= 10^9\n";

TEST(Quality, ThreeEqualValuesInAWideRange) {
  EXPECT_EQ(least_with(wide_row,
                       [](const std::string& text) {
                         const Numbers items = items_in(text);
                         return items[0] > 5 && std::ranges::count(items, items[0]) >= 3;
                       }),
            "3\n6 6 6\n");
}

TEST(Quality, AValueAtItsBound) {
  EXPECT_EQ(least_with(wide_row,
                       [](const std::string& text) {
                         return std::ranges::min(items_in(text)) == -1'000'000'000;
                       }),
            "1\n-1000000000\n");
}

TEST(Quality, ASumThatOverflows) {
  const Numbers items = items_in(least_with(wide_row, [](const std::string& text) {
    const Numbers all = items_in(text);
    return std::reduce(all.begin(), all.end()) > INT32_MAX;
  }));
  EXPECT_EQ(items.size(), 3U);
  EXPECT_EQ(std::reduce(items.begin(), items.end()), std::int64_t{INT32_MAX} + 1);
}

TEST(Quality, AVertexWithFiveNeighbours) {
  const Numbers ends =
      items_in(least_with("N\nu_1 v_1\n:\nu_{N-1} v_{N-1}\n\n2 <= N <= 10^5\n1 <= u_i, v_i <= "
                          "N\n(u, v) is a tree on N\n",
                          [](const std::string& text) {
                            const Numbers all = items_in(text);
                            return std::ranges::any_of(all, [&](std::int64_t vertex) {
                              return std::ranges::count(all, vertex) >= 5;
                            });
                          }));
  EXPECT_EQ(ends.size(), 10U);
}

TEST(Quality, ALongRunOfTheLastLetter) {
  EXPECT_EQ(least_with("S\n\n1 <= |S| <= 10^5\nS consists of lowercase letters\n",
                       [](const std::string& text) { return text.find("zzzz") < text.size(); }),
            "zzzz\n");
}

TEST(Quality, DeepBrackets) {
  EXPECT_EQ(least_with("S\n\n2 <= |S| <= 100\nS consists of \"()\"\nS is balanced\n",
                       [](const std::string& text) { return text.find("(((") < text.size(); }),
            "((()))\n");
}

TEST(Quality, TwoRemovalsInARow) {
  EXPECT_EQ(
      least_with("Q\nquery_1\n:\nquery_Q\nquery: \"add\" x\nquery: \"pop\"\n\n1 <= Q <= 10^5\n"
                 "1 <= x <= 10^9\nquery \"add\" adds x to S\n"
                 "query \"pop\" removes the last from S\n",
                 [](const std::string& text) { return text.find("pop\npop") < text.size(); }),
      "4\nadd 1\nadd 1\npop\npop\n");
}

TEST(Quality, ALimitOnASumIsSharedByAllItems) {
  const Schema format =
      schema_of("N\nA_1 ... A_N\n\n1 <= N <= 1000\n1 <= A_i <= 10^9\nsum of A_i <= 10^9\n");
  const Numbers items = items_in(generate(format, recipe_for(1, Size::max)).text);
  EXPECT_GT(std::set(items.begin(), items.end()).size(), 900U);
}

TEST(Quality, TheLargestInputsAreNearTheLimits) {
  const std::string row = "N\nA_1 ... A_N\n\n1 <= N <= 2000\n";
  const std::string edges =
      "N M\nu_1 v_1\n:\nu_M v_M\n\n2 <= N <= 1000\n1 <= M <= 1000\n1 <= u_i, v_i <= N\n";
  for (const std::string& notation : {
           row + "-10^9 <= A_i <= 10^9\nA is sorted\nA is distinct\n",
           row + "-10^9 <= A_i <= 10^9\nA is distinct\nA is non-increasing\n",
           row + "1 <= A_i <= 10^9\nsum of A_i <= 10^4\n",
           row + "A is a permutation of 1..N\nA_i != i\n",
           std::string{"N M\nu_1 v_1\n:\nu_M v_M\n\nN = 50\n1 <= M <= 2000\n"
                       "1 <= u_i < v_i <= N\n(u, v) is distinct\n"},
           std::string{"N\nA_1 ... A_N\nB_1 ... B_N\n\n1 <= N <= 1000\n1 <= A_i <= 10^9\n"
                       "1 <= B_i <= 10^4 + sum of A_i\nB is increasing\n"},
           std::string{"T\ncase_1\n:\ncase_T\ncase:\n  x\n\n1 <= T <= 2000\n1 <= x <= 9\n"},
           edges + "(u, v) is a simple connected directed acyclic graph on N\n",
           edges + "(u, v) is a simple graph on N\n(u, v) is a connected graph on N\n",
           edges + "(u, v) is a connected graph on N\nu_i != v_i\n{u, v} is distinct\n",
           std::string{
               "T\ncase_1\n:\ncase_T\ncase:\n  N\n  A_1 ... A_N\n\n1 <= T <= 100\n1 <= N <= "
               "2000\n1 <= A_i <= N\nsum of N over all cases <= 2000\n"},
       }) {
    const Schema format = schema_of(notation);
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
      const std::string text =
          generate(format, {.seed = shape, .fills_scale = true, .shape = static_cast<Shape>(shape)})
              .text;
      EXPECT_EQ(fault_in(format, text), "");
      EXPECT_GE(numbers_in(text).size(), 1900U) << notation << shapes[shape].name;
    }
  }
}

}  // namespace
}  // namespace quod::format
