#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include "core/input/faults.hpp"
#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"
#include "generated/ginkgo_tool.hpp"
#include "problems/ginkgo/parts.hpp"
#include "problems/ginkgo/primality.hpp"
#include "problems/ginkgo/rules.hpp"
#include "problems/ginkgo/short_parts.hpp"

namespace quod::ginkgo {
namespace {

using Pair = Parts<mpz_class>;

// GMP's operators take `long`, which is not std::int64_t on every machine.
constexpr long least_norm = contest_norms.least;
constexpr long largest_norm = contest_norms.most;

/// The length of a part, if the request names one; otherwise the contest's limits hold.
std::optional<std::int64_t> asked_digits(const Request& request) {
  const std::optional<std::int64_t> fixed = request.fixed(digits_field);
  return fixed ? fixed : request.number;
}

int largest_part(const Request& request) {
  return request.by_size<int>(7, 40, contest_parts.most);
}

mpz_class with_digits(std::int64_t digits, Random& random) {
  std::string text = concat(random.between(1, 9));
  while (std::ssize(text) < digits) {
    append(text, random.below(10));
  }
  return mpz_class{text};
}

mpz_class any_part(Request& request) {
  const std::optional<std::int64_t> digits = asked_digits(request);
  return digits ? with_digits(*digits, request.random)
                : mpz_class{request.random.between(0, largest_part(request))};
}

Pair any_pair(Request& request) {
  Pair pair;
  pair.real = any_part(request);
  pair.imaginary = any_part(request);
  return pair;
}

Pair axis_pair(Request& request) {
  return {.real = any_part(request), .imaginary = 0};
}

/// The first pair drawn that is allowed and wanted, in one of its eight mirror images.
template <typename Draw, typename Wanted>
Instance first_wanted(Request& request, const Draw& draw, const Wanted& wanted) {
  while (true) {
    Pair pair = draw(request);
    const mpz_class norm = pair.norm();
    if (norm < least_norm || (!asked_digits(request) && norm > largest_norm) || !wanted(pair)) {
      continue;
    }
    pair.real *= request.random.pick({-1, 1});
    pair.imaginary *= request.random.pick({-1, 1});
    if (request.random.one_in(2)) {
      std::swap(pair.real, pair.imaginary);
    }
    return {.real = pair.real.get_str(), .imaginary = pair.imaginary.get_str()};
  }
}

template <typename Draw>
Instance first_allowed(Request& request, const Draw& draw) {
  return first_wanted(request, draw, [](const Pair&) { return true; });
}

bool seems_prime(const mpz_class& number) {
  const Budget unlimited;
  Pacer pacer{unlimited};
  return is_probable_prime(number, pacer);
}

void require_searchable(const Request& request) {
  constexpr std::int64_t most_digits = 500;
  if (asked_digits(request) > most_digits) {
    throw UsageError{
        concat("this shape searches for primes, so it takes at most ", most_digits, " digits")};
  }
}

Instance rough_norm(Request& request) {
  const auto limit = static_cast<unsigned long>(
      std::min<std::int64_t>(asked_digits(request) > 3 ? 32 * *asked_digits(request) : 3, 100'000));
  return first_wanted(request, any_pair, [&](const Pair& pair) {
    const mpz_class norm = pair.norm();
    return !has_factor_up_to(norm, 3) && !has_factor_up_to(norm, limit);
  });
}

Instance any_number(Request& request) {
  return first_allowed(request, any_pair);
}

Instance prime_norm(Request& request) {
  require_searchable(request);
  return first_wanted(request, any_pair, [](const Pair& pair) { return seems_prime(pair.norm()); });
}

Instance on_an_axis(Request& request) {
  return first_allowed(request, axis_pair);
}

Instance ordinary_prime(Request& request) {
  require_searchable(request);
  return first_wanted(request, axis_pair, [](const Pair& pair) { return seems_prime(pair.real); });
}

Instance near_the_diagonal(Request& request) {
  return first_allowed(request, [](Request& asked) {
    Pair pair = axis_pair(asked);
    pair.imaginary = pair.real - asked.random.below(2);
    return pair;
  });
}

Instance square_number(Request& request) {
  return first_allowed(request, [](Request& asked) {
    const Pair square = any_pair(asked);
    const mpz_class real = sqrt(square.real);
    const mpz_class imaginary = sqrt(square.imaginary);
    return Pair{.real = (real * real) - (imaginary * imaginary), .imaginary = 2 * real * imaginary};
  });
}

Instance extreme_norm(Request& request) {
  return first_allowed(request, [](Request& asked) {
    Pair pair;
    if (const std::optional<std::int64_t> digits = asked_digits(asked)) {
      const mpz_class nines{std::string(static_cast<std::size_t>(*digits), '9')};
      pair.real = nines - asked.random.below(9);
      pair.imaginary = nines - asked.random.below(9);
    } else if (asked.size == Size::tiny) {
      pair.real = asked.random.below(4);
      pair.imaginary = asked.random.below(2);
    } else {
      pair.real = asked.random.near_ends<int>(100, contest_parts.most);
      pair.imaginary = sqrt(largest_norm - (pair.real * pair.real));
    }
    return pair;
  });
}

/// 2^p - 1 passes the strong test to base 2 for every prime p, and is 3 modulo 4.
Pair mersenne_pair(Request& request) {
  const std::int64_t most_bits = *asked_digits(request) * 3321 / 1000;
  auto exponent =
      static_cast<mp_bitcnt_t>(request.random.between(most_bits - (most_bits / 8), most_bits));
  while (!is_prime_word(exponent)) {
    --exponent;
  }
  return {.real = (mpz_class{1} << exponent) - 1, .imaginary = 0};
}

Instance pseudoprime(Request& request) {
  if (asked_digits(request)) {
    return first_allowed(request, mersenne_pair);
  }
  // Composite norms n with 2^(n - 1) = 1 modulo n.
  constexpr std::array<Parts<int>, 7> pseudoprimes{
      {{33, 4}, {49, 8}, {54, 19}, {63, 8}, {65, 12}, {89, 20}, {99, 28}}};
  return first_allowed(request, [&](Request& asked) {
    const Parts<int> parts = asked.random.pick(pseudoprimes);
    return Pair{.real = parts.real, .imaginary = parts.imaginary};
  });
}

constexpr std::array<Shape<Instance>, 9> shapes{{
    {"rough", "a norm without small factors, so that trial division does not settle it",
     rough_norm},
    {"random", "parts drawn evenly", any_number},
    {"prime", "a prime norm: no search for a divisor ends early", prime_norm},
    {"axis", "one part is 0, so the norm is a square", on_an_axis},
    {"ordinary", "an ordinary prime on an axis, of either sign and any class modulo 4",
     ordinary_prime},
    {"diagonal", "parts that are equal or differ by 1", near_the_diagonal},
    {"square", "a square, whose least divisor may be its square root", square_number},
    {"extreme", "the least norms when tiny, otherwise the largest", extreme_norm},
    {"pseudoprime", "numbers that pass Fermat's test to base 2", pseudoprime},
}};

constexpr std::array settable{digits_field};

}  // namespace

Generator<Instance> generator() {
  return {.shapes = shapes, .main_dimension = digits_field, .settable = settable};
}

}  // namespace quod::ginkgo
