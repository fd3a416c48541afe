#include "problems/automaton/step.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "core/solving/vectorised.hpp"
#include "core/solving/wide.hpp"

namespace quod::automaton {
namespace {

/// Rows are stored in these up to the modulus below, so that a vector register holds more cells.
using NarrowCell = std::uint32_t;
constexpr std::uint64_t largest_narrow_modulus = std::uint64_t{1} << 30U;

template <typename Cell>
struct Term {
  Residue weight = 0;
  std::span<const Cell> values;
};

constexpr std::size_t term_count = 4;

template <typename Cell>
using Terms = std::array<Term<Cell>, term_count>;

/// Fills `out` with the weighted sum of the terms, which are at least as long and lie elsewhere.
void add_terms(Terms<Residue> terms, Modulus modulus, std::span<Residue> out) {
  for (std::size_t index = 0; index < out.size(); ++index) {
    Uint128 sum = 0;
    for (const Term<Residue>& term : terms) {
      sum += Uint128{term.weight} * term.values[index];
    }
    out[index] = modulus.reduce(sum);
  }
}

/// The same without a reduction: each weight's ratio to the modulus, to 32 binary places, estimates
/// the quotient (Shoup). For values below 2^30 it is short by at most 1, so 32 bits hold the rest.
QUOD_VECTORISED void add_terms(Terms<NarrowCell> terms, Modulus modulus,
                               std::span<NarrowCell> out) {
  const auto divisor = static_cast<NarrowCell>(modulus.value());
  std::vector<NarrowCell> ratios;
  ratios.reserve(term_count);
  for (const Term<NarrowCell>& term : terms) {
    ratios.push_back(static_cast<NarrowCell>((term.weight << 32U) / divisor));
  }
  for (std::size_t index = 0; index < out.size(); ++index) {
    NarrowCell sum = 0;
    std::uint64_t quotient = 0;
    for (std::size_t term = 0; term < term_count; ++term) {
      const NarrowCell value = terms[term].values[index];
      sum += static_cast<NarrowCell>(terms[term].weight) * value;
      quotient += std::uint64_t{ratios[term]} * value;
    }
    const NarrowCell rest = sum - (static_cast<NarrowCell>(quotient >> 32U) * divisor);
    out[index] = std::min(rest, rest - divisor);
  }
}

template <typename Cell>
Polynomial expand_determinant(const Instance& row, Pacer& pacer) {
  const Modulus modulus{row.modulus};
  const Residue one = modulus.reduce(1U);
  const Residue minus_centre = modulus.negate(row.rule.centre);
  const Residue minus_sides = modulus.negate(modulus.multiply(row.rule.left, row.rule.right));
  // The polynomials of three successive row lengths. Each is stored after a 0, so reading from that
  // 0 multiplies it by x.
  const std::size_t count = row.cells.size();
  std::vector<Cell> older(count + 2);
  std::vector<Cell> latest(count + 2);
  std::vector<Cell> next(count + 2);
  latest[1] = static_cast<Cell>(one);
  for (std::size_t degree = 1; degree <= count; ++degree) {
    const Terms<Cell> terms{{{one, latest},
                             {minus_centre, std::span{latest}.subspan(1)},
                             {minus_sides, std::span{older}.subspan(1)},
                             {0, older}}};
    add_terms(terms, modulus, std::span{next}.subspan(1, degree + 1));
    std::swap(older, latest);
    std::swap(latest, next);
    pacer.tick(degree);
  }
  return {latest.begin() + 1, latest.end() - 1};
}

template <typename Cell>
std::vector<Residue> run_horner(const Polynomial& polynomial, const Instance& row, Pacer& pacer) {
  const Modulus modulus{row.modulus};
  const std::vector<Cell> start(row.cells.begin(), row.cells.end());
  // Both have a 0 beyond each end.
  std::vector<Cell> current(start.size() + 2);
  std::vector<Cell> next(start.size() + 2);
  for (std::size_t power = polynomial.size(); power-- > 0;) {
    const std::span<const Cell> cells{current};
    const Terms<Cell> terms{{{row.rule.left, cells},
                             {row.rule.centre, cells.subspan(1)},
                             {row.rule.right, cells.subspan(2)},
                             {polynomial[power], start}}};
    add_terms(terms, modulus, std::span{next}.subspan(1, start.size()));
    std::swap(current, next);
    pacer.tick(start.size());
  }
  return {current.begin() + 1, current.end() - 1};
}

}  // namespace

Polynomial characteristic_polynomial(const Instance& row, Pacer& pacer) {
  return row.modulus <= largest_narrow_modulus ? expand_determinant<NarrowCell>(row, pacer)
                                               : expand_determinant<Residue>(row, pacer);
}

std::vector<Residue> apply_polynomial(const Polynomial& polynomial, const Instance& row,
                                      Pacer& pacer) {
  return row.modulus <= largest_narrow_modulus ? run_horner<NarrowCell>(polynomial, row, pacer)
                                               : run_horner<Residue>(polynomial, row, pacer);
}

}  // namespace quod::automaton
