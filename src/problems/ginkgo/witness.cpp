#include <gmpxx.h>

#include <cstdint>
#include <optional>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/ginkgo/factoring.hpp"
#include "problems/ginkgo/gaussian.hpp"
#include "problems/ginkgo/parts.hpp"
#include "problems/ginkgo/primality.hpp"
#include "quod/ginkgo.hpp"

namespace quod::ginkgo {
namespace {

Witness witness_of_prime(const mpz_class& tested) {
  if (tested >= mpz_class{proven_bound}) {
    return {.passed_bases = std::vector<std::uint32_t>{2}};
  }
  std::vector<std::uint32_t> bases(proving_bases.begin(), proving_bases.end());
  std::erase_if(bases, [&](std::uint32_t base) { return base >= tested; });
  return {.passed_bases = bases};
}

Witness witness_of_composite(const Gaussian& number, Pacer& pacer) {
  if (const std::optional<Gaussian> factor = proper_factor(number, pacer)) {
    const Gaussian cofactor = nearest_quotient(number, *factor);
    pacer.tick(mpz_size(cofactor.real.get_mpz_t()));
    return {.factors = {{factor->spelled(), cofactor.spelled()}}};
  }
  const mpz_class tested = number.tested_integer();
  if (number.on_an_axis() && tested % 4 != 3) {
    return {};
  }
  // A composite fails the test to at least three bases in four.
  std::uint32_t base = 2;
  while (passes_miller_rabin(tested, base, pacer)) {
    ++base;
  }
  return {.failed_base = base};
}

}  // namespace

Solution solve_with_witness(const Instance& number, const Budget& budget) {
  const bool prime = solve(number, budget).prime;
  checkpoint(budget);
  const Gaussian value = Gaussian::of(number);
  Pacer pacer{budget};
  return {.prime = prime,
          .witness = prime ? witness_of_prime(value.tested_integer())
                           : witness_of_composite(value, pacer)};
}

}  // namespace quod::ginkgo
