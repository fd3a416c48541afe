#include <gmpxx.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/ginkgo/gaussian.hpp"
#include "problems/ginkgo/parts.hpp"
#include "problems/ginkgo/primality.hpp"
#include "quod/ginkgo.hpp"

namespace quod::ginkgo {
namespace {

/// Longer numbers get only trial division. Like the two limits below, this trades time for a
/// witness with factors.
constexpr std::size_t most_searched_words = 64;
constexpr unsigned long most_trial_divisor = 100'000;
constexpr std::size_t most_rho_word_products = 200'000;

/// The length in 64-bit words. GMP's limbs differ between machines, and the witness must not.
std::size_t words_in(const mpz_class& number) {
  return (mpz_sizeinbase(number.get_mpz_t(), 2) + 63) / 64;
}

/// The exact quotient if there is one. The remainder has at most half the divisor's norm.
Gaussian nearest_quotient(const Gaussian& dividend, const Gaussian& divisor) {
  const mpz_class norm = divisor.norm();
  const auto rounded = [&](const mpz_class& part) {
    mpz_class quotient = part + (norm / 2);
    mpz_fdiv_q(quotient.get_mpz_t(), quotient.get_mpz_t(), norm.get_mpz_t());
    return quotient;
  };
  const Gaussian scaled =
      dividend * Gaussian{.real = divisor.real, .imaginary = -divisor.imaginary};
  return {.real = rounded(scaled.real), .imaginary = rounded(scaled.imaginary)};
}

Gaussian common_factor(Gaussian first, Gaussian second, Pacer& pacer) {
  while (second.real != 0 || second.imaginary != 0) {
    const Gaussian multiple = nearest_quotient(first, second) * second;
    first.real -= multiple.real;
    first.imaginary -= multiple.imaginary;
    std::swap(first, second);
    pacer.tick(1000 + mpz_size(multiple.real.get_mpz_t()));
  }
  // Of its four associates, the one nearest the positive real axis is the easiest to read.
  while (first.real < abs(first.imaginary)) {
    first = first * Gaussian{.real = 0, .imaginary = 1};
  }
  return first;
}

std::optional<mpz_class> small_divisor(const mpz_class& number) {
  unsigned long last = most_trial_divisor;
  mpz_class smooth_part = number;
  if (number.fits_ulong_p()) {
    last = std::min(last, mpz_class{sqrt(number)}.get_ui());
  } else {
    mpz_primorial_ui(smooth_part.get_mpz_t(), last);
    smooth_part = gcd(smooth_part, number);
  }
  for (unsigned long divisor = 2; divisor <= last && smooth_part > 1; ++divisor) {
    if (mpz_divisible_ui_p(smooth_part.get_mpz_t(), divisor) != 0) {
      return divisor;
    }
  }
  return std::nullopt;
}

/// Pollard's rho: modulo a prime factor p, the walk x -> x^2 + shift closes in about sqrt(p) steps.
std::optional<mpz_class> divisor_by_rho(const mpz_class& number, Pacer& pacer) {
  const std::size_t words = words_in(number);
  const std::size_t most_steps = most_rho_word_products / (words * words);
  unsigned long shift = 1;
  mpz_class slow = 2;
  mpz_class fast = 2;
  for (std::size_t step = 0; step < most_steps; ++step) {
    slow = ((slow * slow) + shift) % number;
    fast = ((fast * fast) + shift) % number;
    fast = ((fast * fast) + shift) % number;
    mpz_class divisor = gcd(slow - fast, number);
    if (divisor == number) {
      ++shift;
    } else if (divisor != 1) {
      return divisor;
    }
    pacer.tick(200 * words);
  }
  return std::nullopt;
}

/// For a prime that is 2, or 1 modulo 4.
mpz_class root_of_minus_one(const mpz_class& prime) {
  mpz_class root = 1;
  if (prime > 2) {
    while (mpz_jacobi(root.get_mpz_t(), prime.get_mpz_t()) != -1) {
      ++root;
    }
    const mpz_class quarter = prime / 4;
    mpz_powm(root.get_mpz_t(), root.get_mpz_t(), quarter.get_mpz_t(), prime.get_mpz_t());
  }
  return root;
}

/// A factor of a composite number, neither a unit nor as large as it, if a bounded search finds
/// one.
std::optional<Gaussian> proper_factor(const Gaussian& number, Pacer& pacer) {
  if (const mpz_class shared = gcd(number.real, number.imaginary);
      shared > 1 && !number.on_an_axis()) {
    return Gaussian{.real = shared, .imaginary = 0};
  }
  const mpz_class tested = number.tested_integer();
  pacer.tick(mpz_size(tested.get_mpz_t()));
  std::optional<mpz_class> divisor = small_divisor(tested);
  if (!divisor && words_in(tested) <= most_searched_words) {
    if (number.on_an_axis() && is_probable_prime(tested, pacer)) {
      return common_factor(number, {.real = root_of_minus_one(tested), .imaginary = 1}, pacer);
    }
    divisor = mpz_perfect_square_p(tested.get_mpz_t()) != 0 ? std::optional<mpz_class>{sqrt(tested)}
                                                            : divisor_by_rho(tested, pacer);
  }
  if (!divisor) {
    return std::nullopt;
  }
  // With coprime parts, the number divides no ordinary integer below its norm.
  return common_factor(number, {.real = *divisor, .imaginary = 0}, pacer);
}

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
