// Gaussian integers with their signs, for finding and showing factors.
#pragma once

#include <gmpxx.h>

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

}  // namespace quod::ginkgo
