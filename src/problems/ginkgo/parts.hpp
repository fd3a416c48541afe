#pragma once

#include <array>

namespace quod::ginkgo {

/// No composite number below the bound passes the Miller-Rabin test to all of these bases
/// (Sorenson and Webster, 2015).
inline constexpr std::array<unsigned, 13> proving_bases{2,  3,  5,  7,  11, 13, 17,
                                                        19, 23, 29, 31, 37, 41};
inline constexpr const char* proven_bound = "3317044064679887385961981";

/// The magnitudes of a number's parts; their signs make no difference.
template <typename Natural>
struct Parts {
  Natural real;
  Natural imaginary;

  [[nodiscard]] Natural norm() const { return (real * real) + (imaginary * imaginary); }
};

/// Reduces the question to one about an ordinary integer, for `is_prime` to answer.
template <typename Natural, typename PrimeTest>
bool is_gaussian_prime(const Parts<Natural>& parts, const PrimeTest& is_prime) {
  if (parts.real != 0 && parts.imaginary != 0) {
    return is_prime(parts.norm());
  }
  // Every other ordinary prime is a^2 + b^2, which is (a + bi)(a - bi).
  const Natural length = parts.real + parts.imaginary;
  return length % 4 == 3 && is_prime(length);
}

}  // namespace quod::ginkgo
