// The layouts of the notation.
#include "format/formats.hpp"

namespace quod::format {

std::vector<Construct> layout_constructs() {
  return {
      {"Row", "N\nA_1 ... A_N\n\n1 <= N <= 20\n0 <= A_i <= 9\n", "2\n0 9\n", "2\n0\n",
       "expected A"},
      {"RowFromZero", "N\nA_0 ... A_{N-1}\n\n1 <= N <= 20\n0 <= A_i <= i\n", "2\n0 1\n", "2\n1 1\n",
       "A_0 is 1"},
      {"RowAfterItsLength", "K x_1 ... x_K\n\n0 <= K <= 20\n1 <= x_i <= 9\n", "0\n", "1 2 3\n",
       "the end of the line"},
      {"Matrix",
       "H W\nA_{1,1} ... A_{1,W}\n:\nA_{H,1} ... A_{H,W}\n\n"
       "1 <= H, W <= 6\n0 <= A_{i,j} <= 9\n",
       "2 1\n3\n4\n", "2 1\n3\n10\n", "A_{2,1} is 10"},
      {"RowsOfTheirOwnLengths",
       "N\nK_1 a_{1,1} ... a_{1,K_1}\n:\nK_N a_{N,1} ... a_{N,K_N}\n\n"
       "1 <= N <= 6\n0 <= K_i <= 6\n1 <= a_{i,j} <= N\n",
       "2\n0\n2 1 2\n", "2\n1\n2 1 2\n", "expected a"},
      {"GridOfCharacters",
       "H W\nS_1\n:\nS_H\n\n2 <= H, W <= 8\n|S_i| = W\nS_i consists of \".#\"\n", "2 2\n.#\n..\n",
       "2 2\n.#\n.\n", "1 character"},
      {"GridOfWords",
       "H W\nS_{1,1} ... S_{1,W}\n:\nS_{H,1} ... S_{H,W}\n\n"
       "1 <= H, W <= 5\nS_{i,j} in {\"sea\", \"land\"}\n",
       "1 2\nsea land\n", "1 2\nsea sky\n", "`sky`"},
      {"LineWithSpaces",
       "S\nN\n\n1 <= |S| <= 20\nS consists of lowercase letters and spaces\n1 <= N <= 9\n",
       "to be\n3\n", "to Be\n3\n", "`B`"},
      {"Cases",
       "T\ncase_1\n:\ncase_T\ncase:\n  N\n  A_1 ... A_N\n\n"
       "1 <= T <= 5\n1 <= N <= 6\n1 <= A_i <= N\n",
       "2\n1\n1\n2\n2 2\n", "2\n1\n1\n", "an integer for N"},
      {"KindsOfLine", "Q\nquery_1\n:\nquery_Q\nquery: 1 x\nquery: 2\n\n1 <= Q <= 20\n1 <= x <= 9\n",
       "2\n1 5\n2\n", "1\n3\n", "a line of the kind"},
      {"KindsByWord",
       "Q\nquery_1\n:\nquery_Q\nquery: \"add\" x\nquery: \"ask\"\n\n"
       "1 <= Q <= 20\n1 <= x <= 9\n",
       "2\nadd 5\nask\n", "1\nask 5\n", "the end of the line"},
      {"ClosingLine", "x y\nuntil 0 0\n\n0 <= x, y <= 3\n", "0 1\n0 0\n", "0 1\n",
       "an integer for x"},
      {"ClosingLineOfReals", "x\nuntil 0\n\n0 <= x <= 1\nx is a real with at most 1 decimals\n",
       "0.5\n0\n", "0.5\n", "for x"},
      {"ToTheEnd", "x y\nuntil end of input\n\n0 <= x, y <= 3\n", "0 0\n1 1\n", "0 0\n1\n",
       "expected y"},
      {"LineUnderACondition", "t\nx y if t = 1\nz\n\n1 <= t <= 2\n1 <= x, y, z <= 9\n",
       "1\n2 3\n5\n", "1\n5\n", "expected y"},
      {"FieldUnderACondition",
       "N\nt_1 [x_1 if t_1 = 1]\n:\nt_N [x_N if t_N = 1]\n\n"
       "1 <= N <= 20\n1 <= t_i <= 2\n1 <= x_i <= 9\n",
       "2\n1 5\n2\n", "1\n2 5\n", "the end of the line"},
      {"Reals", "x\n\n-1 <= x <= 1\nx is a real with 2 decimals\n", "-0.50\n", "1.01\n",
       "x is 1.01"},
      {"RealsWithFewerDecimals", "x\n\n0 < x < 10\nx is a real with at most 3 decimals\n", "2.5\n",
       "2.5001\n", "at most 3 decimals"},
  };
}

}  // namespace quod::format
