#include "core/solving/preconditions.hpp"

#include <limits>

namespace quod {

std::string describe(const Field& field, Range range) {
  std::string text = concat(field.meaning, field.symbol.empty() ? "" : " ", field.symbol);
  if (range.least == range.most) {
    return concat(text, " (only ", range.least, ')');
  }
  if (range.most == std::numeric_limits<std::int64_t>::max() && range.least >= -1) {
    return concat(text, " (", range.least, " or more)");
  }
  return concat(text, " (", range.least, " to ", range.most, ')');
}

void reject_value(const Field& field, std::int64_t value) {
  throw InvalidInstance{concat("expected ", describe(field, field.accepted), ", found ", value)};
}

}  // namespace quod
