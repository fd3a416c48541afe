#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "core/solving/wide.hpp"
#include "problems/automaton/rules.hpp"
#include "quod/automaton.hpp"

namespace quod::automaton {
namespace {

using Residues = std::vector<Residue>;

Residues after_plain_steps(const Instance& row, Pacer& pacer) {
  Residues cells = row.cells;
  for (std::uint64_t step = 0; step < row.steps; ++step) {
    Residue left = 0;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      const Residue right = cell + 1 < cells.size() ? cells[cell + 1] : 0;
      const Uint128 sum = (Uint128{row.rule.left} * left) +
                          (Uint128{row.rule.centre} * cells[cell]) +
                          (Uint128{row.rule.right} * right);
      left = std::exchange(cells[cell], static_cast<Residue>(sum % row.modulus));
    }
    pacer.tick(cells.size());
  }
  return cells;
}

/// The method of images. On a ring of 2 (N + 1) places every cell is alike, so one list says how a
/// value spreads. Subtracting a mirror image then cancels the walks that touch either end.
///
/// A spread lists, for each distance, the total weight of the walks that end that far away. The
/// moves that cover the distance weigh 1 for now, and each further pair of moves weighs A * C.
class MirroredRing {
 public:
  MirroredRing(const Instance& row, Pacer& pacer)
      : row_{&row},
        pacer_{&pacer},
        half_{row.cells.size() + 1},
        detours_{powers_of(times(row.rule.left, row.rule.right))} {}

  [[nodiscard]] Residues last_row() const {
    const Residues spread = final_spread();
    const Residues rightward = powers_of(row_->rule.left);
    const Residues leftward = powers_of(row_->rule.right);
    Residues cells(half_ - 1);
    for (std::size_t to = 1; to < half_; ++to) {
      for (std::size_t from = 1; from < half_; ++from) {
        const std::size_t direct = distance(from, to);
        const std::size_t mirrored = distance((2 * half_) - from, to);
        const Residue lost = times(detours_[(mirrored - direct) / 2], spread[mirrored]);
        const Residue weight = times(spread[direct] + row_->modulus - lost,
                                     to > from ? rightward[direct] : leftward[direct]);
        cells[to - 1] = (cells[to - 1] + times(weight, row_->cells[from - 1])) % row_->modulus;
      }
      pacer_->tick(half_);
    }
    return cells;
  }

 private:
  [[nodiscard]] Residue times(std::uint64_t first, std::uint64_t second) const {
    return static_cast<Residue>(Uint128{first} * second % row_->modulus);
  }

  [[nodiscard]] std::size_t distance(std::size_t from, std::size_t to) const {
    const std::size_t apart = std::max(from, to) - std::min(from, to);
    return std::min(apart, (2 * half_) - apart);
  }

  [[nodiscard]] Residues powers_of(Residue base) const {
    Residues powers(half_ + 1, 1);
    for (std::size_t exponent = 1; exponent <= half_; ++exponent) {
      powers[exponent] = times(powers[exponent - 1], base);
    }
    return powers;
  }

  [[nodiscard]] Residues chained(const Residues& first, const Residues& second) const {
    Residues spread(half_ + 1);
    for (std::size_t stop = 0; stop < 2 * half_; ++stop) {
      const std::size_t out = distance(0, stop);
      for (std::size_t end = 0; end <= half_ && first[out] != 0; ++end) {
        const std::size_t on = distance(stop, end);
        spread[end] += times(times(first[out], second[on]), detours_[(out + on - end) / 2]);
        if (spread[end] >= row_->modulus) {
          spread[end] -= row_->modulus;
        }
      }
      pacer_->tick(half_);
    }
    return spread;
  }

  [[nodiscard]] Residues final_spread() const {
    Residues one_step{row_->rule.centre, 1};
    Residues spread{1};
    one_step.resize(half_ + 1);
    spread.resize(half_ + 1);
    for (std::uint64_t bit = std::bit_floor(row_->steps); bit != 0; bit /= 2) {
      spread = chained(spread, spread);
      if ((row_->steps & bit) != 0) {
        spread = chained(one_step, spread);
      }
    }
    return spread;
  }

  const Instance* row_;
  Pacer* pacer_;
  std::size_t half_;
  Residues detours_;  // The powers of A * C.
};

}  // namespace

Verdict verify(const Instance& row, const Solution& claim, const Budget& budget) {
  require_valid(row);
  return verdict_of([&] {
    const std::size_t count = row.cells.size();
    demand(claim.cells.size() == count, "the row has ", counted(count, "cell"), ", not ",
           claim.cells.size());
    demand(std::ranges::max(claim.cells) < row.modulus, "a cell is not below the modulus ",
           row.modulus);
    // Costs count divisions, not time, so that the proof level is the same on every machine.
    constexpr Uint128 affordable = 250'000'000;
    const Uint128 plain_cost = Uint128{count} * row.steps;
    const Uint128 ring_cost =
        Uint128{4} * (count + 2) * (count + 2) * (std::bit_width(row.steps) + 1);
    if (std::min(plain_cost, ring_cost) > affordable) {
      return Proof::none;
    }
    Pacer pacer{budget};
    require_memory(budget, count * sizeof(Residue));
    const Residues cells = plain_cost <= ring_cost ? after_plain_steps(row, pacer)
                                                   : MirroredRing{row, pacer}.last_row();
    for (std::size_t cell = 0; cell < count; ++cell) {
      demand(cells[cell] == claim.cells[cell], "cell ", cell + 1, " ends as ", cells[cell],
             ", not ", claim.cells[cell]);
    }
    return Proof::complete;
  });
}

}  // namespace quod::automaton
