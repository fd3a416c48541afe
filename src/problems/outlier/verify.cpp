#include <gmpxx.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "core/text/numbers.hpp"
#include "problems/outlier/rules.hpp"
#include "quod/outlier.hpp"

namespace quod::outlier {
namespace {

mpz_class power_of_ten(std::int64_t exponent) {
  mpz_class power;
  mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned long>(exponent));
  return power;
}

/// A value in units of the last decimal place that any value has.
mpz_class in_units(const Values& values, long point) {
  const Decimal& value = values.decimals[point];
  return mpz_class{concat(value.negative ? "-" : "", value.whole, value.fraction), 10} *
         power_of_ten(values.places - value.places());
}

mpz_class checked_integer(const std::string& text) {
  demand(is_numeral(text), in_quotes(text), " is not an integer");
  return mpz_class{text, 10};
}

void demand_fit(const Values& values, long outlier, const Witness& witness, Pacer& pacer) {
  constexpr long highest_degree = 1000;
  const long count = std::ssize(values.decimals);
  const long degree = count - static_cast<long>(spare_values);
  demand(degree <= highest_degree, "above degree ", highest_degree, " there must be no witness");
  demand(std::ssize(witness.coefficients) == degree + 1, "there must be ", degree + 1,
         " coefficients");
  demand(std::ssize(witness.residuals) == count, "there must be ", count, " residuals");
  const mpz_class denominator = checked_integer(witness.denominator);
  demand(denominator > 0, "the denominator must be positive");
  std::vector<mpz_class> highest_first(witness.coefficients.size());
  std::ranges::transform(witness.coefficients, highest_first.rbegin(), checked_integer);
  const mpz_class one = power_of_ten(values.places);
  for (long point = 0; point < count; ++point) {
    mpz_class height;
    for (const mpz_class& coefficient : highest_first) {
      height = (height * point) + coefficient;
      pacer.tick(10 + mpz_size(height.get_mpz_t()));
    }
    const mpz_class residual = checked_integer(witness.residuals[point]);
    demand((height + residual) * one == in_units(values, point) * denominator,
           "the polynomial and the residual at index ", point, " do not add up to its value");
    demand(point == outlier || abs(residual) * power_of_ten(noise_places) <= denominator,
           "the polynomial misses the value at index ", point, " by more than 10^-6");
  }
}

struct Candidates {
  /// The indices without which the rest fit within the noise.
  std::vector<long> fitting;
  /// The index that is off by more than 1 while the rest fit exactly.
  std::optional<long> exact;
};

// With n = d + 2, the weights (-1)^k C(n, k) (k - i) skip index i and cancel every polynomial of
// degree d. So the rest fit exactly when noise can make up their weighted sum.
Candidates candidates_among(const Values& values, Pacer& pacer) {
  const long last = std::ssize(values.decimals) - 1;
  const auto for_each_binomial = [&](const auto& visit) {
    mpz_class binomial = 1;
    for (long point = 0; point <= last; ++point) {
      visit(point, binomial);
      binomial = binomial * (last - point) / (point + 1);
      pacer.tick(static_cast<std::uint64_t>(last + values.whole_digits + values.places));
    }
  };
  mpz_class sum;
  mpz_class moment;
  // Of C(n, k) and of k C(n, k): the terms from the suspect on, less those before it.
  mpz_class weight_surplus;
  mpz_class moment_surplus;
  for_each_binomial([&](long point, const mpz_class& binomial) {
    const mpz_class term = binomial * in_units(values, point) * (point % 2 == 0 ? 1 : -1);
    sum += term;
    moment += term * point;
    weight_surplus += binomial;
    moment_surplus += binomial * point;
  });
  const mpz_class one = power_of_ten(values.places);
  const mpz_class noise = power_of_ten(values.places - noise_places);
  Candidates candidates;
  for_each_binomial([&](long left_out, const mpz_class& binomial) {
    const mpz_class misfit = abs(moment - (sum * left_out));
    if (misfit <= noise * (moment_surplus - (weight_surplus * left_out))) {
      candidates.fitting.push_back(left_out);
    }
    if (misfit == 0 && abs(sum) > binomial * one) {
      candidates.exact = left_out;
    }
    weight_surplus -= binomial * 2;
    moment_surplus -= binomial * (2 * left_out);
  });
  return candidates;
}

void demand_singled_out(long outlier, const Candidates& candidates) {
  demand(std::ranges::binary_search(candidates.fitting, outlier), "without index ", outlier,
         " the values still fit no polynomial of this degree");
  if (candidates.exact != outlier) {
    for (const long other : candidates.fitting) {
      demand(other == outlier, "the values also fit without index ", other);
    }
  }
}

}  // namespace

Verdict verify(const Instance& samples, const Solution& claim, const Budget& budget) {
  require_memory(budget, std::uint64_t{samples.values.size()} * (sizeof(Decimal) + sizeof(long)));
  const Values values = require_valid(samples);
  return verdict_of([&] {
    demand(claim.index < samples.values.size(), "the last index is ", samples.values.size() - 1);
    const auto outlier = static_cast<long>(claim.index);
    Pacer pacer{budget};
    if (claim.witness) {
      demand_fit(values, outlier, *claim.witness, pacer);
    }
    demand_singled_out(outlier, candidates_among(values, pacer));
    return Proof::complete;
  });
}

}  // namespace quod::outlier
