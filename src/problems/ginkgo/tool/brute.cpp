#include <cstdint>
#include <cstdlib>

#include "generated/ginkgo_tool.hpp"

namespace quod::ginkgo {

/// Counts the divisors, for parts that fit 30 bits. O(norm).
Solution brute(const Instance& number) {
  const std::int64_t real = std::stoll(number.real);
  const std::int64_t imaginary = std::stoll(number.imaginary);
  const std::int64_t reach = std::abs(real) + std::abs(imaginary);
  int divisors = 0;
  for (std::int64_t x = -reach; x <= reach; ++x) {
    for (std::int64_t y = -reach; y <= reach; ++y) {
      // Dividing by x + yi is multiplying by x - yi and dividing by the norm.
      const std::int64_t norm = (x * x) + (y * y);
      if (norm != 0 && ((real * x) + (imaginary * y)) % norm == 0 &&
          ((imaginary * x) - (real * y)) % norm == 0) {
        ++divisors;
      }
    }
  }
  return {.prime = divisors == 8};
}

}  // namespace quod::ginkgo
