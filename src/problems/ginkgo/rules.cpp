#include "problems/ginkgo/rules.hpp"

#include <algorithm>
#include <iterator>

#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"

namespace quod::ginkgo {
namespace {

/// The part's magnitude, or 2 if it is larger.
int checked_magnitude(std::string_view part, const Field& field) {
  const std::string_view digits = without_sign(part);
  require_accepted(digits_field, std::ssize(digits));
  int magnitude = 0;
  for (const char digit : digits) {
    if (!is_digit(digit)) {
      throw InvalidInstance{
          concat("expected ", field.meaning, " as an integer, found ", in_quotes(part))};
    }
    magnitude = std::min((10 * magnitude) + (digit - '0'), 2);
  }
  return magnitude;
}

}  // namespace

void require_valid(const Instance& number) {
  const int real = checked_magnitude(number.real, real_field);
  const int imaginary = checked_magnitude(number.imaginary, imaginary_field);
  require(real + imaginary > 1,
          "the norm m^2 + n^2 must be above 1: zero and the units are neither prime nor composite");
}

}  // namespace quod::ginkgo
