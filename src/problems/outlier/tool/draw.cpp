#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <utility>
#include <vector>

#include "core/text/text.hpp"
#include "generated/outlier_tool.hpp"
#include "picture/explanation.hpp"
#include "picture/scene.hpp"
#include "problems/outlier/exact.hpp"

namespace quod::outlier {
namespace {

constexpr Paint right_paint{.fill = Ink::dark};
constexpr Paint outlier_paint{.fill = Ink::alert};
constexpr Paint curve_paint{.stroke = Ink::answer, .width = 2.5};
constexpr Paint expected_paint{.fill = Ink::paper, .stroke = Ink::answer, .width = 2};
constexpr Spot plot_corner{150, 20};
constexpr Spot plot_size{660, 380};

/// 1, 2 or 5 times a power of ten, which cuts the positive range into three to eight bands.
mpq_class round_step(const mpq_class& range) {
  constexpr int most_bands = 8;
  const auto digits = [](const mpz_class& number) {
    return static_cast<long>(mpz_sizeinbase(number.get_mpz_t(), 10));
  };
  const long exponent = digits(range.get_num()) - digits(range.get_den()) - 3;
  mpz_class power;
  mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned long>(std::abs(exponent)));
  for (mpq_class unit = exponent < 0 ? mpq_class{1, power} : mpq_class{power};; unit *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (unit * factor * most_bands >= range) {
        return unit * factor;
      }
    }
  }
}

/// Places heights exactly, since they may be far outside the range of a double.
class Chart {
 public:
  Chart(Window window, const std::vector<mpq_class>& heights)
      : window_{window},
        low_{*std::ranges::min_element(heights)},
        range_{*std::ranges::max_element(heights) - low_} {
    if (range_ == 0) {
      range_ = 1;
    }
  }

  /// `along` goes from 0 at the window's first index to 1 at its last.
  [[nodiscard]] Spot place(double along, const mpq_class& height) const {
    const mpq_class up = (height - low_) / range_;
    return plot_corner + Spot{along * plot_size.x, (1 - up.get_d()) * plot_size.y};
  }

  [[nodiscard]] Spot at_index(std::size_t point, const mpq_class& height) const {
    return place(static_cast<double>(point - window_.first) /
                     static_cast<double>(window_.end - 1 - window_.first),
                 height);
  }

  [[nodiscard]] Panel axes(std::size_t outlier) const {
    constexpr std::size_t most_labels = 11;
    Panel panel{.size = plot_corner + plot_size + Spot{40, 40}};
    const mpq_class step = round_step(range_);
    for (mpq_class height = mpz_class{low_ / step} * step; height <= low_ + range_;
         height += step) {
      if (height < low_) {
        continue;
      }
      panel.add(
          Stroke{.spots = {place(0, height), place(1, height)}, .paint = {.stroke = Ink::line}});
      panel.add(Label{.at = place(0, height) - Spot{16, 0},
                      .text = rounded(height),
                      .size = 11,
                      .ink = Ink::muted,
                      .align = Align::right});
    }
    const std::size_t stride = (window_.end - window_.first + most_labels - 1) / most_labels;
    for (std::size_t point = window_.first; point < window_.end; ++point) {
      if (point % stride == outlier % stride) {
        panel.add(Label{.at = at_index(point, low_) + Spot{0, 24},
                        .text = concat(point),
                        .size = 12,
                        .ink = point == outlier ? Ink::alert : Ink::muted,
                        .bold = point == outlier});
      }
    }
    return panel;
  }

 private:
  Window window_;
  mpq_class low_;
  mpq_class range_;
};

/// Evenly spaced heights. A high degree swings wildly between the indices, so it gets only those.
std::vector<mpq_class> curve_of(const Witness& witness, Window window) {
  constexpr std::size_t most_smooth_terms = 9;
  const std::size_t pieces = witness.coefficients.size() <= most_smooth_terms ? 24 : 1;
  std::vector<mpq_class> curve;
  for (std::size_t step = window.first * pieces; step <= (window.end - 1) * pieces; ++step) {
    curve.push_back(polynomial_at(mpq_class{step} / pieces, witness));
  }
  return curve;
}

}  // namespace

Scene draw(const Instance& samples, const Solution& solution) {
  constexpr std::size_t most_points = 41;
  const Window window = window_around(solution.index, samples.values.size(), most_points);
  const std::vector<mpq_class> curve =
      solution.witness ? curve_of(*solution.witness, window) : std::vector<mpq_class>{};
  std::vector<mpq_class> heights = curve;
  for (std::size_t point = window.first; point < window.end; ++point) {
    heights.push_back(exact_value(samples.values[point]));
  }
  const Chart chart{window, heights};
  Panel panel = chart.axes(solution.index);
  Scene scene{.title = concat("Find the Outlier: the value at index ", solution.index, " is wrong"),
              .caption = explain(samples, solution).reasons.front(),
              .legend = {{.swatch = Swatch::disc, .paint = right_paint, .meaning = "a right value"},
                         {.swatch = Swatch::box,
                          .paint = outlier_paint,
                          .meaning = concat("the outlier, ",
                                            abridged(samples.values[solution.index], 24))}}};
  const Spot outlier_spot =
      chart.at_index(solution.index, exact_value(samples.values[solution.index]));
  if (solution.witness) {
    Stroke line{.spots = {}, .paint = curve_paint};
    for (std::size_t step = 0; step < curve.size(); ++step) {
      line.spots.push_back(chart.place(
          static_cast<double>(step) / static_cast<double>(curve.size() - 1), curve[step]));
    }
    panel.add(std::move(line));
    const Spot expected =
        chart.at_index(solution.index, polynomial_at(solution.index, *solution.witness));
    panel.add(Stroke{.spots = {expected, outlier_spot},
                     .paint = {.stroke = Ink::alert, .width = 1.5, .dashed = true}});
    panel.add(Disc{.centre = expected, .radius = 6, .paint = expected_paint});
    scene.legend.push_back(
        {.swatch = Swatch::disc, .paint = expected_paint, .meaning = "where it should be"});
    scene.legend.push_back({.swatch = Swatch::line,
                            .paint = curve_paint,
                            .meaning = curve.size() > window.end - window.first
                                           ? "the polynomial f"
                                           : "f at the indices, joined by lines"});
  }
  for (std::size_t point = window.first; point < window.end; ++point) {
    if (point != solution.index) {
      panel.add(Disc{.centre = chart.at_index(point, exact_value(samples.values[point])),
                     .radius = 5,
                     .paint = right_paint});
    }
  }
  panel.add(Box{.corner = outlier_spot - Spot{5, 5}, .size = {10, 10}, .paint = outlier_paint});
  panel.heading = concat("The values at indices ", window.first, " to ", window.end - 1);
  scene.panels.push_back(std::move(panel));
  return scene;
}

}  // namespace quod::outlier
