#include "problems/automaton/step.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "core/wide.hpp"

namespace quod::automaton {
namespace {

struct Term {
  Residue weight = 0;
  std::span<const Residue> values;
};

template <typename Sum, std::size_t Count>
void add_terms_as(std::array<Term, Count> terms, Modulus modulus, std::span<Residue> out) {
  for (std::size_t index = 0; index < out.size(); ++index) {
    Sum sum = 0;
    for (const Term& term : terms) {
      sum += Sum{term.weight} * term.values[index];
    }
    out[index] = modulus.reduce(sum);
  }
}

/// Fills `out` with the weighted sum of the terms, which are at least as long and lie elsewhere.
template <std::size_t Count>
void add_terms(const std::array<Term, Count>& terms, Modulus modulus, std::span<Residue> out) {
  if (modulus.fits<std::uint64_t>(Count)) {
    add_terms_as<std::uint64_t>(terms, modulus, out);
  } else {
    add_terms_as<Uint128>(terms, modulus, out);
  }
}

}  // namespace

Polynomial characteristic_polynomial(const Instance& row, Pacer& pacer) {
  const Modulus modulus{row.modulus};
  const Residue minus_centre = modulus.negate(row.rule.centre);
  const Residue minus_sides = modulus.negate(modulus.multiply(row.rule.left, row.rule.right));
  // Those of three successive row lengths. Each follows a 0, so read from there it is times x.
  const std::size_t count = row.cells.size();
  Polynomial older(count + 2);
  Polynomial latest(count + 2);
  Polynomial next(count + 2);
  latest[1] = modulus.reduce(1U);
  for (std::size_t degree = 1; degree <= count; ++degree) {
    add_terms(std::array{Term{1, latest}, Term{minus_centre, std::span{latest}.subspan(1)},
                         Term{minus_sides, std::span{older}.subspan(1)}},
              modulus, std::span{next}.subspan(1, degree + 1));
    std::swap(older, latest);
    std::swap(latest, next);
    pacer.tick(degree);
  }
  return {latest.begin() + 1, latest.end() - 1};
}

std::vector<Residue> apply_polynomial(const Polynomial& polynomial, const Instance& row,
                                      Pacer& pacer) {
  const Modulus modulus{row.modulus};
  // Both have a 0 beyond each end.
  const std::size_t count = row.cells.size();
  std::vector<Residue> current(count + 2);
  std::vector<Residue> next(count + 2);
  for (std::size_t power = polynomial.size(); power-- > 0;) {
    const std::span<const Residue> cells{current};
    add_terms(
        std::array{Term{row.rule.left, cells}, Term{row.rule.centre, cells.subspan(1)},
                   Term{row.rule.right, cells.subspan(2)}, Term{polynomial[power], row.cells}},
        modulus, std::span{next}.subspan(1, count));
    std::swap(current, next);
    pacer.tick(count);
  }
  return {current.begin() + 1, current.end() - 1};
}

}  // namespace quod::automaton
