#include "core/input/faults.hpp"

namespace quod {

std::string Diagnostic::text() const {
  std::string text = concat(printable(source), ':', place.line, ':', place.column, ": ", message);
  if (!excerpt.empty()) {
    append(text, "\n  ", excerpt, "\n  ", std::string(caret, ' '), '^');
  }
  return note.empty() ? text : concat(text, "\nnote: ", note);
}

std::string describe(const Field& field, Range range) {
  std::string text = concat(field.meaning, field.symbol.empty() ? "" : " ", field.symbol);
  if (range.least == range.most) {
    return concat(text, " (only ", range.least, ')');
  }
  return concat(text, " (", range.least, " to ", range.most, ')');
}

void reject_value(const Field& field, std::int64_t value) {
  throw InvalidInstance{concat("expected ", describe(field, field.accepted), ", found ", value)};
}

}  // namespace quod
