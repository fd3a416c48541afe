#include "lab/documents/documents.hpp"

#include <algorithm>

#include "catalog/decoded_source.hpp"
#include "catalog/json/value_text.hpp"
#include "core/input/faults.hpp"
#include "core/text/numbers.hpp"
#include "core/text/strings.hpp"
#include "lab/toolchain/shell_words.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace quod::lab {

Node::Node(Value root, std::string file)
    : root_{std::make_shared<const Value>(std::move(root))},
      value_{root_.get()},
      place_{std::move(file) + ':'} {}

Node Node::child(const Value* value, std::string key) const {
  Node node = *this;
  node.value_ = value;
  append(node.place_, place_.ends_with(':') ? ' ' : '.', key);
  node.key_ = std::move(key);
  return node;
}

Node Node::operator[](std::string_view key) const {
  if (*this && !is_map()) {
    fail("keys and values");
  }
  return child(*this ? value_->find(key) : nullptr, std::string{key});
}

std::vector<Node> Node::children() const {
  std::vector<Node> nodes;
  if (is_map()) {
    for (const Member& member : *value_->as<Value::Record>()) {
      nodes.push_back(child(&member.value, member.name));
    }
  } else if (is_list()) {
    for (const Value& item : *value_->as<Value::List>()) {
      nodes.push_back(child(&item, concat(nodes.size() + 1)));
    }
  } else if (*this) {
    fail("a list");
  }
  return nodes;
}

std::string Node::text(std::string_view otherwise) const {
  if (!*this) {
    return std::string{otherwise};
  }
  if (is_map() || is_list()) {
    fail("a single value");
  }
  if (const auto* string = value_->as<std::string>()) {
    return *string;
  }
  std::string spelled;
  append_json(spelled, *value_);
  return spelled;
}

std::vector<std::string> Node::words() const {
  if (!is_list()) {
    return split_words(text());
  }
  std::vector<std::string> list;
  for (const Node& item : children()) {
    list.push_back(item.text());
  }
  return list;
}

std::optional<double> Node::number() const {
  constexpr double largest = 1e9;
  const std::optional<double> value = parse_real(text());
  if (*this && (!value || *value < 0 || *value > largest)) {
    fail("a number from 0 to 10^9");
  }
  return value;
}

bool Node::is_true() const {
  const std::string word = lower_case(text("false"));
  const bool yes = word == "true" || word == "yes" || word == "on";
  if (!yes && word != "false" && word != "no" && word != "off") {
    fail("true or false");
  }
  return yes;
}

void Node::fail(std::string_view expected) const {
  throw UsageError{concat(printable(place_), place_.ends_with(':') ? " " : ": ", "expected ",
                          expected, ", found ", *this ? value_->describe() : "nothing")};
}

Node read_yaml(const std::filesystem::path& path) {
  return is_file(path) ? parse_yaml(read_text_file(path), path) : Node{};
}

Node read_toml(const std::filesystem::path& path) {
  return is_file(path) ? parse_toml(read_text_file(path), path) : Node{};
}

Node read_json(const std::filesystem::path& path) {
  const std::string text = read_text_file(path);
  try {
    return {parse_json(text), path};
  } catch (const JsonError& error) {
    const std::string_view before = std::string_view{text}.substr(0, error.offset());
    throw UsageError{concat(printable(path.string()), ':', std::ranges::count(before, '\n') + 1,
                            ": not valid JSON: ", error.what())};
  }
}

std::string read_text_file(const std::filesystem::path& path) {
  return decoded_text(read_whole_file(path), Folding::line_ends);
}

}  // namespace quod::lab
