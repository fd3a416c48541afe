#include "catalog/json/value_text.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "core/text/text.hpp"

namespace quod {
namespace {

using Json = nlohmann::json;

/// Receives the parser's events. The library's own tree would double the memory of a large witness.
class ValueBuilder {
 public:
  bool null() { return add(Value{}); }
  bool boolean(bool truth) { return add(Value{truth}); }
  bool number_integer(std::int64_t number) { return add(Value{number}); }
  bool number_unsigned(std::uint64_t number) {
    return std::in_range<std::int64_t>(number) ? add(Value{static_cast<std::int64_t>(number)})
                                               : add(Value{static_cast<double>(number)});
  }
  bool number_float(double number, const std::string& /*spelling*/) { return add(Value{number}); }
  bool string(std::string& text) { return add(Value{std::move(text)}); }
  static bool binary(Json::binary_t& /*bytes*/) { return false; }

  bool start_object(std::size_t /*size*/) { return open(Value{Value::Record{}}); }
  bool start_array(std::size_t /*size*/) { return open(Value{Value::List{}}); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    auto& members = *open_.back().as<Value::Record>();
    if (open_.back().find(name) != nullptr) {
      throw JsonError{0, concat("the key ", in_quotes(name), " is given twice")};
    }
    if (members.size() == most_json_keys) {
      throw JsonError{0, concat("an object has more than ", most_json_keys, " keys")};
    }
    members.push_back({std::move(name), Value{}});
    return true;
  }

  static bool parse_error(std::size_t position, const std::string& /*token*/,
                          const Json::exception& error) {
    // The library's message starts with its own idea of the place, and may end with a long token.
    std::string_view cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
    cause = cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 100));
    throw JsonError{std::max<std::size_t>(position, 1) - 1, printable(cause)};
  }

  Value take_result() { return std::move(result_); }

 private:
  bool open(Value container) {
    if (open_.size() == deepest_json) {
      throw JsonError{0, concat("it nests more than ", deepest_json, " deep")};
    }
    open_.push_back(std::move(container));
    return true;
  }

  bool close() {
    Value container = std::move(open_.back());
    open_.pop_back();
    return add(std::move(container));
  }

  bool add(Value value) {
    if (open_.empty()) {
      result_ = std::move(value);
    } else if (auto* items = open_.back().as<Value::List>()) {
      items->push_back(std::move(value));
    } else {
      open_.back().as<Value::Record>()->back().value = std::move(value);
    }
    return true;
  }

  std::vector<Value> open_;
  Value result_;
};

struct JsonWriter {
  std::string& out;

  void operator()(std::monostate /*null*/) const { out += "null"; }
  void operator()(bool truth) const { out += truth ? "true" : "false"; }
  void operator()(std::int64_t number) const { append(out, number); }
  void operator()(double number) const { out += Json(number).dump(); }
  void operator()(const std::string& text) const {
    out += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
  }

  void operator()(const Value::Written& text) const { out += text.json; }

  void operator()(const Value::List& items) const {
    out += '[';
    for (const Value& item : items) {
      if (&item != items.data()) {
        out += ',';
      }
      append_json(out, item);
    }
    out += ']';
  }

  void operator()(const Value::Record& members) const {
    out += '{';
    for (const Member& member : members) {
      if (&member != members.data()) {
        out += ',';
      }
      (*this)(member.name);
      out += ':';
      append_json(out, member.value);
    }
    out += '}';
  }
};

}  // namespace

Value parse_json(std::string_view text) {
  ValueBuilder builder;
  Json::sax_parse(text, &builder);
  return builder.take_result();
}

void append_json(std::string& out, const Value& value) {
  std::visit(JsonWriter{out}, value.content());
}

}  // namespace quod
