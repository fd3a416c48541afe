#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "core/text/text.hpp"
#include "generated/outlier_tool.hpp"
#include "picture/explanation.hpp"
#include "problems/outlier/exact.hpp"
#include "problems/outlier/rules.hpp"

namespace quod::outlier {
namespace {

std::string formula_of(const Witness& witness) {
  constexpr std::size_t most_terms = 8;
  if (witness.coefficients.size() > most_terms) {
    return concat("a polynomial f of degree at most ", witness.coefficients.size() - 1);
  }
  std::string terms;
  for (std::size_t power = witness.coefficients.size(); power-- > 0;) {
    const mpq_class coefficient = fraction_of(witness.coefficients[power], witness);
    if (coefficient == 0) {
      continue;
    }
    if (!terms.empty()) {
      terms += coefficient < 0 ? " - " : " + ";
    } else if (coefficient < 0) {
      terms = "-";
    }
    const std::string size = rounded(abs(coefficient));
    append(terms, size == "1" && power > 0 ? "" : size, power > 0 ? "x" : "",
           power > 1 ? concat('^', power) : "");
  }
  return concat("f(x) = ", terms.empty() ? "0" : terms);
}

/// Without the digits that are only noise.
mpq_class to_noise_places(const mpq_class& number) {
  constexpr int per_unit = 1'000'000;
  const mpz_class units{(number * per_unit) + (mpq_class{sgn(number)} / 2)};
  return mpq_class{units} / per_unit;
}

std::string why_it_fits(const Instance& samples, const Solution& solution) {
  const std::size_t others = samples.values.size() - 1;
  if (!solution.witness) {
    return concat("The other ", others, " values fit a polynomial of degree at most ",
                  samples.values.size() - spare_values,
                  " within 10^-6. It is too long to write out.");
  }
  const Witness& witness = *solution.witness;
  const mpq_class noise = abs(fraction_of(witness.residuals[solution.index == 0 ? 1 : 0], witness));
  return concat("The other ", others, " values fit ", formula_of(witness),
                noise == 0 ? " exactly" : concat(" within ", rounded(noise)), ". But f(",
                solution.index, ") is ",
                rounded(to_noise_places(polynomial_at(solution.index, witness))),
                ", so that value is off by ",
                rounded(abs(fraction_of(witness.residuals[solution.index], witness))),
                ". Figures are rounded.");
}

std::string why_no_other(const Instance& samples) {
  constexpr std::size_t highest_clear_degree = 14;
  const std::size_t degree = samples.values.size() - spare_values;
  return concat(
      "Any ", degree + 1, " values fit some polynomial of degree ", degree,
      ", so the test is whether ", degree + 2, " do. ",
      degree <= highest_clear_degree
          ? "Leaving out another index keeps the wrong value in, and then no polynomial fits the "
            "rest within 10^-6."
          : "At this degree noise of 10^-6 can hide a large error. This index is the only one that "
            "fits, or else the only one that is off by more than 1 while the rest fit exactly.");
}

TextPicture text_picture_of(const Instance& samples, const Solution& solution) {
  constexpr std::size_t most_rows = 21;
  constexpr std::size_t plot_width = 36;
  constexpr std::size_t value_column = 9;
  constexpr std::size_t residual_column = 27;
  constexpr std::size_t plot_column = 45;
  const Window window = window_around(solution.index, samples.values.size(), most_rows);
  std::vector<mpq_class> heights;
  for (std::size_t point = window.first; point < window.end; ++point) {
    heights.push_back(exact_value(samples.values[point]));
  }
  if (solution.witness) {
    heights.push_back(polynomial_at(solution.index, *solution.witness));
  }
  const mpq_class low = *std::ranges::min_element(heights);
  const mpq_class range = *std::ranges::max_element(heights) - low;
  const auto column_of = [&](const mpq_class& height) {
    return plot_column + (range == 0 ? 0 : mpz_class{(height - low) * plot_width / range}.get_ui());
  };
  TextPicture picture;
  picture.put(0, 0, "index", Ink::muted);
  picture.put(0, value_column, "value", Ink::muted);
  picture.put(0, residual_column, solution.witness ? "value - f" : "", Ink::muted);
  picture.put(0, plot_column, concat("low", std::string(plot_width - 6, ' '), "high"), Ink::muted);
  for (std::size_t point = window.first; point < window.end; ++point) {
    const std::size_t row = point - window.first + 1;
    const bool is_outlier = point == solution.index;
    const Ink ink = is_outlier ? Ink::alert : Ink::none;
    picture.put(row, 0, concat(point), ink);
    picture.put(row, value_column, rounded(heights[row - 1]), ink);
    if (solution.witness) {
      picture.put(row, residual_column,
                  rounded(fraction_of(solution.witness->residuals[point], *solution.witness)), ink);
      picture.put(row, column_of(heights[is_outlier ? heights.size() - 1 : row - 1]), "o",
                  Ink::answer);
    }
    picture.put(row, column_of(heights[row - 1]), is_outlier ? "X" : "*", ink);
  }
  picture.row().row(
      concat("* a right value   X the outlier", solution.witness ? "   o where it should be" : ""),
      Ink::muted);
  return picture;
}

}  // namespace

Explanation explain(const Instance& samples, const Solution& solution) {
  return {.answer = concat("The outlier is at index ", solution.index, ": the value ",
                           abridged(samples.values[solution.index]), '.'),
          .reasons = {why_it_fits(samples, solution), why_no_other(samples)},
          .picture = text_picture_of(samples, solution)};
}

}  // namespace quod::outlier
