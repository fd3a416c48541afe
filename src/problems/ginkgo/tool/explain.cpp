#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/text.hpp"
#include "generated/ginkgo_tool.hpp"
#include "picture/explanation.hpp"
#include "problems/ginkgo/parts.hpp"
#include "problems/ginkgo/rules.hpp"
#include "problems/ginkgo/tool/plane.hpp"

namespace quod::ginkgo {
namespace {

std::string shown(const mpz_class& integer) {
  return abridged(integer.get_str());
}

/// Names the test that the solver used. Up to the contest's largest norm that is a sieve.
std::string prime_test_in_words(const mpz_class& tested) {
  if (tested <= static_cast<long>(contest_norms.most)) {
    return concat(shown(tested), " is prime because no smaller prime divides it.");
  }
  return concat(shown(tested), tested < mpz_class{proven_bound}
                                   ? " passes the Miller-Rabin test to the prime bases up to 41, "
                                     "which is a proof at this size."
                                   : " passes the Baillie-PSW test. No composite is known to pass "
                                     "it, but that is not a proof.");
}

std::vector<std::string> why_prime(const Gaussian& number) {
  const mpz_class tested = number.tested_integer();
  const std::string rule =
      number.on_an_axis()
          ? concat("It lies on an axis, at distance ", shown(tested),
                   " from 0. That is a prime, so both factors would need it as their norm m^2 + "
                   "n^2. But it is 3 modulo 4, which no sum of two squares is.")
          : concat(
                "Its norm m^2 + n^2 is ", shown(tested),
                ", a prime. Norms multiply, so one of any two factors has norm 1 and is a unit.");
  return {rule, prime_test_in_words(tested)};
}

std::vector<std::string> why_composite(const std::vector<Gaussian>& points,
                                       const Witness& witness) {
  const Gaussian& number = points.front();
  if (witness.factors) {
    return {concat("It is (", name_of(points[1]), ")(", name_of(points[2]), ")."),
            concat("The norms m^2 + n^2 multiply too: ", shown(points[1].norm()), " * ",
                   shown(points[2].norm()), " = ", shown(number.norm()),
                   ". Neither is 1, so neither factor is a unit.")};
  }
  const std::string tested = shown(number.tested_integer());
  const std::string no_factor = "A bounded search found no factor, and the proof needs none.";
  if (!witness.failed_base) {
    return {concat("It lies on an axis, at distance ", tested,
                   " from 0, which is 1 modulo 4. Such a distance is composite, or a prime a^2 + "
                   "b^2 = (a + bi)(a - bi)."),
            no_factor};
  }
  return {concat("It could be prime only if its ",
                 number.on_an_axis() ? "distance from 0, " : "norm m^2 + n^2, ", tested,
                 ", were. That fails the Miller-Rabin test to base ", *witness.failed_base,
                 ", which every prime passes."),
          no_factor};
}

TextPicture text_picture_of(const std::vector<Gaussian>& points) {
  constexpr long longest_arm = 8;
  const mpz_class reach = reach_of(points);
  const bool to_scale = reach <= longest_arm;
  const long arm = to_scale ? reach.get_si() : longest_arm;
  TextPicture picture;
  const auto put = [&](long across, long down, std::string_view mark, Ink ink) {
    picture.put(static_cast<std::size_t>(arm + down), static_cast<std::size_t>(2 * (arm + across)),
                mark, ink);
  };
  for (long down = -arm; down <= arm; ++down) {
    for (long across = -arm; across <= arm; ++across) {
      put(across, down, to_scale ? "." : " ", Ink::line);
    }
  }
  for (long along = -arm; along <= arm; ++along) {
    put(along, 0, "-", Ink::muted);
    put(0, along, along == 0 ? "+" : "|", Ink::muted);
  }
  constexpr std::string_view marks = "Zab";
  for (std::size_t index = points.size(); index-- > 0;) {
    const Spot spot = offset_of(points[index], reach) * static_cast<double>(arm);
    put(std::lround(spot.x), std::lround(spot.y), marks.substr(index, 1),
        index == 0 ? Ink::answer : Ink::accent);
  }
  picture.row();
  for (std::size_t index = 0; index < points.size(); ++index) {
    picture.row(concat(marks[index], " = ", name_of(points[index])), Ink::muted);
  }
  picture.row(concat("+ is 0; each axis reaches ", shown(reach), ", the real one to the right"),
              Ink::muted);
  return picture;
}

}  // namespace

Explanation explain(const Instance& number, const Solution& solution) {
  const std::vector<Gaussian> points = points_of(number, *solution.witness);
  return {.answer = concat(
              solution.prime ? "P: " : "C: ", finding_of(points.front(), solution.prime), '.'),
          .reasons =
              solution.prime ? why_prime(points.front()) : why_composite(points, *solution.witness),
          .picture = text_picture_of(points)};
}

}  // namespace quod::ginkgo
