#include "tester/campaign/growth.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/text/numbers.hpp"

namespace quod::tester {

namespace {

std::string grouped(std::int64_t number) {
  std::string digits = concat(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) {
    digits.insert(end - 3, ",");
  }
  return digits;
}

}  // namespace

std::optional<Growth> measure_growth(const Referee& referee, std::int64_t full_size,
                                     const std::function<Test(std::int64_t size)>& test_of_size) {
  // Below the first, a run is mostly noise; the second is long enough to stop at.
  constexpr Seconds shortest{0.02};
  constexpr Seconds long_enough{0.4};
  std::optional<Seconds> start_up;
  std::optional<Growth> growth;
  double last_size = 0;
  Seconds last_time{};
  // Small steps at first, so that an exponential time is seen twice too.
  for (std::int64_t size = 4; size < full_size; size = size < 64 ? size + 2 : size * 2) {
    const Trial trial = referee.try_test(test_of_size(size));
    if (trial.failed() || trial.excused) {
      break;
    }
    start_up = std::min(start_up.value_or(trial.run.end.cpu), trial.run.end.cpu);
    const Seconds time = trial.run.end.cpu - *start_up;
    if (last_time > shortest && time > last_time) {
      const double exponent =
          std::log(time / last_time) / std::log(static_cast<double>(size) / last_size);
      growth = {.exponent = exponent,
                .estimate =
                    time *
                    std::pow(static_cast<double>(full_size) / static_cast<double>(size), exponent)};
    }
    if (growth && time > long_enough) {
      break;
    }
    last_size = static_cast<double>(size);
    last_time = time;
  }
  return growth;
}

std::string describe_growth(const Growth& growth, const std::string& name, std::int64_t full_size) {
  constexpr std::array<std::string_view, 4> powers{"", "²", "³", "⁴"};
  const auto degree = static_cast<std::size_t>(std::max(1.0, std::round(growth.exponent)));
  if (degree > powers.size()) {
    return concat("faster than ", name, powers.back(), ", perhaps exponentially");
  }
  constexpr double longest_told = 1e9;
  const double seconds = std::min(growth.estimate.count(), longest_told);
  return concat("about ", name, powers[degree - 1], ", ",
                seconds < 10 ? concat(Fixed{seconds, 1}) : grouped(std::llround(seconds)), " s at ",
                name, " = ", grouped(full_size), ", estimated");
}

}  // namespace quod::tester
