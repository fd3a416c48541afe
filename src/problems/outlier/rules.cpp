#include "problems/outlier/rules.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"

namespace quod::outlier {

std::string describe_accepted_value() {
  return concat("a value (a decimal of at most ", longest_decimal,
                " characters, with any exponent from -", largest_exponent, " to ", largest_exponent,
                ')');
}

Values require_valid(const Instance& samples) {
  require_accepted(degree_field, std::ssize(samples.values) - spare_values);
  Values values;
  values.decimals.reserve(samples.values.size());
  for (const std::string& text : samples.values) {
    const std::optional<Decimal> decimal = parse_decimal(text);
    if (!decimal) {
      throw InvalidInstance{
          concat("expected ", describe_accepted_value(), ", found ", in_quotes(text))};
    }
    values.decimals.push_back(*decimal);
    values.whole_digits = std::max(values.whole_digits, decimal->whole_digits());
    values.places = std::max(values.places, decimal->places());
  }
  return values;
}

}  // namespace quod::outlier
