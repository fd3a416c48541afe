// Takes the place of solve.cpp in a bundle, which has no big numbers.
#pragma once

#include "core/solving/limits.hpp"
#include "core/solving/preconditions.hpp"
#include "problems/outlier/fit.hpp"
#include "problems/outlier/rules.hpp"
#include "problems/outlier/word_arithmetic.hpp"
#include "quod/outlier.hpp"

namespace quod::outlier {

inline Solution solve(const Instance& samples, const Budget& budget) {
  const Values values = require_valid(samples);
  require(bits_needed(values) <= WordArithmetic::bits,
          "the values are too many or too long for this bundle; `quod solve` takes them");
  Pacer pacer{budget};
  return {.index = Fit<WordArithmetic>{values, pacer}.outlier()};
}

}  // namespace quod::outlier
