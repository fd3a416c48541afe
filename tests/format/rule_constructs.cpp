// The constraints on values.
#include "format/formats.hpp"

namespace quod::format {

std::vector<Construct> rule_constructs() {
  return {
      {"OneRangeForSeveral", "x y\n\n0 <= x, y <= 50\n", "0 50\n", "0 51\n", "y is 51"},
      {"Or", "x y\n\n0 <= x, y <= 50\nx = 0 or y = 7\n", "3 7\n", "3 8\n", "x = 0 or y = 7"},
      {"Not", "x y\n\n0 <= x, y <= 50\nnot (x < 40 and y < 40)\n", "3 40\n", "3 8\n", "y is 8"},
      {"IfThen", "x y\n\n0 <= x, y <= 50\nif x > 3 then y = x\n", "3 7\n", "4 7\n", "y is 7"},
      {"MinusOneOrAnIndex", "N\nA_1 ... A_N\n\n1 <= N <= 20\nA_i = -1 or 1 <= A_i <= N\n",
       "2\n-1 2\n", "2\n0 2\n", "A_1 is 0"},
      {"Set", "t\n\nt in {-3, 0, 1000}\n", "-3\n", "1\n", "t is 1"},
      {"Unequal", "x y\n\n0 <= x, y <= 50\nx != y\n", "1 2\n", "2 2\n", "y is 2"},
      {"Product", "H W\n\n1 <= H, W <= 1000\nH*W <= 1000\n", "10 100\n", "11 100\n", "W is 100"},
      {"MinAndMax", "a b c\n\n1 <= a, b <= 50\nmin(a, b) <= c <= max(a, b)\n", "9 2 5\n", "9 2 1\n",
       "c is 1"},
      {"Gcd", "a b\n\n1 <= a, b <= 50\ngcd(a, b) = 1\n", "4 9\n", "4 6\n", "b is 6"},
      {"Multiple", "a b\n\n1 <= a <= 1000\n1 <= b <= 10^9\nb%a = 0\n", "4 8\n", "4 6\n", "b is 6"},
      {"Prime", "P\n\n2 <= P <= 10^9\nP is prime\n", "97\n", "91\n", "P is 91"},
      {"EvenAndOdd", "x y\n\n0 <= x, y <= 50\nx is even\ny is odd\n", "2 3\n", "2 4\n", "y is 4"},
      {"Square", "x\n\n2 <= x <= 10^12\nx is a square\n", "49\n", "50\n", "x is 50"},
      {"PowerOfTwo", "x\n\n1 <= x <= 10^18\nx is a power of two\n", "64\n", "96\n", "x is 96"},
      {"Neighbours", "N\nA_1 ... A_N\n\n1 <= N <= 20\n0 <= A_i <= 9\nA_i != A_{i+1}\n",
       "3\n1 2 1\n", "3\n1 2 2\n", "A_3 is 2"},
      {"LastItem", "N\nA_1 ... A_N\n\n1 <= N <= 20\n0 <= A_i <= 9\nA_N = 0\n", "2\n5 0\n",
       "2\n0 5\n", "A_2 is 5"},
      {"SumAtMost", "N\nA_1 ... A_N\n\n1 <= N <= 20\n0 <= A_i <= 9\nsum of A_i <= 12\n", "2\n9 3\n",
       "2\n9 4\n", "A_2 is 4"},
      {"SumExactly",
       "N K\nA_1 ... A_N\n\n1 <= N <= 20\n1 <= K <= 100\n1 <= A_i <= 9\nsum of A_i = K\n",
       "2 5\n2 3\n", "2 5\n2 2\n", "A_2 is 2"},
      {"SumOfZero", "N\nA_1 ... A_N\n\n1 <= N <= 20\n-9 <= A_i <= 9\nsum of A_i = 0\n", "2\n9 -9\n",
       "2\n9 -8\n", "A_2 is -8"},
      {"BoundThroughASum",
       "N\nA_1 ... A_N\nK\n\n1 <= N <= 20\n1 <= A_i <= 9\n1 <= K <= sum of A_i\n", "2\n2 3\n5\n",
       "2\n2 3\n6\n", "K is 6"},
      {"ProductOfAList",
       "N\nA_1 ... A_N\n\n1 <= N <= 20\n1 <= A_i <= 100\nproduct of A_i <= 1000\n", "2\n10 100\n",
       "2\n11 100\n", "A_2 is 100"},
      {"GreatestOfAList", "N\nA_1 ... A_N\n\n1 <= N <= 20\n0 <= A_i <= 9\nmax of A_i = 9\n",
       "2\n9 3\n", "2\n8 3\n", "max of A_i"},
      {"CountOfItems", "N\nA_1 ... A_N\n\n1 <= N <= 20\n-9 <= A_i <= 1\ncount of (A_i > 0) >= 1\n",
       "2\n-5 1\n", "2\n-5 0\n", "count of"},
      {"CountOfAKind",
       "Q\nquery_1\n:\nquery_Q\nquery: 1 x\nquery: 2\n\n"
       "1 <= Q <= 20\n1 <= x <= 9\ncount of (query = 2) >= 1\n",
       "2\n2\n1 5\n", "1\n1 5\n", "count of"},
      {"RuleForOneKind",
       "Q\nquery_1\n:\nquery_Q\nquery: 1 x\nquery: 2 x\n\n"
       "1 <= Q <= 20\n1 <= x <= 9\nif query = 2 then x <= 3\n",
       "2\n1 9\n2 3\n", "1\n2 4\n", "x is 4"},
      {"SumOverCases",
       "T\ncase_1\n:\ncase_T\ncase:\n  N\n  A_1 ... A_N\n\n"
       "1 <= T <= 9\n1 <= N <= 9\n0 <= A_i <= 9\nsum of N over all cases <= 3\n",
       "2\n1\n0\n2\n0 0\n", "2\n2\n0 0\n2\n0 0\n", "N is 2"},
      {"LengthsOverCases",
       "T\ncase_1\n:\ncase_T\ncase:\n  s\n\n"
       "1 <= T <= 9\n1 <= |s| <= 20\ns consists of lowercase letters\nsum of |s| over all cases <= "
       "20\n",
       "2\nab\nc\n", "2\nabcdefghijk\nabcdefghij\n", "10 characters"},
      {"Words", "S\n\nS in {\"Yes\", \"No\"}\n", "No\n", "no\n", "`no`"},
      {"NotThatWord", "S\n\n1 <= |S| <= 2\nS consists of \"01\"\nS != \"0\"\n", "00\n", "0\n",
       "S != \"0\""},
      {"LongNumbers", "x\n\n-10^30 <= x <= 10^30\n", "1000000000000000000000000000000\n",
       "1000000000000000000000000000001\n", "x is 1"},
  };
}

}  // namespace quod::format
