// Gaussian integers with their signs, for finding and showing factors.
#pragma once

#include <gmpxx.h>

#include <string>

#include "core/text/text.hpp"
#include "picture/explanation.hpp"
#include "quod/ginkgo.hpp"

namespace quod::ginkgo {

struct Gaussian {
  mpz_class real;
  mpz_class imaginary;

  static Gaussian of(const Instance& number) {
    return {.real = mpz_class{number.real, 10}, .imaginary = mpz_class{number.imaginary, 10}};
  }

  [[nodiscard]] Instance spelled() const {
    return {.real = real.get_str(), .imaginary = imaginary.get_str()};
  }
  [[nodiscard]] mpz_class norm() const { return (real * real) + (imaginary * imaginary); }
  [[nodiscard]] bool on_an_axis() const { return real == 0 || imaginary == 0; }
  /// The ordinary integer whose primality matters.
  [[nodiscard]] mpz_class tested_integer() const {
    return on_an_axis() ? mpz_class{abs(real + imaginary)} : norm();
  }

  friend Gaussian operator*(const Gaussian& left, const Gaussian& right) {
    return {.real = (left.real * right.real) - (left.imaginary * right.imaginary),
            .imaginary = (left.real * right.imaginary) + (left.imaginary * right.real)};
  }
};

/// For people: "7 + 4i", "-7" or "i", with the middle of a long part left out.
inline std::string name_of(const Gaussian& number) {
  constexpr std::size_t longest_part = 15;
  std::string real = abridged(number.real.get_str(), longest_part);
  if (number.imaginary == 0) {
    return real;
  }
  const mpz_class height = abs(number.imaginary);
  const std::string imaginary =
      concat(height == 1 ? "" : abridged(height.get_str(), longest_part), 'i');
  if (number.real == 0) {
    return concat(number.imaginary < 0 ? "-" : "", imaginary);
  }
  return concat(real, number.imaginary < 0 ? " - " : " + ", imaginary);
}

}  // namespace quod::ginkgo
