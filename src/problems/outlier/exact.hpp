// Values and the witness's polynomial as fractions, for building and showing the witness.
#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <string>

#include "quod/outlier.hpp"

namespace quod::outlier {

/// The text must be a valid value.
mpq_class exact_value(const std::string& text);

/// One of the witness's coefficients or residuals.
mpq_class fraction_of(const std::string& numerator, const Witness& witness);

mpq_class polynomial_at(const mpq_class& point, const Witness& witness);

/// Seven significant digits at most, with an exponent if the number is huge or tiny.
std::string rounded(const mpq_class& number);

/// Some consecutive indices, from `first` up to `end`.
struct Window {
  std::size_t first = 0;
  std::size_t end = 0;
};

Window window_around(std::size_t index, std::size_t count, std::size_t most);

}  // namespace quod::outlier
