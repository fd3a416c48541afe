// The properties of whole lists and strings.
#include "format/formats.hpp"

namespace quod::format {

std::vector<Construct> property_constructs() {
  return {
      {"Distinct", "N\nA_1 ... A_N\n\n1 <= N <= 20\n0 <= A_i <= 9\nA is distinct\n", "2\n1 2\n",
       "3\n1 2 1\n", "items 1 and 3"},
      {"DistinctPairs",
       "N\nl_1 r_1\n:\nl_N r_N\n\n1 <= N <= 20\n1 <= l_i, r_i <= 3\n(l, r) is distinct\n",
       "2\n1 2\n2 1\n", "2\n1 2\n1 2\n", "items 1 and 2"},
      {"DistinctPairsInAnyOrder",
       "N\nl_1 r_1\n:\nl_N r_N\n\n1 <= N <= 20\n1 <= l_i, r_i <= 9\n{l, r} is distinct\n",
       "2\n1 2\n1 3\n", "2\n1 2\n2 1\n", "items 1 and 2"},
      {"DistinctStrings",
       "N\nS_1\n:\nS_N\n\n"
       "1 <= N <= 20\n1 <= |S_i| <= 5\nS_i consists of \"ab\"\nS is distinct\n",
       "2\na\naa\n", "2\nab\nab\n", "items 1 and 2"},
      {"DistinctInEachRow",
       "N\nA_{1,1} ... A_{1,N}\n:\nA_{N,1} ... A_{N,N}\n\n"
       "1 <= N <= 9\n1 <= A_{i,j} <= N\nA is distinct in each row\n",
       "2\n1 2\n1 2\n", "2\n1 2\n2 2\n", "items 1 and 2"},
      {"DistinctExceptOneValue",
       "N\nA_1 ... A_N\n\n1 <= N <= 20\n0 <= A_i <= 9\nA is distinct except 0\n", "3\n0 1 0\n",
       "3\n0 1 1\n", "items 2 and 3"},
      {"DistinctTogether",
       "N\nA_1 ... A_N\nB_1 ... B_N\n\n"
       "1 <= N <= 20\n1 <= A_i, B_i <= 2*N\n(A, B) are distinct together\n",
       "2\n1 4\n3 2\n", "2\n1 4\n4 2\n", "`4` is there twice"},
      {"DistinctPointsOfTwoLines",
       "N p q\nx_1 y_1\n:\nx_N y_N\n\n"
       "1 <= N <= 20\n0 <= p, q, x_i, y_i <= 9\n(p, q, x, y) are distinct together in pairs\n",
       "1 1 2\n2 1\n", "1 1 2\n1 2\n", "`1 2` is there twice"},
      {"StringsThatDiffer",
       "S T\n\n1 <= |S|, |T| <= 3\nS consists of \"ab\"\nT consists of \"ab\"\n"
       "(S, T) are distinct together\n",
       "a b\n", "ab ab\n", "`ab` is there twice"},
      {"DistinctCharacters",
       "S\n\n1 <= |S| <= 20\nS consists of \"abcd\"\nS has distinct characters\n", "ba\n", "aba\n",
       "character 3"},
      {"NoEqualNeighbours",
       "S\n\n1 <= |S| <= 20\nS consists of \"abc\"\nS has no equal neighbours\n", "aba\n", "abb\n",
       "character 3"},
      {"EachValueTwice", "N\nA_1 ... A_{2*N}\n\n1 <= N <= 20\nA has each of 1..N with 2 copies\n",
       "2\n2 1 2 1\n", "2\n2 1 2 2\n", "it has 1 of 1"},
      {"DiagonalAndColumn",
       "N\nS_1\n:\nS_N\n\n1 <= N <= 9\n|S_i| = N\nS_i consists of \"ab\"\n"
       "S_{i,i} is a character of \"a\"\nS_{i,N} is a character of \"a\"\n",
       "2\naa\nba\n", "2\nab\nba\n", "`b` there"},
      {"LetterInEachRow",
       "N\nS_1\n:\nS_N\n\n1 <= N <= 9\n|S_i| = N\nS_i consists of \"ab\"\n"
       "S contains at least 1 \"a\" in each row\n",
       "2\nab\nba\n", "2\naa\nbb\n", "it has 0"},
      {"Sorted", "N\nA_1 ... A_N\n\n1 <= N <= 20\n0 <= A_i <= 9\nA is sorted\n", "2\n1 1\n",
       "2\n2 1\n", "out of order"},
      {"Increasing", "N\nA_1 ... A_N\n\n1 <= N <= 20\n0 <= A_i <= 9\nA is increasing\n", "2\n1 2\n",
       "2\n1 1\n", "out of order"},
      {"NonIncreasing", "N\nA_1 ... A_N\n\n1 <= N <= 20\n0 <= A_i <= 9\nA is non-increasing\n",
       "2\n1 1\n", "2\n1 2\n", "out of order"},
      {"Decreasing", "N\nA_1 ... A_N\n\n1 <= N <= 20\n0 <= A_i <= 9\nA is decreasing\n", "2\n2 1\n",
       "2\n1 1\n", "out of order"},
      {"SortedAndDistinct",
       "N\nA_1 ... A_N\n\n1 <= N <= 20\n-99 <= A_i <= 99\nA is sorted\nA is distinct\n", "2\n1 2\n",
       "2\n1 1\n", "items 1 and 2"},
      {"Permutation", "N\nA_1 ... A_N\n\n1 <= N <= 20\nA is a permutation of 1..N\n", "2\n2 1\n",
       "2\n2 2\n", "items 1 and 2"},
      {"Derangement", "N\nA_1 ... A_N\n\n1 <= N <= 20\nA is a permutation of 1..N\nA_i != i\n",
       "2\n2 1\n", "2\n1 2\n", "A_1 is 1"},
      {"EachValue", "N K\nA_1 ... A_N\n\n1 <= N, K <= 20\n1 <= A_i <= K\nA has each of 1..K\n",
       "3 2\n2 1 2\n", "2 2\n2 2\n", "lacks 1"},
      {"Path",
       "N M\nu_1 v_1\n:\nu_M v_M\n\n2 <= N <= 20\n1 <= M <= 20\n1 <= u_i, v_i <= N\n"
       "(u, v) has a directed path from 1 to N\n",
       "3 2\n2 3\n1 2\n", "3 2\n3 2\n1 2\n", "no path leads to 3"},
      {"PathsToAll",
       "N M\nu_1 v_1\n:\nu_M v_M\n\n2 <= N <= 20\n1 <= M <= 30\n1 <= u_i, v_i <= N\n"
       "(u, v) is a simple directed graph on N\n(u, v) has a directed path from 1 to each of "
       "1..N\n",
       "3 2\n1 3\n1 2\n", "3 2\n1 3\n2 1\n", "no path leads to 2"},
      {"EmptyLine", "N\nempty line\nA_1 ... A_N\n\n1 <= N <= 20\n1 <= A_i <= 9\n", "1\n\n5\n",
       "1\n5\n", "expected the end of the line"},
      {"Symmetric",
       "N\nA_{1,1} ... A_{1,N}\n:\nA_{N,1} ... A_{N,N}\n\n"
       "1 <= N <= 6\n0 <= A_{i,j} <= 9\nA is symmetric\nA_{i,i} = 0\n",
       "2\n0 1\n1 0\n", "2\n0 1\n2 0\n", "row 1 differs"},
      {"Balanced", "S\n\n1 <= |S| <= 20\nS consists of \"()\"\nS is balanced\n", "(())\n", ")(\n",
       "no partner"},
      {"NoLeadingZero", "S\n\n1 <= |S| <= 20\nS consists of digits\nS has no leading zero\n",
       "10\n", "01\n", "starts with 0"},
      {"FirstCharacter", "x\n\n1 <= |x| <= 20\nx consists of digits\nx_1 != \"0\"\n", "10\n",
       "01\n", "`0` there"},
      {"FixedCells",
       "H W\nS_1\n:\nS_H\n\n"
       "2 <= H, W <= 8\n|S_i| = W\nS_i consists of \".#\"\nS_{1,1} = \".\"\nS_{H,W} is not a "
       "character of \"#\"\n",
       "2 2\n.#\n#.\n", "2 2\n..\n.#\n", "`#` there"},
      {"CountOfALetter",
       "K\nS\n\n"
       "0 <= K <= 5\n5 <= |S| <= 20\nS consists of \"abc\"\nS contains exactly K \"a\"\nS contains "
       "at most 2 \"b\"\n",
       "1\nabccc\n", "2\nabccc\n", "it has 1"},
      {"LetterInAGrid",
       "H W\nS_1\n:\nS_H\n\n"
       "2 <= H, W <= 8\n|S_i| = W\nS_i consists of \".#\"\nS contains at least 2 \"#\"\n",
       "2 2\n.#\n#.\n", "2 2\n..\n.#\n", "it has 1"},
      {"Tree",
       "N\nu_1 v_1\n:\nu_{N-1} v_{N-1}\n\n"
       "1 <= N <= 20\n1 <= u_i, v_i <= N\n(u, v) is a tree on N\n",
       "3\n1 2\n3 2\n", "3\n1 2\n2 1\n", "closes a cycle"},
      {"RootedTree",
       "N\nu_1 v_1\n:\nu_{N-1} v_{N-1}\n\n"
       "1 <= N <= 20\n1 <= u_i, v_i <= N\n(u, v) is a tree on N rooted at 1\n",
       "3\n1 2\n2 3\n", "3\n1 2\n3 2\n", "away from the root"},
      {"WeightedTree",
       "N\nu_1 v_1 w_1\n:\nu_{N-1} v_{N-1} w_{N-1}\n\n"
       "1 <= N <= 20\n0 <= u_i < v_i < N\n1 <= w_i <= 10^9\n(u, v) is a tree on N\n",
       "2\n0 1 7\n", "3\n0 1 7\n0 1 8\n", "closes a cycle"},
      {"Forest",
       "N M\nu_1 v_1\n:\nu_M v_M\n\n"
       "2 <= N <= 12\n1 <= M <= 40\n1 <= u_i, v_i <= N\n(u, v) is a forest on N\n",
       "4 1\n1 2\n", "4 1\n2 2\n", "is a loop"},
      {"SimpleConnectedGraph",
       "N M\nu_1 v_1\n:\nu_M v_M\n\n"
       "2 <= N <= 12\n1 <= M <= 40\n1 <= u_i, v_i <= N\n(u, v) is a simple connected graph on N\n",
       "3 3\n1 2\n2 3\n3 1\n", "3 3\n1 2\n2 3\n2 1\n", "an edge twice"},
      {"SimpleDirectedGraph",
       "N M\nu_1 v_1\n:\nu_M v_M\n\n"
       "2 <= N <= 12\n1 <= M <= 40\n1 <= u_i, v_i <= N\n(u, v) is a simple directed graph on N\n",
       "2 2\n1 2\n2 1\n", "2 2\n1 2\n1 2\n", "an edge twice"},
      {"GraphWithEveryAdjective",
       "N M\nu_1 v_1\n:\nu_M v_M\n\n"
       "2 <= N <= 12\n1 <= M <= 40\n1 <= u_i, v_i <= N\n(u, v) is a simple connected directed "
       "acyclic graph on N\n",
       "3 3\n1 2\n2 3\n1 3\n", "3 3\n1 2\n2 3\n3 1\n", "a cycle"},
      {"GraphByTwoLines",
       "N M\nu_1 v_1\n:\nu_M v_M\n\n"
       "2 <= N <= 12\n1 <= M <= 40\n1 <= u_i, v_i <= N\n(u, v) is a simple graph on N\n(u, v) is a "
       "connected graph on N\n",
       "3 2\n1 2\n2 3\n", "4 3\n1 2\n2 3\n3 1\n", "not connected"},
      {"BipartiteGraph",
       "N M\nu_1 v_1\n:\nu_M v_M\n\n"
       "2 <= N <= 12\n1 <= M <= 40\n1 <= u_i, v_i <= N\n(u, v) is a simple connected bipartite "
       "graph on N\n",
       "3 2\n1 2\n2 3\n", "3 3\n1 2\n2 3\n3 1\n", "an odd cycle"},
      {"ParentsAfterTheRoot",
       "N\np_2 ... p_N\n\n1 <= N <= 20\n1 <= p_i <= N\np is a parent array\n", "3\n3 1\n",
       "3\n3 2\n", "its own ancestor"},
      {"ParentsWithARootMark",
       "N\nA_1 ... A_N\n\n1 <= N <= 20\n0 <= A_i <= N\nA is a parent array\n", "3\n2 0 2\n",
       "2\n0 0\n", "two roots"},
      {"DisjointIntervals",
       "N\nl_1 r_1\n:\nl_N r_N\n\n"
       "1 <= N <= 20\n1 <= l_i <= r_i <= 30\n(l, r) are disjoint intervals\n",
       "2\n5 6\n1 4\n", "2\n4 6\n1 4\n", "does not come after"},
      {"IntervalsInOrder",
       "N\nl_1 r_1\n:\nl_N r_N\n\n"
       "1 <= N <= 20\n0 <= l_i < r_i <= 30\n(l, r) are disjoint intervals in order that may "
       "touch\n",
       "2\n1 4\n4 6\n", "2\n4 6\n1 4\n", "does not come after"},
      {"Set",
       "Q\nquery_1\n:\nquery_Q\nquery: 1 x\nquery: 2 x\n\n"
       "1 <= Q <= 20\n1 <= x <= 9\nquery 1 adds a new x to S\nquery 2 removes x from S\n",
       "3\n1 5\n2 5\n1 5\n", "2\n1 5\n2 4\n", "item 2 finds S without"},
      {"Stack",
       "Q\nquery_1\n:\nquery_Q\nquery: \"push\" x\nquery: \"pop\"\nquery: \"has\" x\n\n"
       "1 <= Q <= 20\n1 <= x <= 9\nquery \"push\" adds x to S\nquery \"pop\" removes the last from "
       "S\nquery \"has\" needs x in S\n",
       "4\npush 1\npush 2\npop\nhas 1\n", "3\npush 1\npop\npop\n", "item 3 finds S without"},
      {"Queue",
       "Q\nquery_1\n:\nquery_Q\nquery: 1 x\nquery: 2\nquery: 3 x\n\n"
       "1 <= Q <= 20\n1 <= x <= 9\nquery 1 adds x to S\nquery 2 removes the first from S\nquery 3 "
       "needs x not in S\n",
       "4\n1 1\n1 2\n2\n3 1\n", "4\n1 1\n1 2\n2\n3 2\n", "item 4 finds S with"},
      {"Heap",
       "Q\nquery_1\n:\nquery_Q\nquery: 1 x\nquery: 2\nquery: 3\nquery: 4 k\n\n"
       "1 <= Q <= 20\n1 <= x, k <= 9\nquery 1 adds x to S\nquery 2 removes the least from S\nquery "
       "3 removes the greatest from S\nquery 4 needs at least k in S\n",
       "4\n1 1\n1 2\n3\n4 1\n", "4\n1 1\n1 2\n2\n4 2\n", "item 4 finds S without"},
      {"NewEdges",
       "Q\nquery_1\n:\nquery_Q\nquery: 1 u v\nquery: 2 u v\n\n"
       "1 <= Q <= 20\n1 <= u, v <= 4\nu != v\nquery 1 adds a new {u, v} to E\nquery 2 removes {u, "
       "v} from E\n",
       "2\n1 1 2\n2 2 1\n", "2\n1 1 2\n1 2 1\n", "item 2 finds E with"},
  };
}

}  // namespace quod::format
