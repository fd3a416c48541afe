#include <gmpxx.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "core/text/numbers.hpp"
#include "problems/ginkgo/rules.hpp"
#include "quod/ginkgo.hpp"

namespace quod::ginkgo {
namespace {

mpz_class checked_integer(const std::string& text, Pacer& pacer) {
  pacer.tick(text.size());
  demand(is_numeral(text), in_quotes(text), " is not an integer");
  return mpz_class{text, 10};
}

std::string quoted(const mpz_class& number) {
  return in_quotes(number.get_str());
}

void demand_product(const Instance& number, const std::array<Instance, 2>& factors, Pacer& pacer) {
  mpz_class real = 1;
  mpz_class imaginary = 0;
  for (const Instance& factor : factors) {
    const mpz_class across = checked_integer(factor.real, pacer);
    const mpz_class up = checked_integer(factor.imaginary, pacer);
    demand(abs(across) + abs(up) > 1, "a factor is zero or a unit");
    const mpz_class next_real = (real * across) - (imaginary * up);
    imaginary = (real * up) + (imaginary * across);
    real = next_real;
  }
  // Converting long numbers to text is slow, so it waits until the check has failed.
  if (real != checked_integer(number.real, pacer) ||
      imaginary != checked_integer(number.imaginary, pacer)) {
    demand(false, "the factors' product has the parts ", quoted(real), " and ", quoted(imaginary));
  }
}

/// The Miller-Rabin test. Modulo a prime, base^(tested - 1) is 1, and only 1 and -1 square to 1.
bool fails_test(const mpz_class& base, const mpz_class& tested, Pacer& pacer) {
  if (base % tested == 0) {
    return false;
  }
  const mpz_class minus_one = tested - 1;
  const std::size_t bits = mpz_sizeinbase(minus_one.get_mpz_t(), 2);
  mpz_class power = 1;
  for (std::size_t bit = bits; bit-- > 0;) {
    const bool is_plain_root = power == 1 || power == minus_one;
    power = power * power % tested;
    if (power == 1 && !is_plain_root) {
      return true;
    }
    if (mpz_tstbit(minus_one.get_mpz_t(), bit) != 0) {
      power = power * base % tested;
    }
    pacer.tick(bits);
  }
  return power != 1;
}

/// Below this, the primes up to 41 detect every composite (Sorenson and Webster, 2015).
bool is_within_proof(const mpz_class& tested) {
  return tested < mpz_class{"3317044064679887385961981"};
}

/// The checker's own tests, which do not depend on the witness.
std::optional<mpz_class> failing_base(const mpz_class& tested, Pacer& pacer) {
  for (const int base : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41}) {
    if (fails_test(base, tested, pacer)) {
      return base;
    }
  }
  if (!is_within_proof(tested)) {
    // A composite can be built to pass any fixed bases, so these depend on the number.
    constexpr int rounds = 32;
    gmp_randclass random{gmp_randinit_mt};
    random.seed(tested);
    for (int round = 0; round < rounds; ++round) {
      if (mpz_class base = random.get_z_range(tested); fails_test(base, tested, pacer)) {
        return base;
      }
    }
  }
  return std::nullopt;
}

/// Whether the witness, all of which must be true, shows the number to be composite.
bool shows_composite(const Instance& number, const mpz_class& tested, const Witness& witness,
                     Pacer& pacer) {
  if (witness.factors) {
    demand_product(number, *witness.factors, pacer);
  }
  if (witness.failed_base) {
    demand(fails_test(*witness.failed_base, tested, pacer), quoted(tested),
           " passes the test to base ", *witness.failed_base);
  }
  if (witness.passed_bases) {
    constexpr std::size_t most_bases = 64;
    demand(witness.passed_bases->size() <= most_bases, "there are more than ", most_bases,
           " bases");
    for (const std::uint32_t base : *witness.passed_bases) {
      demand(!fails_test(base, tested, pacer), quoted(tested), " fails the test to base ", base);
    }
  }
  return witness.factors || witness.failed_base;
}

}  // namespace

Verdict verify(const Instance& number, const Solution& claim, const Budget& budget) {
  require_valid(number);
  return verdict_of([&] {
    Pacer pacer{budget};
    const mpz_class real = checked_integer(number.real, pacer);
    const mpz_class imaginary = checked_integer(number.imaginary, pacer);
    const bool on_an_axis = real == 0 || imaginary == 0;
    const mpz_class tested = on_an_axis ? mpz_class{abs(real + imaginary)}
                                        : mpz_class{(real * real) + (imaginary * imaginary)};
    if (claim.witness && shows_composite(number, tested, *claim.witness, pacer)) {
      demand(!claim.prime, "the witness shows that the number is composite");
      return Proof::complete;
    }
    if (on_an_axis && tested % 4 != 3) {
      demand(!claim.prime, "the number is on an axis, and ", quoted(tested), " is not 3 modulo 4");
      return Proof::complete;
    }
    const bool provable = is_within_proof(tested);
    if (!claim.witness && !provable) {
      return Proof::none;
    }
    if (const std::optional<mpz_class> base = failing_base(tested, pacer)) {
      demand(!claim.prime, quoted(tested), " fails the test to base ", quoted(*base));
      return Proof::complete;
    }
    demand(claim.prime, quoted(tested), provable ? " is prime" : " is a probable prime");
    return provable ? Proof::complete : Proof::probable;
  });
}

}  // namespace quod::ginkgo
