// How a checker reads: a list of demands, then the level of proof that they add up to.
#pragma once

#include <stdexcept>
#include <string_view>

#include "core/text/text.hpp"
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

/// Whether the text is digits, without a leading zero.
inline bool is_plain_count(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos &&
         (text == "0" || text.front() != '0');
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
