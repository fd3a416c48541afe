#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/outlier/exact.hpp"
#include "problems/outlier/rules.hpp"
#include "quod/outlier.hpp"

namespace quod::outlier {
namespace {

using Fractions = std::vector<mpq_class>;

/// The residuals of the best fit to the other values: all of one size, with alternating signs.
Fractions best_residuals(const Fractions& values, long outlier) {
  const long last = std::ssize(values) - 1;
  std::vector<mpz_class> weights{1};
  mpq_class misfit;
  mpz_class reach;
  for (long point = 0; point <= last; ++point) {
    misfit += weights[point] * (point - outlier) * values[point];
    reach += abs(weights[point] * (point - outlier));
    weights.emplace_back(weights[point] * (point - last) / (point + 1));
  }
  // The polynomial adds 0 to the weighted sum, so the residuals must make up all of it.
  Fractions residuals(values.size());
  mpq_class unexplained;
  for (long point = 0; point <= last; ++point) {
    residuals[point] = misfit / reach * sgn(weights[point] * (point - outlier));
    unexplained += weights[point] * (values[point] - residuals[point]);
  }
  residuals[outlier] = unexplained / weights[outlier];
  return residuals;
}

/// The coefficients of the polynomial that has these values at 0, 1, ..., by way of Newton's form.
Fractions interpolated(Fractions terms, Pacer& pacer) {
  const std::size_t count = terms.size();
  for (std::size_t order = 1; order < count; ++order) {
    for (std::size_t term = count - 1; term >= order; --term) {
      terms[term] = (terms[term] - terms[term - 1]) / order;
    }
    pacer.tick(1000 * count);
  }
  for (std::size_t root = count - 1; root-- > 0;) {
    for (std::size_t term = root; term + 1 < count; ++term) {
      terms[term] -= terms[term + 1] * root;
    }
    pacer.tick(1000 * count);
  }
  return terms;
}

Witness over_one_denominator(const Fractions& coefficients, const Fractions& residuals) {
  mpz_class denominator = 1;
  for (const Fractions* list : {&coefficients, &residuals}) {
    for (const mpq_class& fraction : *list) {
      denominator = lcm(denominator, fraction.get_den());
    }
  }
  const auto numerators = [&](const Fractions& list) {
    std::vector<std::string> texts;
    texts.reserve(list.size());
    for (const mpq_class& fraction : list) {
      texts.push_back(mpq_class{fraction * denominator}.get_str());
    }
    return texts;
  };
  return {.denominator = denominator.get_str(),
          .coefficients = numerators(coefficients),
          .residuals = numerators(residuals)};
}

}  // namespace

Solution solve_with_witness(const Instance& samples, const Budget& budget) {
  constexpr std::int64_t highest_degree = 100;
  constexpr std::int64_t most_digits = 1000;
  Solution solution = solve(samples, budget);
  const std::int64_t degree = std::ssize(samples.values) - spare_values;
  if (degree > highest_degree) {
    return solution;
  }
  if (const Values sizes = require_valid(samples);
      sizes.whole_digits + sizes.places > most_digits) {
    return solution;
  }
  Fractions values;
  values.reserve(samples.values.size());
  for (const std::string& text : samples.values) {
    values.push_back(exact_value(text));
  }
  const Fractions residuals = best_residuals(values, static_cast<long>(solution.index));
  Fractions fitted(degree + 1);
  for (std::size_t point = 0; point < fitted.size(); ++point) {
    fitted[point] = values[point] - residuals[point];
  }
  Pacer pacer{budget};
  solution.witness = over_one_denominator(interpolated(fitted, pacer), residuals);
  return solution;
}

}  // namespace quod::outlier
