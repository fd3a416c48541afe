#include "core/input/scanner.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

#include "core/input/byte_source.hpp"
#include "core/text/utf8.hpp"
#include "core/text/wording.hpp"

namespace quod {
namespace {

struct SignedDigits {
  bool negative = false;
  std::string_view digits;  // No leading zero, but for zero itself.
  bool plain = true;        // Spelled as a judge writes it.
};

std::optional<SignedDigits> split_integer(std::string_view token) {
  const bool minus = token.starts_with('-');
  std::string_view digits = token.substr(minus || token.starts_with('+') ? 1 : 0);
  if (digits.empty() || count_leading_digits(digits) < digits.size()) {
    return std::nullopt;
  }
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  const bool negative = minus && digits != "0";
  return SignedDigits{.negative = negative,
                      .digits = digits,
                      .plain = token.size() == digits.size() + (negative ? 1 : 0)};
}

constexpr std::string_view plain_spelling = " with no plus sign, leading zero or minus zero";

std::string too_long(std::string_view what, std::size_t limit) {
  return concat("expected ", what, " of at most ", limit, " bytes, found a longer one");
}

constexpr std::string_view run_of_blanks = "a run of blanks";

}  // namespace

Scanner::Scanner(ByteSource& source, Rules rules, Warn warn)
    : rules_{rules},
      warn_{std::move(warn)},
      window_{source},
      cursor_{window_.begin()},
      token_{cursor_} {}

bool Scanner::load(std::size_t ahead) {
  if (ahead > longest_token) {
    fail_at(window_.place_of(cursor_), too_long("a token", longest_token));
  }
  const std::uint64_t cursor = window_.offset_of(cursor_);
  const std::uint64_t token = window_.offset_of(token_);
  const auto follow_window = [&] {
    cursor_ = window_.point_at(cursor);
    token_ = window_.point_at(token);
  };
  bool grew = true;
  while (grew && cursor_ + ahead >= window_.end()) {
    try {
      grew = window_.extend(cursor_);
    } catch (const InputError&) {
      follow_window();  // A judge reads on after a fault in an output.
      throw;
    }
    follow_window();
  }
  return grew;
}

void Scanner::skip_blanks() {
  for (std::size_t passed = 0; !strict() && has(0) && is_blank(*cursor_); ++passed) {
    if (passed == longest_gap) {
      fail_at(window_.place_of(cursor_), too_long(run_of_blanks, longest_gap));
    }
    advance(1);
  }
}

std::size_t Scanner::blanks_end(std::size_t ahead) {
  for (std::size_t passed = 0; has(ahead) && is_blank(cursor_[ahead]); ++passed) {
    if (passed == longest_gap) {
      fail_at(window_.place_of(cursor_ + ahead), too_long(run_of_blanks, longest_gap));
    }
    ++ahead;
  }
  return ahead;
}

std::size_t Scanner::token_end(std::size_t ahead) {
  while (has(ahead)) {
    ahead += first_marked({cursor_ + ahead, window_.end()}, blanks_among);
    if (cursor_ + ahead != window_.end()) {
      break;
    }
  }
  if (ahead > longest_token) {
    fail_at(window_.place_of(cursor_), too_long("a token", longest_token));
  }
  return ahead;
}

std::string_view Scanner::take_token() {
  skip_blanks();
  if (strict() && cursor_ != window_.begin() && cursor_[-1] != '\n') {
    if (!has(0) || *cursor_ != ' ') {
      return {};
    }
    advance(1);
  }
  const std::size_t length = token_end(0);
  if (length == 0) {
    return {};
  }
  token_ = cursor_;
  advance(length);
  return {token_, length};
}

std::string_view Scanner::any_word(std::string_view what) {
  const std::string_view token = take_token();
  if (token.empty()) {
    fail_before(what);
  }
  return token;
}

std::int64_t Scanner::any_integer(const Field& field) {
  const Range range = range_of(field);
  const std::string_view token = take_token();
  if (token.empty()) {
    fail_before(describe(field, range));
  }
  const std::optional<SignedDigits> number = split_integer(token);
  const char* start = token.data() + (token.starts_with('+') ? 1 : 0);
  std::int64_t value = 0;
  if (!number || std::from_chars(start, cursor_, value).ec != std::errc{} ||
      !range.contains(value)) {
    fail_expecting(describe(field, range));
  }
  if (strict() && !number->plain) {
    fail_expecting(concat(describe(field, range), plain_spelling));
  }
  return value;
}

std::string_view Scanner::respelled(std::string_view token, std::string_view what) {
  const std::optional<SignedDigits> number = split_integer(token);
  if (!number) {
    fail_expecting(what);
  }
  if (number->plain) {
    return token;
  }
  if (strict()) {
    fail_expecting(concat(what, plain_spelling));
  }
  respelled_ = concat(number->negative ? "-" : "", number->digits);
  return respelled_;
}

std::string_view Scanner::row(std::string_view what, std::size_t length,
                              std::string_view alphabet) {
  const std::string_view token = word(what);
  std::array<bool, 256> known{};
  for (const char character : alphabet) {
    known[static_cast<unsigned char>(character)] = true;
  }
  for (std::size_t index = 0; index < token.size(); ++index) {
    if (!known[static_cast<unsigned char>(token[index])]) {
      const std::string_view rest = token.substr(index);
      fail_at(place(index), concat("expected ", one_of(alphabet), " in ", what, ", found ",
                                   in_quotes(rest.substr(0, first_character(rest).length))));
    }
  }
  if (token.size() != length) {
    fail_at(place(std::min(length, token.size())), concat("expected ", counted(length, "character"),
                                                          " in ", what, ", found ", token.size()));
  }
  return token;
}

char Scanner::any_symbol(std::string_view what, std::string_view alphabet) {
  const std::string_view token = take_token();
  if (token.size() == 1 && alphabet.find(token.front()) != std::string_view::npos) {
    return token.front();
  }
  const std::string expected = concat(what, " (", one_of(alphabet), ')');
  if (token.empty()) {
    fail_before(expected);
  }
  fail_expecting(expected);
}

void Scanner::demand_line_end() {
  if (!has(0) || *cursor_ != '\n') {
    fail_before("the end of the line");
  }
  advance(1);
}

std::size_t Scanner::room_for(std::size_t count) const {
  const std::uint64_t size = std::max(source().known_size(), window_.offset_of(window_.end()));
  return std::min<std::uint64_t>(count, ((size - window_.offset_of(cursor_)) / 2) + 1);
}

bool Scanner::at_end() {
  if (quick_length() > 0) {
    return false;
  }
  skip_blanks();
  return !has(0);
}

bool Scanner::ends_mid_line() {
  if (*cursor_ == '\n' || (cursor_ != window_.begin() && cursor_[-1] == '\n')) {
    return false;
  }
  for (std::size_t passed = 0; !strict() && has(0) && *cursor_ != '\n' && is_blank(*cursor_);
       ++passed) {
    if (passed == longest_gap) {
      fail_at(window_.place_of(cursor_), too_long(run_of_blanks, longest_gap));
    }
    advance(1);
  }
  return !has(0);
}

bool Scanner::would_wait() {
  return std::all_of(cursor_, window_.end(), is_blank) && source().would_wait();
}

std::string_view Scanner::peek(std::size_t skipped) {
  skip_blanks();
  std::size_t start = blanks_end(0);
  for (; skipped > 0; --skipped) {
    start = blanks_end(token_end(start));
  }
  const std::size_t end = token_end(start);
  return {cursor_ + start, end - start};
}

std::string_view Scanner::peek_line(std::size_t longest) {
  skip_blanks();
  std::size_t length = 0;
  while (length < longest && has(length) && cursor_[length] != '\n') {
    ++length;
  }
  return {cursor_, length};
}

std::string_view Scanner::blanks_before_next() {
  skip_blanks();
  const char* start = cursor_;
  while (start != window_.begin() && is_blank(start[-1])) {
    --start;
  }
  return {start, cursor_};
}

void Scanner::skip_line() {
  skip_blanks();
  for (std::size_t passed = 0; has(0) && *cursor_ != '\n'; ++passed) {
    if (passed == longest_gap) {
      fail_at(window_.place_of(cursor_), too_long("a line", longest_gap));
    }
    advance(1);
  }
}

std::string_view Scanner::rest() {
  std::size_t length = 0;
  while (has(length)) {
    length = static_cast<std::size_t>(window_.end() - cursor_);
    if (length > longest_token) {
      fail_at(window_.place_of(cursor_), too_long("a file", longest_token));
    }
  }
  token_ = cursor_;
  advance(length);
  return {token_, length};
}

void Scanner::fail_before(std::string_view what) {
  const bool ended = !has(0);
  const char* point = cursor_;
  // The end of the last line says more than the empty line after it.
  while (ended && !strict() && point != window_.begin() && is_blank(point[-1])) {
    --point;
  }
  fail_at(window_.place_of(point),
          concat("expected ", what, ", found ", describe_found({cursor_, window_.end()})));
}

void Scanner::fail_expecting(std::string_view what) {
  fail_at(place(), concat("expected ", what, ", found ", describe_found({token_, window_.end()})));
}

void Scanner::fail_at(Place place, std::string message) const {
  throw InputError{window_.diagnose(place, std::move(message))};
}

void Scanner::warn_at(Place place, std::string_view message) const {
  if (warn_) {
    Diagnostic warning{
        .source = source().name(), .place = place, .message = concat("warning: ", message)};
    warn_(warning);
  }
}

}  // namespace quod
