#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "generated/outlier_tool.hpp"
#include "problems/outlier/rules.hpp"
#include "problems/outlier/tool/units.hpp"

namespace quod::outlier {
namespace {

constexpr Units whole_unit = ten_to(contest_places);
/// Rounding to this grain makes every value 0.
constexpr Units coarsest_grain = 1000 * whole_unit;

/// The values with the wrong one corrected, and its index and error.
struct Decomposition {
  std::vector<Units> curve;
  std::size_t index = 0;
  Units error = 0;
};

Units units_of(const Decimal& decimal) {
  Units digits = 0;
  for (const char digit : concat(decimal.whole, decimal.fraction)) {
    digits = (10 * digits) + (digit - '0');
  }
  return (decimal.negative ? -digits : digits) * ten_to(contest_places - decimal.places());
}

std::string shortest_text(Units value) {
  std::string text = spelled(value, contest_places);
  if (text.ends_with(".0")) {
    text.resize(text.size() - 2);
  }
  return text;
}

Units rounded_to(Units value, Units grain) {
  return (value + (value < 0 ? -grain / 2 : grain / 2)) / grain * grain;
}

/// The difference of the highest order, which is 0 on a polynomial of any lower degree.
Units last_difference(std::vector<Units> values) {
  for (; values.size() > 1; values.pop_back()) {
    for (std::size_t point = 0; point + 1 < values.size(); ++point) {
      values[point] -= values[point + 1];
    }
  }
  return values.front();
}

/// The polynomial through these values, with one more value at each end.
std::vector<Units> extended(std::vector<Units> inner) {
  const auto value_before = [](std::vector<Units> values) {
    values.insert(values.begin(), 0);
    return -last_difference(std::move(values));
  };
  const Units after = value_before({inner.rbegin(), inner.rend()});
  inner.insert(inner.begin(), value_before(inner));
  inner.push_back(after);
  return inner;
}

Decomposition decomposed(const Instance& samples) {
  Decomposition parts{.curve = {}, .index = solve(samples).index};
  std::ranges::transform(require_valid(samples).decimals, std::back_inserter(parts.curve),
                         units_of);
  std::vector<Units> spike(parts.curve.size());
  spike[parts.index] = 1;
  parts.error = last_difference(parts.curve) / last_difference(spike);
  parts.curve[parts.index] -= parts.error;
  return parts;
}

Instance assembled(Decomposition parts) {
  parts.curve[parts.index] += parts.error;
  Instance samples;
  std::ranges::transform(parts.curve, std::back_inserter(samples.values), shortest_text);
  return samples;
}

/// Shorter, or as long with smaller digits.
bool is_simpler(const Instance& first, const Instance& second) {
  const auto rank = [](const Instance& samples) {
    std::string text;
    append_joined(text, samples.values, " ");
    std::ranges::sort(text);
    return std::pair{text.size(), text};
  };
  return rank(first) < rank(second);
}

/// Offers the best after edit(Anatomy&), if that makes it simpler.
template <typename Edit>
void reshape(Reducer<Instance>& reducer, const Edit& edit) {
  Decomposition parts = decomposed(reducer.best());
  edit(parts);
  if (const Instance simpler = assembled(std::move(parts)); is_simpler(simpler, reducer.best())) {
    reducer.attempt([&](Instance& samples) { samples = simpler; });
  }
}

/// Adds the polynomial that turns each inner value into change(point, value). It tries both with
/// the noise and without.
template <typename Change>
void bend_curve(Reducer<Instance>& reducer, const Change& change) {
  for (const bool keeps_noise : {false, true}) {
    reshape(reducer, [&](Decomposition& parts) {
      std::vector<Units> inner(parts.curve.size() - 2);
      for (std::size_t point = 1; point <= inner.size(); ++point) {
        const Units value = parts.curve[point];
        inner[point - 1] = change(point, value) - (keeps_noise ? value : 0);
      }
      const std::vector<Units> bent = extended(inner);
      for (std::size_t point = 0; point < bent.size(); ++point) {
        parts.curve[point] = bent[point] + (keeps_noise ? parts.curve[point] : 0);
      }
      // The wrong value is free, so it need not take on the digits that the others lose.
      parts.error = rounded_to(parts.error, keeps_noise ? 1 : whole_unit / 10);
    });
  }
}

/// One wrong value on a level line or a slope, at each degree up to the present one.
void try_spikes(Reducer<Instance>& reducer) {
  for (std::size_t count = spare_values + 1; count <= reducer.best().values.size(); ++count) {
    for (std::size_t index = 0; index < count; ++index) {
      for (const int height : {2, 9, -2, 99}) {
        for (const int slope : {0, 1}) {
          reshape(reducer, [&](Decomposition& parts) {
            parts = {.curve = {0}, .index = index, .error = height * whole_unit};
            while (parts.curve.size() < count) {
              parts.curve.push_back(parts.curve.back() + (slope * whole_unit));
            }
          });
        }
      }
    }
  }
}

void lower_degree(Decomposition& parts) {
  const auto inner = std::span{parts.curve}.subspan(1, parts.curve.size() - spare_values);
  parts.curve = extended({inner.begin(), inner.end()});
  parts.index = std::min(parts.index, parts.curve.size() - 1);
}

void round_values(Reducer<Instance>& reducer, Units grain) {
  bend_curve(reducer, [&](std::size_t, Units value) { return rounded_to(value, grain); });
  for (std::size_t chosen = 0; chosen < reducer.best().values.size(); ++chosen) {
    reshape(reducer, [&](Decomposition& parts) {
      const Units error = chosen == parts.index ? parts.error : 0;
      parts.curve[chosen] = rounded_to(parts.curve[chosen] + error, grain) - error;
    });
    bend_curve(reducer, [&](std::size_t point, Units value) {
      return point == chosen ? rounded_to(value, grain) : value;
    });
  }
}

}  // namespace

void shrink(Reducer<Instance>& reducer) {
  try_spikes(reducer);
  reshape(reducer, lower_degree);
  reducer.drop_items(&Instance::values);
  for (Units grain = coarsest_grain; grain > 1; grain /= 10) {
    round_values(reducer, grain);
  }
  for (const int divisor : {-1, 10, 2}) {
    bend_curve(reducer, [&](std::size_t, Units value) {
      return rounded_to(value / divisor, divisor < 0 ? 1 : whole_unit);
    });
  }
  for (const int tenths : {20, 90, 11, -11}) {
    reshape(reducer, [&](Decomposition& parts) { parts.error = tenths * whole_unit / 10; });
  }
}

}  // namespace quod::outlier
