// Leaves out each value in turn, and predicts one of the rest from the others by Lagrange's
// formula.
#include <cmath>
#include <iostream>
#include <limits>
#include <string_view>
#include <vector>

#include "solution.hpp"

namespace faulty::outlier {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

int predicted_point(int left_out) {
  return left_out == 0 ? 1 : 0;
}

double miss_without(const std::vector<double>& values, int left_out, std::string_view fault) {
  const int count = static_cast<int>(values.size());
  const int target = predicted_point(left_out);
  const auto is_node = [&](int point) { return point != left_out && point != target; };
  double prediction = 0;
  for (int node = 0; node < count; ++node) {
    double term = is_node(node) ? values[node] : 0;
    for (int other = 0; other < count; ++other) {
      if (is_node(other) && other != node) {
        const double factor = static_cast<double>(target - other) / (node - other);
        term *= fault == "integer-division" ? std::trunc(factor) : factor;
      }
    }
    prediction += term;
  }
  return std::abs(prediction - values[target]);
}

/// A miss below it counts as a fit. The right solution needs none: it takes the least miss.
double tolerance(double value, std::string_view fault) {
  if (fault == "relative-epsilon") {
    return 1e-3 * std::abs(value);
  }
  return fault == "loose-epsilon" ? 0.3 : 1e-6;
}

void run(std::string_view fault) {
  double least_miss = infinity;
  int answer = -1;
  for (int degree = 0; std::cin >> degree && degree > 0;) {
    const int count = degree + 3;
    std::vector<double> values(fault == "array-one-short" && count == 8 ? 7 : count);
    for (int point = 0; point < count; ++point) {
      std::cin >> values.at(point);
    }
    if (fault != "best-not-reset") {
      least_miss = infinity;
      answer = -1;
    }
    for (int left_out = 0; left_out < count - (fault == "last-not-tried" ? 1 : 0); ++left_out) {
      const double miss = miss_without(values, left_out, fault);
      if (fault.ends_with("epsilon")
              ? answer < 0 && miss < tolerance(values[predicted_point(left_out)], fault)
              : miss < least_miss) {
        least_miss = miss;
        answer = left_out;
      }
    }
    std::cout << answer << '\n';
  }
}

}  // namespace

Solution solution() {
  return {.faults = {{"array-one-short", "5\n2\n0\n0\n0\n0\n0\n0\n0\n0\n"},
                     {"best-not-reset", "1\n2\n0\n0\n0\n1\n0\n2\n0\n0\n0\n"},
                     {"integer-division", "1\n0\n0\n0\n2\n0\n"},
                     {"last-not-tried", "1\n0\n0\n0\n2\n0\n"},
                     {"loose-epsilon", "3\n0\n0\n0\n0\n0\n1\n0\n"},
                     {"relative-epsilon", "1\n2\n0\n0\n0\n0\n"},
                     {"tight-epsilon", "1\n0\n0\n0.000002\n2\n0\n"}},
          .run = run};
}

}  // namespace faulty::outlier
