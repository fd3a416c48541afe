// The number and its factors as points of the plane, for both kinds of picture.
#pragma once

#include <gmpxx.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/text/text.hpp"
#include "picture/explanation.hpp"
#include "picture/scene.hpp"
#include "problems/ginkgo/gaussian.hpp"
#include "problems/ginkgo/parts.hpp"

namespace quod::ginkgo {

/// For people: "7 + 4i", "-7" or "i", with the middle of a long part left out.
inline std::string name_of(const Gaussian& number) {
  constexpr std::size_t longest_part = 15;
  std::string real = abridged(number.real.get_str(), longest_part);
  if (number.imaginary == 0) {
    return real;
  }
  const mpz_class height = abs(number.imaginary);
  const std::string imaginary =
      concat(height == 1 ? "" : abridged(height.get_str(), longest_part), 'i');
  if (number.real == 0) {
    return concat(number.imaginary < 0 ? "-" : "", imaginary);
  }
  return concat(real, number.imaginary < 0 ? " - " : " + ", imaginary);
}

/// The number, then its factors if they are known.
inline std::vector<Gaussian> points_of(const Instance& number, const Witness& witness) {
  std::vector<Gaussian> points{Gaussian::of(number)};
  if (witness.factors) {
    points.push_back(Gaussian::of(witness.factors->front()));
    points.push_back(Gaussian::of(witness.factors->back()));
  }
  return points;
}

/// The size of the largest part.
inline mpz_class reach_of(const std::vector<Gaussian>& points) {
  mpz_class reach = 1;
  for (const Gaussian& point : points) {
    reach = std::max<mpz_class>({reach, abs(point.real), abs(point.imaginary)});
  }
  return reach;
}

/// From -1 to 1 both ways, with y downward.
inline Spot offset_of(const Gaussian& point, const mpz_class& reach) {
  constexpr int grain = 100'000;
  const mpz_class across = point.real * grain / reach;
  const mpz_class up = point.imaginary * grain / reach;
  return {across.get_d() / grain, -up.get_d() / grain};
}

/// "7 + 4i is composite".
inline std::string finding_of(const Gaussian& number, bool prime) {
  if (!prime) {
    return concat(name_of(number), " is composite");
  }
  const bool proved = number.tested_integer() < mpz_class{proven_bound};
  return concat(name_of(number), proved ? " is prime" : " is a probable prime");
}

}  // namespace quod::ginkgo
