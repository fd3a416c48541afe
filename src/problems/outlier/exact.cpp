#include "problems/outlier/exact.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>

#include "core/text/text.hpp"
#include "problems/outlier/big_arithmetic.hpp"
#include "problems/outlier/decimal.hpp"

namespace quod::outlier {

mpq_class exact_value(const std::string& text) {
  const Decimal decimal = parse_decimal(text).value();
  const std::int64_t places = std::max<std::int64_t>(decimal.places(), 0);
  return mpq_class{BigArithmetic::scaled(decimal, places)} /
         BigArithmetic::scaled({.whole = "1"}, places);
}

mpq_class fraction_of(const std::string& numerator, const Witness& witness) {
  return mpq_class{numerator, 10} / mpq_class{witness.denominator, 10};
}

mpq_class polynomial_at(const mpq_class& point, const Witness& witness) {
  mpq_class sum;
  for (std::size_t power = witness.coefficients.size(); power-- > 0;) {
    sum = (sum * point) + mpz_class{witness.coefficients[power], 10};
  }
  return sum / mpz_class{witness.denominator, 10};
}

std::string rounded(const mpq_class& number) {
  constexpr int most_digits = 7;
  if (number == 0) {
    return "0";
  }
  mp_exp_t whole_digits = 0;
  std::string digits =
      mpf_class{mpq_class{abs(number)}, 128}.get_str(whole_digits, 10, most_digits);
  std::string exponent;
  if (whole_digits > most_digits || whole_digits < -3) {
    exponent = concat('e', whole_digits - 1);
    whole_digits = 1;
  } else if (whole_digits < 1) {
    digits.insert(0, static_cast<std::size_t>(1 - whole_digits), '0');
    whole_digits = 1;
  }
  if (std::ssize(digits) > whole_digits) {
    digits.insert(static_cast<std::size_t>(whole_digits), ".");
  } else {
    digits.resize(static_cast<std::size_t>(whole_digits), '0');
  }
  return concat(number < 0 ? "-" : "", digits, exponent);
}

Window window_around(std::size_t index, std::size_t count, std::size_t most) {
  const std::size_t shown = std::min(count, most);
  const std::size_t first = std::min(index - std::min(index, shown / 2), count - shown);
  return {.first = first, .end = first + shown};
}

}  // namespace quod::outlier
