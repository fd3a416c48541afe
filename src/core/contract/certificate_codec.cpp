#include "core/contract/certificate_codec.hpp"

#include "core/text/numbers.hpp"

namespace quod::spelling {
namespace {

// Either spelling is read, whichever is written.
std::optional<std::int64_t> integer_in(const Value& value) {
  if (const auto* digits = value.as<std::string>()) {
    return parse_integer(*digits);
  }
  const auto* number = value.as<std::int64_t>();
  return number != nullptr ? std::optional{*number} : std::nullopt;
}

}  // namespace

Value of_integer(std::int64_t number, Spelling spelling) {
  return spelling.quoted ? Value{concat(number + spelling.base)} : Value{number + spelling.base};
}

Value of_absence(Spelling spelling) {
  if (spelling.absent.empty()) {
    return {};
  }
  const std::optional<std::int64_t> number = parse_integer(spelling.absent);
  return number && !spelling.quoted ? Value{*number} : Value{std::string{spelling.absent}};
}

bool means_absence(const Value& value, Spelling spelling) {
  if (spelling.absent.empty()) {
    const auto* members = value.as<Value::Record>();
    return value.is_null() || (members != nullptr && members->empty());
  }
  if (const std::optional<std::int64_t> number = parse_integer(spelling.absent)) {
    return integer_in(value) == number;
  }
  const auto* word = value.as<std::string>();
  return word != nullptr && *word == spelling.absent;
}

std::int64_t to_integer(const Value& value, Range range, Spelling spelling) {
  const std::optional<std::int64_t> number = integer_in(value);
  if (!number) {
    throw MalformedValue{"an integer", &value};
  }
  // The base stays inside the type too, so that a message can add it back.
  range.least += spelling.base;
  if (!range.contains(*number)) {
    throw MalformedValue{concat("an integer from ", range.least, " to ", range.most), &value};
  }
  return *number - spelling.base;
}

double to_real(const Value& value) {
  const auto* whole = value.as<std::int64_t>();
  return whole != nullptr ? static_cast<double>(*whole) : to_kind<double>(value, "a number");
}

std::size_t to_word(const Value& value, std::span<const std::string_view> words) {
  const auto* text = value.as<std::string>();
  const auto found = text != nullptr ? std::ranges::find(words, *text) : words.end();
  if (found == words.end()) {
    throw MalformedValue{concat("one of ", joined(words, ", ")), &value};
  }
  return static_cast<std::size_t>(found - words.begin());
}

const Value::List& to_list(const Value& value, std::optional<std::size_t> length) {
  const auto& items = to_kind<Value::List>(value, "an array");
  if (length && items.size() != *length) {
    throw MalformedValue{concat("an array of ", counted(*length, "item")), &value};
  }
  return items;
}

}  // namespace quod::spelling
