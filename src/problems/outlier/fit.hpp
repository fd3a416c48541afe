// Which value can be left out so that the rest fit a polynomial. editorial.md derives the test.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/outlier/decimal.hpp"
#include "problems/outlier/rules.hpp"

namespace quod::outlier {

/// No number in a Fit of these values has more bits.
inline std::size_t bits_needed(const Values& values) {
  const auto digits = static_cast<std::size_t>(values.whole_digits + values.places);
  const std::size_t count = values.decimals.size();
  return (digits * 10 / 3) + count + std::bit_width(count) + 3;
}

/// Throws InvalidInstance with the reason why `fitting`, of `count` indices, gives no answer.
[[noreturn]] void refuse_fits(std::span<const std::size_t> fitting, std::size_t count);

inline constexpr auto binomials = [] {
  std::array<std::array<int, 9>, 8> rows{{{1}}};
  for (std::size_t row = 1; row < rows.size(); ++row) {
    rows[row][0] = 1;
    for (std::size_t index = 1; index <= row; ++index) {
      rows[row][index] = rows[row - 1][index - 1] + rows[row - 1][index];
    }
  }
  return rows;
}();

/// Arithmetic provides a signed type Integer, and scaled(decimal, places): the decimal * 10^places.
template <typename Arithmetic>
class Fit {
 public:
  using Integer = Arithmetic::Integer;

  Fit(const Values& values, Pacer& pacer)
      : pacer_{&pacer},
        cost_{bits_needed(values) / 16},
        last_{std::ssize(values.decimals) - 1},
        one_{Arithmetic::scaled({.whole = "1"}, values.places)},
        noise_{Arithmetic::scaled({.whole = "1"}, values.places - noise_places)} {
    Integer weight = 1;
    for (long index = 0; index <= last_; ++index) {
      const Integer term = weight * Arithmetic::scaled(values.decimals[index], values.places);
      const long sign = index % 2 == 0 ? 1 : -1;
      difference_ += term * sign;
      moment_ += term * (sign * index);
      total_weight_ += weight;
      advance_weight(weight, index);
    }
  }

  /// Throws InvalidInstance unless the values determine one index.
  [[nodiscard]] std::size_t outlier() const {
    const auto fits = [](const Candidate& candidate) {
      return magnitude(candidate.misfit) <= candidate.allowance;
    };
    std::size_t count = 0;
    std::size_t sum = 0;
    std::optional<std::size_t> exact;
    for_each_candidate([&](const Candidate& candidate) {
      const std::size_t fitting = fits(candidate) ? 1 : 0;
      count += fitting;
      sum += fitting * candidate.index;
      if (candidate.misfit == 0 && magnitude(difference_) > candidate.weight * one_) {
        exact = candidate.index;
      }
    });
    if (count != 1 && !exact) {
      std::vector<std::size_t> fitting;
      for_each_candidate([&](const Candidate& candidate) {
        if (fits(candidate)) {
          fitting.push_back(candidate.index);
        }
      });
      refuse_fits(fitting, last_ + 1);
    }
    return exact.value_or(sum);
  }

  /// For an index that fits: whether a polynomial within the noise of all other values can be more
  /// than 1 away from this one. Each other index bounds that distance on both sides, and by the
  /// duality of linear programs the least bound is reached.
  [[nodiscard]] bool may_be_far_off(std::size_t left_out) const {
    const auto at = static_cast<long>(left_out);
    Integer threshold = one_ + noise_;
    for_each_candidate([&](const Candidate& candidate) {
      if (candidate.index == at) {
        threshold *= candidate.weight;
      }
    });
    bool on_one_side = true;
    bool on_the_other = true;
    for_each_candidate([&](const Candidate& other) {
      if (other.index != at) {
        const long offset = other.index - at;
        const Integer pull = other.misfit * (offset > 0 ? 1 : -1);
        const Integer needed = (threshold * std::max(offset, -offset)) - other.allowance;
        on_one_side = on_one_side && pull > needed;
        on_the_other = on_the_other && -pull > needed;
      }
    });
    return on_one_side || on_the_other;
  }

 private:
  struct Candidate {
    long index = 0;
    Integer weight;     // C(last, index).
    Integer misfit;     // S1 - index * S0, in which the value at the index cancels.
    Integer allowance;  // The largest misfit that noise can cause.
  };

  static Integer magnitude(const Integer& number) { return number < 0 ? Integer{-number} : number; }

  void advance_weight(Integer& weight, long index) const {
    // Dividing by a variable is the slowest step on an input of the contest.
    if (last_ < std::ssize(binomials)) {
      weight = binomials[last_][index + 1];
      return;
    }
    weight *= last_ - index;
    weight /= index + 1;
    pacer_->tick(cost_);
  }

  /// Each candidate follows from the one before, so only a few numbers are ever held.
  template <typename Visit>
  void for_each_candidate(const Visit& visit) const {
    Candidate candidate{
        .weight = 1, .misfit = moment_, .allowance = total_weight_ / 2 * last_ * noise_};
    // The weight up to the index less the weight after it: how the allowance grows, per unit of
    // noise.
    Integer balance = -total_weight_;
    for (; candidate.index <= last_; ++candidate.index) {
      visit(candidate);
      balance += candidate.weight * 2;
      candidate.allowance += balance * noise_;
      candidate.misfit -= difference_;
      advance_weight(candidate.weight, candidate.index);
    }
  }

  Pacer* pacer_;
  std::uint64_t cost_;
  long last_;  // Small factors are `long`, the widest type that big integers mix with everywhere.
  Integer one_;
  Integer noise_;
  Integer difference_ = 0;  // S0.
  Integer moment_ = 0;      // S1.
  Integer total_weight_ = 0;
};

}  // namespace quod::outlier
