#include <yaml-cpp/yaml.h>

#include "core/input/faults.hpp"
#include "lab/documents/documents.hpp"

namespace quod::lab {

namespace {

/// Aliases can make a small file stand for an endless tree, so both measures are limited.
Value yaml_value(const YAML::Node& node, std::size_t depth, std::size_t& count) {
  constexpr std::size_t deepest = 64;
  constexpr std::size_t most_values = 1'000'000;
  if (depth > deepest || ++count > most_values) {
    throw YAML::Exception{node.Mark(), "it is too large or nested too deeply"};
  }
  if (node.IsMap()) {
    Value::Record members;
    for (const auto& member : node) {
      members.push_back({member.first.Scalar(), yaml_value(member.second, depth + 1, count)});
    }
    return Value{std::move(members)};
  }
  if (node.IsSequence()) {
    Value::List items;
    for (const YAML::Node& item : node) {
      items.push_back(yaml_value(item, depth + 1, count));
    }
    return Value{std::move(items)};
  }
  return node.IsScalar() ? Value{node.Scalar()} : Value{};
}

}  // namespace

Node parse_yaml(const std::string& text, const std::string& name) {
  try {
    std::size_t count = 0;
    return {yaml_value(YAML::Load(text), 0, count), name};
  } catch (const YAML::Exception& error) {
    throw UsageError{concat(printable(name), ':', error.mark.line + 1, ':', error.mark.column + 1,
                            ": not valid YAML: ", printable(error.msg))};
  }
}

}  // namespace quod::lab
