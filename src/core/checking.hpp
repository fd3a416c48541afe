// How a checker reads: a list of demands, then the level of proof that they add up to.
#pragma once

#include <stdexcept>

#include "core/text.hpp"
#include "quod/verdict.hpp"

namespace quod {

class Refutation : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Rejects the claim, with the joined parts as the reason, unless the condition holds.
template <typename... Parts>
void demand(bool condition, const Parts&... reason) {
  if (!condition) [[unlikely]] {
    throw Refutation{concat(reason...)};
  }
}

/// Runs a function that makes demands and returns a Proof.
template <typename Check>
Verdict verdict_of(const Check& check) {
  try {
    return {.accepted = true, .proof = check()};
  } catch (const Refutation& refutation) {
    return {.reason = refutation.what()};
  }
}

}  // namespace quod
