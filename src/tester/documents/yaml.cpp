#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

#include "core/input/faults.hpp"
#include "core/input/fold_lookalikes.hpp"
#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "tester/documents/documents.hpp"

namespace quod::tester {

namespace {

/// Quotes all that a reader could take for anything but a text.
void emit_text(YAML::Emitter& out, const std::string& text) {
  bool truth = false;
  const bool is_plain = !text.empty() && is_letter(text.front()) &&
                        lower_case(text).find_first_not_of(
                            "abcdefghijklmnopqrstuvwxyz0123456789_. ") == std::string::npos &&
                        !YAML::convert<bool>::decode(YAML::Node{text}, truth);
  out << (is_plain ? YAML::Auto : YAML::DoubleQuoted) << text;
}

void emit_value(YAML::Emitter& out, const Value& value) {
  if (const auto* record = value.as<Value::Record>()) {
    out << YAML::BeginMap;
    for (const Member& member : *record) {
      emit_text(out, member.name);
      emit_value(out, member.value);
    }
    out << YAML::EndMap;
  } else if (const auto* list = value.as<Value::List>()) {
    out << YAML::Flow << YAML::BeginSeq;
    for (const Value& item : *list) {
      emit_value(out, item);
    }
    out << YAML::EndSeq;
  } else if (const auto* text = value.as<std::string>()) {
    emit_text(out, *text);
  } else {
    out << std::get<Value::Written>(value.content()).json;
  }
}

std::string place_of(const std::string& name, const YAML::Mark& mark) {
  return concat(printable(name), ':', mark.line + 1, ':', mark.column + 1, ": ");
}

[[noreturn]] void refuse_depth(const std::string& name, const YAML::Mark& mark) {
  throw UsageError{concat(place_of(name, mark), "it nests more than ", deepest_document, " deep")};
}

/// YAML takes a no-break space for a letter, so a pasted indent would start a key of another name.
std::string with_plain_indents(std::string_view text) {
  std::string plain;
  for (std::string_view line : lines_of(text)) {
    const std::string_view indent{line.begin(), std::ranges::find_if(line, [](char byte) {
                                    return static_cast<std::int8_t>(byte) > ' ';
                                  })};
    if (const std::string folded = fold_lookalikes(indent);
        folded.find_first_not_of(' ') == std::string::npos) {
      plain += folded;
      line.remove_prefix(indent.size());
    }
    append(plain, line, '\n');
  }
  return replaced(replaced(std::move(plain), ":\u00A0", ": "), "-\u00A0", "- ");
}

/// Copies the library's tree. Aliases can make a small file stand for an endless one, so it counts
/// what it has copied.
class TreeCopier {
 public:
  explicit TreeCopier(std::string name) : name_{std::move(name)} {}

  Value copy(const YAML::Node& node, std::size_t depth) {
    count(node, depth);
    if (node.IsMap()) {
      return copy_map(node, depth);
    }
    if (node.IsSequence()) {
      Value::List items;
      for (const YAML::Node& item : node) {
        items.push_back(copy(item, depth + 1));
      }
      return Value{std::move(items)};
    }
    return node.IsScalar() ? Value{node.Scalar()} : Value{};
  }

 private:
  void count(const YAML::Node& node, std::size_t depth) {
    ++values_;
    bytes_ += node.Scalar().size();
    if (depth > deepest_document) {
      refuse_depth(name_, node.Mark());
    }
    if (values_ > most_document_values) {
      throw UsageError{concat(place_of(name_, node.Mark()), "it holds more than ",
                              most_document_values, " values")};
    }
    if (bytes_ > largest_expansion) {
      throw UsageError{concat(place_of(name_, node.Mark()), "its aliases make it larger than ",
                              largest_expansion >> 20U, " MiB")};
    }
  }

  Value copy_map(const YAML::Node& node, std::size_t depth) {
    Value::Record members;
    Value::List merged;
    std::set<std::string> names;
    for (const auto& member : node) {
      count(member.first, depth);
      const std::string& name = member.first.Scalar();
      Value value = copy(member.second, depth + 1);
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
      for (const Member& member : *other.as<Value::Record>()) {
        if (names.insert(member.name).second) {
          members.push_back(member);
        }
      }
    }
    return Value{std::move(members)};
  }

  std::string name_;
  std::size_t values_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

Node parse_yaml(const std::string& text, const std::string& name) {
  if (text.size() > largest_yaml) {
    throw UsageError{concat(printable(name), ": it is larger than ", largest_yaml >> 20U,
                            " MiB, the limit for such a file")};
  }
  try {
    return {TreeCopier{name}.copy(YAML::Load(with_plain_indents(text)), 0), name};
  } catch (const YAML::DeepRecursion& error) {
    refuse_depth(name, error.mark);
  } catch (const YAML::Exception& error) {
    throw UsageError{concat(place_of(name, error.mark), "not valid YAML: ", printable(error.msg))};
  }
}

std::string yaml_text(Value::Record record) {
  if (record.empty()) {
    return "";
  }
  YAML::Emitter out;
  emit_value(out, Value{std::move(record)});
  return concat(out.c_str(), '\n');
}

}  // namespace quod::tester
