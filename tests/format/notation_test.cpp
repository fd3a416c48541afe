#include <gmock/gmock.h>

#include "format/formats.hpp"

namespace quod::format {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

std::string with_every_name(const std::string& constraint) {
  return "N K\nS\nA_1 ... A_N\nu_1 v_1\n:\nu_N v_N\nquery_1\n:\nquery_K\nquery: 1 x\nquery: 2\n\n"
         "S consists of \"abc\"\n" +
         constraint + '\n';
}

std::string reason_against(const std::string& notation) {
  try {
    const Schema format = schema_of(notation);
    return format.rejected.empty() ? "" : format.rejected.front().reason;
  } catch (const FormatError& error) {
    return error.what();
  }
}

TEST(Notation, OtherSpellingsArePrintedPlainly) {
  for (const auto& [spelling, plain] : Pairs{
           {"A_i is -1 or between 1 and N", "A_i = -1 or 1 <= A_i <= N"},
           {"K <= 5 if N = 1", "if N = 1 then K <= 5"},
           {"1 <= N <= 9, 1 <= K <= N, 0 <= x", "1 <= N <= 9 and 1 <= K <= N and 0 <= x"},
           {"N <= 9, K <= 5", "N <= 9 and K <= 5"},
           {"if N = 1, then K <= 5", "if N = 1 then K <= 5"},
           {"sum of u, v <= 9", "sum of u, sum of v <= 9"},
           {"(u, v) is an acyclic directed graph on N", "(u, v) is a directed acyclic graph on N"},
           {"N is a multiple of 3", "N%3 = 0"},
           {"N is not prime", "not N is prime"},
           {"N, K are even", "N is even and K is even"},
           {"N is one of 1 2 4", "N in {1, 2, 4}"},
           {"K in [1, N]", "1 <= K <= N"},
           {"K <= min(N, 5, 7)", "K <= min(min(N, 5), 7)"},
           {"A_i != A_j", "A is distinct"},
           {"A_i <= A_{i+1}", "A is sorted"},
           {"0 <= A_1 < ... < A_N <= 9", "A is increasing and 0 <= A_i <= 9"},
           {"S contains exactly one \"a\"", "S contains exactly 1 \"a\""},
       }) {
    EXPECT_EQ(to_text(schema_of(with_every_name(spelling)).spec), with_every_name(plain));
    EXPECT_EQ(to_text(schema_of(with_every_name(plain)).spec), with_every_name(plain));
  }
}

TEST(Notation, AConstraintIsRefusedWithItsReason) {
  for (const auto& [constraint, reason] : Pairs{
           {"N <= 5 or", "14: expected a name or a number, found the end of the line"},
           {"if N = 1 K = 2", "expected `then`"},
           {"not not not not not not not N = 1", "nested too deeply"},
           {"K is between 1", "expected `and`"},
           {"N in {1, 3, ..., 9}", "steps of 1"},
           {"N <= 1/0", "divides by zero"},
           {"z <= 5", "the layout has no `z`"},
           {"A_i + A_j <= 5", "any two items"},
           {"A_1 < ... <= A_N", "must be the same"},
           {"sum of A_1 <= 5", "all the items"},
           {"count of (A_i) >= 1", "expected a comparison"},
           {"count of (query = 3) >= 1", "no query has the kind `3`"},
           {"K is a real with 19 decimals", "1 to 18 decimals"},
           {"S consists of vowels", "`lowercase letters`"},
           {"S <= 5", "S is no number"},
           {"S < \"b\"", "can only be equal"},
           {"S_1 = \"z\"", "no such character"},
           {"S contains at most 2 \"z\"", "no character `z`"},
           {"S is balanced", "two characters"},
           {"N has no leading zero", "N is no string"},
           {"N is distinct", "N is no list"},
           {"S is sorted", "S is no number"},
           {"K is a permutation of 1..N", "K is no list"},
           {"K has each of 1..N", "K is no list"},
           {"K is a parent array", "K is no list"},
           {"A is symmetric", "A is no matrix"},
           {"u is a tree on N", "expected 2 names"},
           {"(N, K) is a simple graph on N", "a list of their own"},
           {"(A, u) are disjoint intervals", "no line has those names together"},
           {"query 2 removes x from S", "has no number x"},
           {"query 3 adds x to S", "no query has the kind `3`"},
       }) {
    EXPECT_THAT(reason_against(with_every_name(constraint)), testing::HasSubstr(reason))
        << constraint;
  }
}

TEST(Notation, ALayoutIsRefusedWithItsReason) {
  for (const auto& [layout, reason] : Pairs{
           {"", "found no layout"},
           {"N\nA_1\n:", "3: expected the first line of a list"},
           {"A_1 ... A_N\nN", "N"},
           {"Q\nquery_1\n:\nquery_Q", "nothing says what a query looks like"},
           {"Q\nquery_1\n:\nquery_Q\nquery: 1 x\nquery: 1 y", "6: each kind of line needs"},
           {"x y if t = 1\nt", "t"},
       }) {
    EXPECT_THAT(reason_against(layout + "\n\n"), testing::HasSubstr(reason)) << layout;
  }
}

}  // namespace
}  // namespace quod::format
