#include "problems/ginkgo/short_parts.hpp"

#include <array>
#include <cstddef>
#include <string_view>

#include "core/solving/primes.hpp"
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

/// Negative unless the part is one to eight digits.
std::int64_t value_of(std::string_view part) {
  const std::string_view digits = without_sign(part);
  const EightBytes bytes{digits};
  if (digits.empty() || bytes.leading_digits() != digits.size()) {
    return -1;
  }
  return bytes.value_of_digits(static_cast<unsigned>(digits.size()));
}

}  // namespace

std::optional<ShortParts> short_parts(const Instance& number) {
  const std::int64_t real = value_of(number.real);
  const std::int64_t imaginary = value_of(number.imaginary);
  if (real < 0 || imaginary < 0 || real + imaginary <= 1) {
    return std::nullopt;
  }
  return ShortParts{.real = static_cast<std::uint64_t>(real),
                    .imaginary = static_cast<std::uint64_t>(imaginary)};
}

bool is_prime_word(std::uint64_t number) {
  return number < sieved_out.size() ? !sieved_out[number] : quod::is_prime(number);
}

}  // namespace quod::ginkgo
