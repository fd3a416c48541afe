// quod only reads, and the formatters are slow to compile.
#define TOML_ENABLE_FORMATTERS 0   // NOLINT(*-naming)
#define TOML_MAX_NESTED_VALUES 64  // NOLINT(*-naming)
#include <toml++/toml.h>

#include <algorithm>

#include "core/input/faults.hpp"
#include "core/text/lines.hpp"
#include "tester/documents/documents.hpp"

namespace quod::tester {

namespace {

static_assert(TOML_MAX_NESTED_VALUES == deepest_document);

/// The library recurses once for each part of a dotted key, with no limit. A key lies on one line.
void refuse_long_keys(std::string_view text, const std::string& name) {
  constexpr std::ptrdiff_t most_dots = 256;
  int number = 0;
  for (const std::string_view line : lines_of(text)) {
    ++number;
    if (std::ranges::count(line, '.') > most_dots) {
      throw UsageError{
          concat(printable(name), ':', number, ": the line has more than ", most_dots, " dots")};
    }
  }
}

Value toml_value(const toml::node& node, std::size_t depth, const std::string& name) {
  if (depth > deepest_document) {
    throw UsageError{concat(printable(name), ':', node.source().begin.line, ": it nests more than ",
                            deepest_document, " deep")};
  }
  if (const toml::table* table = node.as_table()) {
    Value::Record members;
    for (const auto& [key, value] : *table) {
      members.push_back({std::string{key.str()}, toml_value(value, depth + 1, name)});
    }
    return Value{std::move(members)};
  }
  if (const toml::array* array = node.as_array()) {
    Value::List items;
    for (const toml::node& item : *array) {
      items.push_back(toml_value(item, depth + 1, name));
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
  refuse_long_keys(text, name);
  try {
    return {toml_value(toml::parse(text), 0, name), name};
  } catch (const toml::parse_error& error) {
    throw UsageError{concat(printable(name), ':', error.source().begin.line, ':',
                            error.source().begin.column,
                            ": not valid TOML: ", printable(error.description()))};
  }
}

}  // namespace quod::tester
