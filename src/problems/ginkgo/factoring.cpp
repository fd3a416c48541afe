#include "problems/ginkgo/factoring.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "problems/ginkgo/primality.hpp"

namespace quod::ginkgo {
namespace {

/// Longer numbers get only trial division. Like the two limits below, this trades time for a
/// witness with factors, and was chosen, not measured.
constexpr std::size_t most_searched_words = 64;
constexpr unsigned long most_trial_divisor = 100'000;
constexpr std::size_t most_rho_word_products = 200'000;

/// The length in 64-bit words. GMP's limbs differ between machines, and the witness must not.
std::size_t words_in(const mpz_class& number) {
  return (mpz_sizeinbase(number.get_mpz_t(), 2) + 63) / 64;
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

}  // namespace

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

}  // namespace quod::ginkgo
