#pragma once

#include <cstdint>
#include <string>

namespace quod {

/// What a checker has established about an answer, from the weakest to the strongest.
enum class Proof : std::uint8_t {
  none,      ///< Nothing: the claim came with no evidence.
  probable,  ///< The number is a probable prime.
  feasible,  ///< The answer can be reached; the witness does not prove that it is best.
  complete,  ///< The answer is right.
};

/// Look at `proof` too: a claim without evidence is accepted with Proof::none.
struct Verdict {
  bool accepted = false;
  Proof proof = Proof::none;
  /// Why the claim was rejected.
  std::string reason{};
};

}  // namespace quod
