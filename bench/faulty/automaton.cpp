// Squares the step matrix, and applies it to the row once for each set bit of the time.
#include <cstdint>
#include <iostream>
#include <string_view>
#include <vector>

#include "solution.hpp"

namespace faulty::automaton {
namespace {

using Row = std::vector<int>;
using Matrix = std::vector<Row>;

struct Header {
  int cells = 0;
  int modulus = 0;
  int left = 0;
  int centre = 0;
  int right = 0;
  int steps = 0;
};

Row times(const Row& row, const Matrix& matrix, const Header& header, std::string_view fault) {
  Row product(row.size());
  for (int from = 0; from < header.cells; ++from) {
    for (int to = 0; to < header.cells; ++to) {
      product[to] += row[from] * matrix[from][to];
    }
  }
  const bool is_narrow = fault == "16-bit-sums";
  for (int& sum : product) {
    sum = (is_narrow ? static_cast<std::int16_t>(sum) : sum) % header.modulus;
  }
  return product;
}

/// matrix[from][to] is the weight of cell `from` in the next value of cell `to`.
void fill_in_step(Matrix& matrix, const Header& header, std::string_view fault) {
  const bool swapped = fault == "transposed";
  for (int cell = 0; cell < header.cells; ++cell) {
    matrix.at(cell).at(cell) = header.centre;
    if (cell > 0) {
      matrix[cell - 1][cell] = swapped ? header.right : header.left;
      matrix[cell][cell - 1] = swapped ? header.left : header.right;
    }
  }
  if (fault == "ends-wrap") {
    matrix[header.cells - 1][0] += header.left;
    matrix[0][header.cells - 1] += header.right;
  }
}

Row evolved(Row row, Matrix& power, const Header& header, std::string_view fault) {
  int steps = fault == "29-bits-of-time" ? header.steps % (1 << 29) : header.steps;
  if (fault == "at-least-one-step" && steps == 0) {
    steps = 1;
  }
  for (; steps > 0; steps /= 2) {
    if (steps % 2 == 1) {
      row = times(row, power, header, fault);
    }
    const Matrix root = power;
    for (int cell = 0; cell < header.cells; ++cell) {
      power[cell] = times(root[cell], root, header, fault);
    }
  }
  return row;
}

void run(std::string_view fault) {
  const int capacity = fault == "array-one-short" ? 49 : 50;
  Matrix power;
  for (Header header; std::cin >> header.cells >> header.modulus >> header.left >> header.centre >>
                      header.right >> header.steps;) {
    if (header.cells == 0 || (fault == "no-steps-ends-input" && header.steps == 0)) {
      return;
    }
    Row row(header.cells);
    for (int& cell : row) {
      std::cin >> cell;
    }
    if (power.empty() || fault != "matrix-not-cleared") {
      power.assign(capacity, Row(capacity));
    }
    fill_in_step(power, header, fault);
    const char* separator = "";
    for (const int cell : evolved(row, power, header, fault)) {
      std::cout << separator << cell;
      separator = " ";
    }
    std::cout << '\n';
  }
}

}  // namespace

Solution solution() {
  return {
      .faults = {{"16-bit-sums", "1 999 0 4 0 8\n1\n0 0 0 0 0 0\n"},
                 {"29-bits-of-time", "1 2 0 0 0 536870912\n1\n0 0 0 0 0 0\n"},
                 {"array-one-short",
                  "50 1 0 0 0 0\n0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 "
                  "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0\n"},
                 {"at-least-one-step", "1 2 0 0 0 0\n1\n0 0 0 0 0 0\n"},
                 {"ends-wrap", "1 2 1 0 0 1\n1\n0 0 0 0 0 0\n"},
                 {"matrix-not-cleared", "3 2 1 0 0 1\n0 0 0\n3 2 0 0 0 1\n1 0 0\n0 0 0 0 0 0\n"},
                 {"no-steps-ends-input", "1 1 0 0 0 0\n0\n0 0 0 0 0 0\n"},
                 {"transposed", "2 2 0 0 1 1\n0 1\n0 0 0 0 0 0\n"}},
      .run = run};
}

}  // namespace faulty::automaton
