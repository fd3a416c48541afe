#include "core/contract/value.hpp"

#include "core/text/text.hpp"

namespace quod {

Value::Value() = default;
Value::Value(bool truth) : content_{truth} {}
Value::Value(std::int64_t number) : content_{number} {}
Value::Value(double number) : content_{number} {}
Value::Value(std::string text) : content_{std::move(text)} {}
Value::Value(List items) : content_{std::move(items)} {}
Value::Value(Record members) : content_{std::move(members)} {}
Value::Value(Written text) : content_{std::move(text)} {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

const Value* Value::find(std::string_view name) const {
  if (const auto* members = as<Record>()) {
    for (const Member& member : *members) {
      if (member.name == name) {
        return &member.value;
      }
    }
  }
  return nullptr;
}

std::string Value::describe() const {
  if (const auto* truth = as<bool>()) {
    return *truth ? "true" : "false";
  }
  if (const auto* number = as<std::int64_t>()) {
    return concat(*number);
  }
  if (const auto* text = as<std::string>()) {
    return concat("the string ", in_quotes(*text));
  }
  if (const auto* items = as<List>()) {
    return concat("an array of ", counted(items->size(), "item"));
  }
  if (as<double>() != nullptr) {
    return "a real number";
  }
  return is_null() ? "null" : "an object";
}

MalformedValue::MalformedValue(std::string_view expected, const Value* found)
    : MalformedValue{expected, found != nullptr ? found->describe() : "nothing"} {}

MalformedValue::MalformedValue(std::string_view expected, const std::string& found)
    : std::runtime_error{concat("expected ", expected, ", found ", found)} {}

MalformedValue MalformedValue::inside(std::string_view step) const {
  MalformedValue outer = *this;
  outer.path_.insert(0, step);
  return outer;
}

std::string MalformedValue::message() const {
  return path_.empty() ? what()
                       : concat(path_.substr(path_.starts_with('.') ? 1 : 0), ": ", what());
}

}  // namespace quod
