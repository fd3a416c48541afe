#include <cstddef>
#include <cstdint>

#include "core/solving/limits.hpp"
#include "problems/outlier/big_arithmetic.hpp"
#include "problems/outlier/fit.hpp"
#include "problems/outlier/rules.hpp"
#include "problems/outlier/word_arithmetic.hpp"
#include "quod/outlier.hpp"

namespace quod::outlier {

Solution solve(const Instance& samples, const Budget& budget) {
  const std::uint64_t table_bytes =
      std::uint64_t{samples.values.size()} * (sizeof(Decimal) + sizeof(std::size_t));
  require_memory(budget, table_bytes);
  const Values values = require_valid(samples);
  Pacer pacer{budget};
  const std::size_t bits = bits_needed(values);
  if (bits <= NarrowArithmetic::bits) {
    return {.index = Fit<NarrowArithmetic>{values, pacer}.outlier()};
  }
  if (bits <= WordArithmetic::bits) {
    return {.index = Fit<WordArithmetic>{values, pacer}.outlier()};
  }
  constexpr std::uint64_t numbers_held = 16;
  require_memory(budget, table_bytes + (numbers_held * bits / 8));
  return {.index = Fit<BigArithmetic>{values, pacer}.outlier()};
}

}  // namespace quod::outlier
