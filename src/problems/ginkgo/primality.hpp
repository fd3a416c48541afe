// Primality tests for numbers of any length.
#pragma once

#include <gmpxx.h>

#include "core/solving/limits.hpp"

namespace quod::ginkgo {

/// Whether a prime up to the limit divides the number.
bool has_factor_up_to(const mpz_class& number, unsigned long limit);

/// The strong test to one base. Primes pass. The number is odd and above the base.
bool passes_miller_rabin(const mpz_class& number, unsigned base, Pacer& pacer);

/// The strong Lucas test with Selfridge's parameters. Primes pass. The number is odd and above 1.
bool passes_lucas(const mpz_class& number, Pacer& pacer);

/// Exact below proven_bound, and the Baillie-PSW test from there on.
bool is_probable_prime(const mpz_class& number, Pacer& pacer);

}  // namespace quod::ginkgo
