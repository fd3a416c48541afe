#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/solving/wide.hpp"
#include "generated/automaton_tool.hpp"

namespace quod::automaton {
namespace {

using Matrix = std::vector<std::vector<Residue>>;

Matrix matrix_product(const Matrix& first, const Matrix& second, std::uint64_t modulus) {
  Matrix product(first.size(), std::vector<Residue>(second.size()));
  for (std::size_t row = 0; row < first.size(); ++row) {
    for (std::size_t middle = 0; middle < second.size(); ++middle) {
      for (std::size_t column = 0; column < second.size(); ++column) {
        const Uint128 term = Uint128{first[row][middle]} * second[middle][column];
        product[row][column] = static_cast<Residue>((product[row][column] + term) % modulus);
      }
    }
  }
  return product;
}

}  // namespace

/// Squares the step matrix. O(cells^3 * log steps).
Solution brute(const Instance& row) {
  const std::size_t count = row.cells.size();
  // step[from][to]: the weight of one cell in the next value of another.
  Matrix step(count, std::vector<Residue>(count));
  for (std::size_t cell = 0; cell < count; ++cell) {
    step[cell][cell] = row.rule.centre;
    if (cell > 0) {
      step[cell - 1][cell] = row.rule.left;
      step[cell][cell - 1] = row.rule.right;
    }
  }
  Matrix state{row.cells};
  for (std::uint64_t steps = row.steps; steps != 0; steps /= 2) {
    if (steps % 2 == 1) {
      state = matrix_product(state, step, row.modulus);
    }
    step = matrix_product(step, step, row.modulus);
  }
  return {.cells = state.front()};
}

}  // namespace quod::automaton
