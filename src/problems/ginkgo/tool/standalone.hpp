// Takes the place of solve.cpp in a bundle, which has no big numbers.
#pragma once

#include <optional>

#include "core/solving/limits.hpp"
#include "problems/ginkgo/parts.hpp"
#include "problems/ginkgo/rules.hpp"
#include "problems/ginkgo/short_parts.hpp"
#include "quod/ginkgo.hpp"

namespace quod::ginkgo {

inline Solution solve(const Instance& number, const Budget& budget) {
  require_valid(number);
  checkpoint(budget);
  const std::optional<ShortParts> parts = short_parts(number);
  if (!parts) {
    throw InvalidInstance{"a part is too long for this bundle; `quod solve` takes it"};
  }
  return {.prime = is_gaussian_prime(*parts, is_prime_word)};
}

}  // namespace quod::ginkgo
