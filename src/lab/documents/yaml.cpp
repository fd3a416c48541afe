#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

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
    Value::List merged;
    std::set<std::string> names;
    for (const auto& member : node) {
      const std::string& name = member.first.Scalar();
      Value value = yaml_value(member.second, depth + 1, count);
      if (name == "<<") {
        merged = value.as<Value::List>() != nullptr ? *value.as<Value::List>() : Value::List{value};
      } else if (names.insert(name).second) {
        members.push_back({name, std::move(value)});
      } else {
        throw YAML::Exception{member.first.Mark(),
                              concat("the key ", in_quotes(name), " is repeated")};
      }
    }
    // `<<: *other` supplies the keys that this map lacks. The library leaves that to its user.
    for (const Value& other : merged) {
      if (other.as<Value::Record>() == nullptr) {
        throw YAML::Exception{node.Mark(), "only a map can be merged with <<"};
      }
      std::ranges::copy_if(*other.as<Value::Record>(), std::back_inserter(members),
                           [&](const Member& member) { return names.insert(member.name).second; });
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
