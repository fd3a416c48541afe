#include "problems/ginkgo/short_parts.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <string_view>

#include "core/solving/wide.hpp"
#include "core/text/eight_bytes.hpp"
#include "problems/ginkgo/rules.hpp"

namespace quod::ginkgo {
namespace {

constexpr auto sieved_out = [] {
  std::array<bool, contest_norms.most + 1> marked{true, true};
  for (std::size_t factor = 2; factor * factor < marked.size(); ++factor) {
    if (!marked[factor]) {
      for (std::size_t multiple = factor * factor; multiple < marked.size(); multiple += factor) {
        marked[multiple] = true;
      }
    }
  }
  return marked;
}();

std::optional<std::uint64_t> value_of(std::string_view part) {
  const std::string_view digits = without_sign(part);
  const EightBytes bytes{digits};
  if (digits.empty() || bytes.leading_digits() != digits.size()) {
    return std::nullopt;
  }
  return bytes.value_of_digits(static_cast<unsigned>(digits.size()));
}

bool word_passes_miller_rabin(std::uint64_t number, std::uint64_t base) {
  const auto times = [number](std::uint64_t first, std::uint64_t second) {
    return static_cast<std::uint64_t>(Uint128{first} * second % number);
  };
  const int twos = std::countr_zero(number - 1);
  std::uint64_t power = 1;
  for (std::uint64_t exponent = (number - 1) >> twos; exponent != 0; exponent /= 2) {
    power = exponent % 2 == 1 ? times(power, base) : power;
    base = times(base, base);
  }
  if (power == 1) {
    return true;
  }
  for (int squarings = 1; squarings < twos && power != number - 1; ++squarings) {
    power = times(power, power);
  }
  return power == number - 1;
}

}  // namespace

std::optional<ShortParts> short_parts(const Instance& number) {
  const std::optional<std::uint64_t> real = value_of(number.real);
  const std::optional<std::uint64_t> imaginary = value_of(number.imaginary);
  if (!real || !imaginary || *real + *imaginary <= 1) {
    return std::nullopt;
  }
  return ShortParts{.real = *real, .imaginary = *imaginary};
}

bool is_prime_word(std::uint64_t number) {
  if (number < sieved_out.size()) {
    return !sieved_out[number];
  }
  return std::ranges::none_of(proving_bases, [&](unsigned base) { return number % base == 0; }) &&
         std::ranges::all_of(proving_bases,
                             [&](unsigned base) { return word_passes_miller_rabin(number, base); });
}

}  // namespace quod::ginkgo
