#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <type_traits>
#include <utility>

#include "core/solving/wide.hpp"

namespace quod {

/// SplitMix64. A seed gives the same draws on every platform, which the standard distributions do
/// not. Never draw twice in one expression or argument list: compilers order those differently.
class Random {
 public:
  /// Streams of one seed are independent of each other.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_{mix(mix(seed + increment) + stream)} {}

  std::uint64_t bits() { return mix(state_ += increment); }

  /// One of 0 .. count - 1, for a positive count.
  template <typename Integer>
  Integer below(Integer count) {
    return static_cast<Integer>((Uint128{bits()} * static_cast<std::uint64_t>(count)) >> 64U);
  }

  /// Both ends are included, and least must not exceed most.
  template <typename Integer>
  Integer between(Integer least, std::type_identity_t<Integer> most) {
    const auto start = static_cast<std::uint64_t>(least);
    return static_cast<Integer>(start + below(static_cast<std::uint64_t>(most) - start + 1));
  }

  /// Like between, but half of the draws are at or next to an end, where faults hide.
  template <typename Integer>
  Integer near_ends(Integer least, std::type_identity_t<Integer> most) {
    if (least == most || one_in(2)) {
      return between(least, most);
    }
    const Integer inward = one_in(3) ? 1 : 0;
    return static_cast<Integer>(one_in(2) ? least + inward : most - inward);
  }

  bool one_in(std::uint64_t count) { return below(count) == 0; }
  bool percent(int chance) { return below(100) < chance; }

  /// The values must not be empty.
  template <typename Values>
  auto pick(const Values& values) {
    return values[below(std::size(values))];
  }

  template <typename Value>
  Value pick(std::initializer_list<Value> values) {
    return std::data(values)[below(values.size())];
  }

  template <typename Values>
  void shuffle(Values& values) {
    for (std::size_t count = std::size(values); count > 1; --count) {
      std::swap(values[count - 1], values[below(count)]);
    }
  }

 private:
  static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15;

  static constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EB;
    return value ^ (value >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace quod
