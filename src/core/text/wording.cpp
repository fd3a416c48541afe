#include "core/text/wording.hpp"

#include <algorithm>

#include "core/text/text.hpp"

namespace quod {
namespace {

// Names what cannot be seen; empty for a visible character.
std::string_view name_of_invisible(std::string_view text) {
  switch (text.front()) {
    case ' ':
      return "a space";
    case '\n':
      return "the end of the line";
    case '\t':
      return "a tab";
    case '\v':
      return "a vertical tab";
    case '\f':
      return "a page break";
    case '\r':
      return "a carriage return (lines end with LF alone)";
    default:
      break;
  }
  if (text.starts_with("\xEF\xBB\xBF")) {
    return "a byte-order mark";
  }
  return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ? "UTF-16 text" : "";
}

}  // namespace

std::string one_of(std::string_view alphabet) {
  std::string text;
  for (std::size_t index = 0; index < alphabet.size(); ++index) {
    if (index > 0) {
      text += index + 1 == alphabet.size() ? " or " : ", ";
    }
    append(text, '`', alphabet[index], '`');
  }
  return text;
}

std::string describe_found(std::string_view text) {
  if (text.empty()) {
    return "the end of the input";
  }
  if (const std::string_view name = name_of_invisible(text); !name.empty()) {
    return std::string{name};
  }
  const std::string_view token{text.begin(), std::find_if(text.begin(), text.end(), is_blank)};
  const bool numbers_with_commas = is_digit(token.back()) || is_digit(token.front());
  if (numbers_with_commas && token.find_first_of(",;") != std::string_view::npos) {
    return concat(in_quotes(token),
                  "; put spaces between numbers, and write them with no decimal comma or"
                  " thousands separator");
  }
  return in_quotes(token);
}

}  // namespace quod
