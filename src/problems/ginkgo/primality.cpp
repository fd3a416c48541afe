#include "problems/ginkgo/primality.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>

#include "problems/ginkgo/parts.hpp"
#include "problems/ginkgo/short_parts.hpp"

namespace quod::ginkgo {
namespace {

std::size_t bit_count(const mpz_class& number) {
  return mpz_sizeinbase(number.get_mpz_t(), 2);
}

bool has_bit(const mpz_class& number, std::size_t bit) {
  return mpz_tstbit(number.get_mpz_t(), bit) != 0;
}

/// A positive number as odd * 2^twos.
struct OddPart {
  explicit OddPart(const mpz_class& number)
      : twos{mpz_scan1(number.get_mpz_t(), 0)}, odd{number >> twos} {}

  mp_bitcnt_t twos;
  mpz_class odd;
};

/// Arithmetic modulo the number under test, with checks of the budget.
class Residues {
 public:
  Residues(const mpz_class& modulus, Pacer& pacer) : modulus_{&modulus}, pacer_{&pacer} {}

  void reduce(mpz_class& value) {
    mpz_mod(value.get_mpz_t(), value.get_mpz_t(), modulus_->get_mpz_t());
    pacer_->tick(bit_count(*modulus_));
  }

  void square(mpz_class& value) {
    value *= value;
    reduce(value);
  }

  mpz_class power(unsigned base, const mpz_class& exponent) {
    // GMP's own power is faster but cannot be interrupted; at this length it takes milliseconds.
    constexpr std::size_t most_uninterrupted_bits = 4096;
    mpz_class result = 1;
    if (bit_count(*modulus_) <= most_uninterrupted_bits) {
      mpz_powm(result.get_mpz_t(), mpz_class{base}.get_mpz_t(), exponent.get_mpz_t(),
               modulus_->get_mpz_t());
      pacer_->tick(bit_count(exponent) * bit_count(*modulus_));
      return result;
    }
    for (std::size_t bit = bit_count(exponent); bit-- > 0;) {
      result *= result;
      if (has_bit(exponent, bit)) {
        result *= base;
      }
      reduce(result);
    }
    return result;
  }

 private:
  const mpz_class* modulus_;
  Pacer* pacer_;
};

/// The first of 5, -7, 9, -11, ... with Jacobi symbol -1; empty if the search shows a factor.
std::optional<long> selfridge_discriminant(const mpz_class& number) {
  // A square has no such symbol.
  if (mpz_perfect_square_p(number.get_mpz_t()) != 0) {
    return std::nullopt;
  }
  for (long candidate = 5;; candidate = (candidate > 0 ? -2 : 2) - candidate) {
    const int symbol = mpz_si_kronecker(candidate, number.get_mpz_t());
    if (symbol < 0) {
      return candidate;
    }
    if (symbol == 0 && number > std::abs(candidate)) {
      return std::nullopt;
    }
  }
}

}  // namespace

bool has_factor_up_to(const mpz_class& number, unsigned long limit) {
  mpz_class primes;
  mpz_primorial_ui(primes.get_mpz_t(), limit);
  return gcd(number, primes) != 1;
}

bool passes_miller_rabin(const mpz_class& number, unsigned base, Pacer& pacer) {
  Residues residues{number, pacer};
  const mpz_class minus_one = number - 1;
  const OddPart exponent{minus_one};
  mpz_class power = residues.power(base, exponent.odd);
  if (power == 1) {
    return true;
  }
  for (mp_bitcnt_t squarings = 1; squarings < exponent.twos && power != minus_one; ++squarings) {
    residues.square(power);
  }
  return power == minus_one;
}

bool passes_lucas(const mpz_class& number, Pacer& pacer) {
  const std::optional<long> discriminant = selfridge_discriminant(number);
  if (!discriminant) {
    return false;
  }
  const long q = (1 - *discriminant) / 4;
  Residues residues{number, pacer};
  const OddPart index{number + 1};
  // V(k), V(k + 1) and Q^k, where k is the bits of the index taken so far, and P = 1.
  mpz_class term = 2;
  mpz_class next_term = 1;
  mpz_class q_power = 1;
  const auto double_index = [&] {
    term = (term * term) - (2 * q_power);
    q_power *= q_power;
  };
  for (std::size_t bit = bit_count(index.odd); bit-- > 0;) {
    const mpz_class middle = (term * next_term) - q_power;
    if (has_bit(index.odd, bit)) {
      term = middle;
      next_term = (next_term * next_term) - (2 * q * q_power);
      q_power *= q_power * q;
    } else {
      next_term = middle;
      double_index();
    }
    residues.reduce(term);
    residues.reduce(next_term);
    residues.reduce(q_power);
  }
  // The discriminant times U(k) is 2 V(k + 1) - V(k).
  if (((2 * next_term) - term) % number == 0) {
    return true;
  }
  for (mp_bitcnt_t doublings = 1; doublings < index.twos && term != 0; ++doublings) {
    double_index();
    residues.reduce(term);
    residues.reduce(q_power);
  }
  return term == 0;
}

bool is_probable_prime(const mpz_class& number, Pacer& pacer) {
  if (number.fits_ulong_p()) {
    return is_prime_word(number.get_ui());
  }
  pacer.tick(bit_count(number));
  // The slower the full test, the more small factors are worth trying first.
  constexpr std::size_t divisors_per_bit = 4;
  constexpr std::size_t largest_divisor = 100'000;
  if (has_factor_up_to(number, std::min(divisors_per_bit * bit_count(number), largest_divisor))) {
    return false;
  }
  pacer.tick(bit_count(number));
  if (number < mpz_class{proven_bound}) {
    return std::ranges::all_of(
        proving_bases, [&](unsigned base) { return passes_miller_rabin(number, base, pacer); });
  }
  return passes_miller_rabin(number, 2, pacer) && passes_lucas(number, pacer);
}

}  // namespace quod::ginkgo
