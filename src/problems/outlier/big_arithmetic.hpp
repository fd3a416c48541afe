#pragma once

#include <gmpxx.h>

#include <cstdint>

#include "core/text/text.hpp"
#include "problems/outlier/decimal.hpp"

namespace quod::outlier {

struct BigArithmetic {
  using Integer = mpz_class;

  static Integer scaled(const Decimal& decimal, std::int64_t places) {
    const Integer digits{concat(decimal.negative ? "-" : "", decimal.whole, decimal.fraction), 10};
    Integer scale;
    mpz_ui_pow_ui(scale.get_mpz_t(), 10, static_cast<unsigned long>(places - decimal.places()));
    return digits * scale;
  }
};

}  // namespace quod::outlier
