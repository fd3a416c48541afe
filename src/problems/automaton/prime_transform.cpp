#include "problems/automaton/prime_transform.hpp"

#include <algorithm>

#include "core/solving/vectorised.hpp"

namespace quod::automaton {
namespace {

using Word = std::uint32_t;

/// Takes a word below twice the prime to one below the prime.
inline Word trimmed(Word word, Word prime) {
  return std::min(word, word - prime);
}

inline Word times(Word word, Twiddle twiddle, Word prime) {
  const auto quotient = static_cast<Word>((std::uint64_t{word} * twiddle.ratio) >> 32U);
  return trimmed((word * twiddle.value) - (quotient * prime), prime);
}

Twiddle twiddle_of(Residue value, const Modulus& prime) {
  return {.value = static_cast<Word>(value),
          .ratio = static_cast<Word>((value << 32U) / prime.value())};
}

std::vector<Twiddle> bit_reversed_powers(Residue root, std::size_t order, const Modulus& prime) {
  std::vector<Twiddle> powers(order / 2, twiddle_of(1, prime));
  for (std::size_t known = 1; known < powers.size(); known *= 2) {
    const Residue factor = prime.power(root, order / (4 * known));
    for (std::size_t index = 0; index < known; ++index) {
      powers[known + index] = twiddle_of(prime.multiply(powers[index].value, factor), prime);
    }
  }
  return powers;
}

enum class Direction : std::uint8_t { split, join };

/// Block b is a polynomial modulo x^(2 half) - roots[b]^2. A split replaces it by its remainders
/// modulo x^half - roots[b] and x^half + roots[b]; a join, given the inverse roots, undoes that up
/// to a factor 2. All words stay below the prime.
template <Direction Way>
[[gnu::always_inline]] inline void butterflies(std::span<Word> words, std::size_t half,
                                               std::span<const Twiddle> roots, Word prime) {
  for (std::size_t block = 0; block < words.size() / (2 * half); ++block) {
    const Twiddle root = roots[block];
    for (std::size_t offset = 0; offset < half; ++offset) {
      const std::size_t index = (2 * half * block) + offset;
      const Word low = words[index];
      const Word high =
          Way == Direction::split ? times(words[index + half], root, prime) : words[index + half];
      const Word difference = low + prime - high;
      words[index] = trimmed(low + high, prime);
      words[index + half] =
          Way == Direction::split ? trimmed(difference, prime) : times(difference, root, prime);
    }
  }
}

/// Blocks shorter than a vector are vectorised across blocks, which needs their length as a
/// constant.
template <Direction Way>
[[gnu::always_inline]] inline void run_level(std::span<Word> words, std::size_t half,
                                             std::span<const Twiddle> roots, Word prime) {
  if (half == 1) {
    butterflies<Way>(words, 1, roots, prime);
  } else if (half == 2) {
    butterflies<Way>(words, 2, roots, prime);
  } else if (half == 4) {
    butterflies<Way>(words, 4, roots, prime);
  } else {
    butterflies<Way>(words, half, roots, prime);
  }
}

QUOD_VECTORISED void split_fully(std::span<Word> words, std::span<const Twiddle> roots,
                                 Word prime) {
  for (std::size_t half = words.size() / 2; half > 0; half /= 2) {
    run_level<Direction::split>(words, half, roots, prime);
  }
}

QUOD_VECTORISED void join_fully(std::span<Word> words, std::span<const Twiddle> roots, Word prime) {
  for (std::size_t half = 1; half < words.size(); half *= 2) {
    run_level<Direction::join>(words, half, roots, prime);
  }
}

}  // namespace

PrimeTransform::PrimeTransform(std::uint32_t prime, std::size_t longest) : prime_{prime} {
  // The order of a non-square is divisible by every power of two that divides prime - 1.
  Residue non_square = 2;
  while (prime_.power(non_square, (prime - 1) / 2) == 1) {
    ++non_square;
  }
  const Residue root = prime_.power(non_square, (prime - 1) / longest);
  roots_ = bit_reversed_powers(root, longest, prime_);
  inverse_roots_ = bit_reversed_powers(prime_.power(root, prime - 2), longest, prime_);
}

void PrimeTransform::evaluate(std::span<std::uint32_t> values) const {
  split_fully(values, roots_, static_cast<Word>(prime_.value()));
}

void PrimeTransform::multiply_and_interpolate(std::span<std::uint32_t> values,
                                              std::span<const std::uint32_t> other) const {
  const auto prime = static_cast<Word>(prime_.value());
  const Twiddle inverse_length = twiddle_of(prime_.power(values.size(), prime - 2), prime_);
  for (std::size_t index = 0; index < values.size(); ++index) {
    const Residue product = prime_.reduce(std::uint64_t{values[index]} * other[index]);
    values[index] = times(static_cast<Word>(product), inverse_length, prime);
  }
  join_fully(values, inverse_roots_, prime);
}

}  // namespace quod::automaton
