// The envelope that every problem's certificates share. docs/certificates.md describes it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/contract/entry.hpp"

namespace quod {

inline constexpr std::int64_t certificate_format = 1;

enum class Status : std::uint8_t { solved, impossible, unknown };

constexpr std::array<std::string_view, 3> words(Status /*kind*/) {
  return {"solved", "impossible", "unknown"};
}
constexpr std::array<std::string_view, 4> words(Proof /*kind*/) {
  return {"none", "probable", "feasible", "complete"};
}

template <typename Kind>
constexpr std::string_view word_for(Kind kind) {
  return words(kind)[static_cast<std::size_t>(kind)];
}

[[nodiscard]] inline Status status_of(const Claim& claim) {
  return claim.says_impossible() ? Status::impossible : Status::solved;
}

/// One line of JSON. Its `proof` is what the claim's checker has just established, so a solver's
/// mistake throws std::logic_error here instead of reaching a user's files.
[[nodiscard]] std::string certificate_line(const Entry& entry, const Options& options,
                                           std::uint64_t dataset, const Claim& claim,
                                           const Budget& budget);

/// The line for a dataset on which the solver gave up.
[[nodiscard]] std::string unknown_certificate_line(const Entry& entry, const Options& options,
                                                   std::uint64_t dataset);

[[nodiscard]] bool supports(Proof established, Proof claimed);

/// A limit that only stops the proof from rising above `needed` is no fault.
[[nodiscard]] Verdict verdict_on(const Claim& claim, Proof needed, const Budget& budget);

}  // namespace quod
