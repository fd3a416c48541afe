#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <vector>

#include "generated/outlier_tool.hpp"
#include "problems/outlier/rules.hpp"
#include "problems/outlier/tool/units.hpp"

namespace quod::outlier {
namespace {

/// Above this degree noise could make the outlier ambiguous.
constexpr std::int64_t highest_noisy_degree = 14;

enum class Noise : std::uint8_t { none, random, alternating, worst };
enum class Error : std::uint8_t { any, slight, huge, smooth };

struct Style {
  int places = 0;
  /// The polynomial stays below this size.
  int height = 99;
  bool whole_numbers = false;
  bool at_an_end = false;
  Noise noise = Noise::random;
  Error error = Error::any;
};

/// From 0 to `most`, which is below 2^95.
Units up_to(Units most, Random& random) {
  return ((most + 1) * (random.bits() >> 32U)) >> 32U;
}

/// Integer values of a polynomial of exactly this degree. The inner d + 1 values are free, and the
/// two ends follow from them.
std::vector<Units> low_degree_curve(std::int64_t degree, int spread, Random& random) {
  while (true) {
    std::vector<Units> curve(degree + spare_values);
    std::generate(curve.begin() + 1, curve.end() - 1,
                  [&] { return random.between(-spread, spread); });
    Units weight = 1;
    Units top_difference = 0;
    for (std::int64_t step = 1; step <= degree + 1; ++step) {
      weight = -weight * (degree + 2 - step) / step;
      curve.front() -= weight * curve[step];
      curve.back() -= weight * curve[degree + 2 - step];
      top_difference += weight * step * curve[step];
    }
    if (top_difference != 0) {
      return curve;
    }
  }
}

/// The same in linear time: a parabola plus C(x - 1, d), which is 0 from 1 to d.
std::vector<Units> high_degree_curve(std::int64_t degree, Random& random) {
  const Units bend = random.between(-9, 9);
  const Units vertex = random.below(degree);
  const Units height = random.between(-1000, 1000);
  std::vector<Units> curve(degree + spare_values);
  for (std::int64_t point = 0; point < std::ssize(curve); ++point) {
    curve[point] = (bend * (point - vertex) * (point - vertex)) + height;
  }
  curve.front() += degree % 2 == 0 ? 1 : -1;
  curve[degree + 1] += 1;
  curve[degree + 2] += degree + 1;
  return curve;
}

std::vector<Units> true_values(std::int64_t degree, const Style& style, Random& random) {
  const bool is_low = degree <= degree_field.contest.most;
  const int spread =
      style.whole_numbers || style.places < noise_places ? random.pick({1, 3, 20}) : 1000;
  const Units grain = style.whole_numbers ? ten_to(style.places) : 1;
  while (true) {
    std::vector<Units> curve =
        is_low ? low_degree_curve(degree, spread, random) : high_degree_curve(degree, random);
    const Units peak = size_of(std::ranges::max(curve, {}, size_of));
    // The room left below the height is for the noise.
    const Units room =
        (style.height * ten_to(style.places)) - ten_to(style.places - noise_places) - 1;
    const Units factor = room / grain / peak;
    if (factor > 0 || !is_low) {
      for (Units& value : curve) {
        value *= grain * std::max<Units>(factor, 1);
      }
      return curve;
    }
  }
}

Units wrong_value(const std::vector<Units>& truth, std::size_t index, const Style& style,
                  Random& random) {
  const Units one = ten_to(style.places);
  const Units grain = style.whole_numbers ? one : 1;
  const Units largest = (100 * one) - grain;
  const Units right = truth[index];
  Units wrong = right;
  if (style.error == Error::slight) {
    wrong = right + (random.pick({-1, 1}) * (one + grain));
  } else if (style.error == Error::huge) {
    wrong = right < 0 ? largest : -largest;
  } else if (style.error == Error::smooth) {
    // An end has one neighbour, which counts twice.
    const std::size_t before = index == 0 ? 1 : index - 1;
    const std::size_t after = index + 1 == truth.size() ? before : index + 1;
    wrong = (truth[before] + truth[after]) / 2;
  }
  while (size_of(wrong - right) <= one || (size_of(wrong) > largest && size_of(right) <= largest)) {
    wrong = (up_to(2 * largest, random) - largest) / grain * grain;
  }
  return wrong;
}

Instance in_style(Request& request, Style style) {
  Random& random = request.random;
  const auto degree =
      request.choose_main(degree_field, request.by_size<Range>({1, 2}, {1, 5}, {5, 5}));
  if (style.places == 0) {
    style.places = random.between(7, 11);
  }
  const std::vector<Units> truth = true_values(degree, style, random);
  const std::size_t index = style.at_an_end ? random.pick<std::size_t>({0, truth.size() - 1})
                                            : random.below(truth.size());
  const Units most_noise = degree > highest_noisy_degree ? 0 : ten_to(style.places - noise_places);
  Units swing = random.pick({-1, 1}) * most_noise;

  Instance samples;
  for (std::size_t point = 0; point < truth.size(); ++point) {
    Units value = truth[point];
    if (point == index) {
      value = wrong_value(truth, index, style, random);
    } else if (style.noise == Noise::random) {
      value += up_to(2 * most_noise, random) - most_noise;
    } else if (style.noise != Noise::none) {
      value += swing;
    }
    // Noise adds up most when its sign alternates over the right values alone.
    if (point != index || style.noise != Noise::worst) {
      swing = -swing;
    }
    samples.values.push_back(spelled(value, style.places));
  }
  return samples;
}

template <Style Chosen>
Instance styled(Request& request) {
  return in_style(request, Chosen);
}

constexpr std::array<Shape<Instance>, 10> shapes{{
    {"random", "any error and noise; above degree 14 no shape has noise", styled<Style{}>},
    {"noisy", "the most noise, with the signs that add up, and the least error",
     styled<Style{.noise = Noise::worst, .error = Error::slight}>},
    {"slight", "an error barely above 1, with noise that alternates",
     styled<Style{.noise = Noise::alternating, .error = Error::slight}>},
    {"ends", "the first or last value is barely wrong, so its neighbour nearly fits too",
     styled<Style{.at_an_end = true, .error = Error::slight}>},
    {"whole", "whole numbers without noise, often 0.0",
     styled<Style{.whole_numbers = true, .noise = Noise::none}>},
    {"rounding", "noise around whole numbers, which upsets rounded coefficients",
     styled<Style{.whole_numbers = true}>},
    {"huge", "values close to 100 in size, and the largest errors",
     styled<Style{.height = 100, .error = Error::huge}>},
    {"flat", "a polynomial below 1 in size, which upsets relative tolerances",
     styled<Style{.height = 1, .error = Error::slight}>},
    {"hidden", "the wrong value is its neighbours' mean, so it does not look odd",
     styled<Style{.error = Error::smooth}>},
    {"tenths", "one decimal place and no noise, which doubles cannot hold exactly",
     styled<Style{.places = 1, .height = 30, .noise = Noise::none, .error = Error::slight}>},
}};

constexpr std::array settable{degree_field};

}  // namespace

Generator<Instance> generator() {
  return {.shapes = shapes, .main_dimension = degree_field, .settable = settable};
}

}  // namespace quod::outlier
