#include <gmpxx.h>

#include <cstdint>
#include <optional>

#include "core/solving/limits.hpp"
#include "problems/ginkgo/parts.hpp"
#include "problems/ginkgo/primality.hpp"
#include "problems/ginkgo/rules.hpp"
#include "problems/ginkgo/short_parts.hpp"
#include "quod/ginkgo.hpp"

namespace quod::ginkgo {

Solution solve(const Instance& number, const Budget& budget) {
  Pacer pacer{budget};
  if (const std::optional<ShortParts> parts = short_parts(number)) {
    return {.prime = is_gaussian_prime(*parts, is_prime_word)};
  }
  require_valid(number);
  // The norm takes under a byte for each digit of a part; the tests hold a few dozen of its length.
  constexpr std::uint64_t bytes_per_digit = 32;
  require_memory(budget, (number.real.size() + number.imaginary.size()) * bytes_per_digit);
  const Parts<mpz_class> parts{.real = abs(mpz_class{number.real, 10}),
                               .imaginary = abs(mpz_class{number.imaginary, 10})};
  return {.prime = is_gaussian_prime(
              parts, [&](const mpz_class& natural) { return is_probable_prime(natural, pacer); })};
}

}  // namespace quod::ginkgo
