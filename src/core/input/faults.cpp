#include "core/input/faults.hpp"

namespace quod {

std::string Diagnostic::text() const {
  std::string text = concat(printable(source), ':', place.line, ':', place.column, ": ", message);
  if (!excerpt.empty()) {
    append(text, "\n  ", excerpt, "\n  ", std::string(caret, ' '), '^');
  }
  return note.empty() ? text : concat(text, "\nnote: ", note);
}

}  // namespace quod
