#define TOML_ENABLE_FORMATTERS \
  0  // NOLINT(*-naming): quod only reads, and they are slow to compile.
#include <toml++/toml.h>

#include "core/input/faults.hpp"
#include "lab/documents/documents.hpp"

namespace quod::lab {

namespace {

Value toml_value(const toml::node& node) {
  if (const toml::table* table = node.as_table()) {
    Value::Record members;
    for (const auto& [key, value] : *table) {
      members.push_back({std::string{key.str()}, toml_value(value)});
    }
    return Value{std::move(members)};
  }
  if (const toml::array* array = node.as_array()) {
    Value::List items;
    for (const toml::node& item : *array) {
      items.push_back(toml_value(item));
    }
    return Value{std::move(items)};
  }
  if (node.is_integer()) {
    return Value{node.as_integer()->get()};
  }
  if (node.is_floating_point()) {
    return Value{node.as_floating_point()->get()};
  }
  if (node.is_boolean()) {
    return Value{node.as_boolean()->get()};
  }
  return node.is_string() ? Value{node.as_string()->get()} : Value{};
}

}  // namespace

Node parse_toml(std::string_view text, const std::string& name) {
  try {
    return {toml_value(toml::parse(text)), name};
  } catch (const toml::parse_error& error) {
    throw UsageError{concat(printable(name), ':', error.source().begin.line, ':',
                            error.source().begin.column,
                            ": not valid TOML: ", printable(error.description()))};
  }
}

}  // namespace quod::lab
