#include "tester/documents/documents.hpp"

#include <algorithm>

#include "catalog/decoded_source.hpp"
#include "catalog/json/value_text.hpp"
#include "core/input/faults.hpp"
#include "core/text/numbers.hpp"
#include "core/text/strings.hpp"
#include "core/text/utf8.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "tester/toolchain/shell_words.hpp"

namespace quod::tester {

namespace {

/// By the commas and opening brackets outside its strings, so an empty list counts twice.
std::size_t count_json_values(std::string_view text) {
  std::size_t count = 1;
  bool is_in_string = false;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text[index] == '\\') {
      ++index;
    } else if (text[index] == '"') {
      is_in_string = !is_in_string;
    } else if (!is_in_string && (text[index] == ',' || text[index] == '[' || text[index] == '{')) {
      ++count;
    }
  }
  return count;
}

}  // namespace

Node::Node(Value root, std::string file)
    : root_{std::make_shared<const Value>(std::move(root))},
      value_{root_.get()},
      place_{std::move(file) + ':'} {}

Node Node::child(const Value* value, std::string key) const {
  Node node;
  node.root_ = root_;
  node.place_ = place_;
  node.value_ = value;
  // Every node below holds a copy of the place.
  constexpr std::size_t longest_shown = 80;
  append(node.place_, place_.ends_with(':') ? ' ' : '.', key.substr(0, longest_shown));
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
  return is_file(path) ? parse_yaml(read_document(path, largest_yaml), path) : Node{};
}

Node read_toml(const std::filesystem::path& path) {
  return is_file(path) ? parse_toml(read_document(path, largest_toml), path) : Node{};
}

Node read_json(const std::filesystem::path& path) {
  return is_file(path) ? parse_json_document(read_document(path, largest_json), path) : Node{};
}

Node parse_json_document(const std::string& text, const std::filesystem::path& path) {
  if (count_json_values(text) > most_document_values) {
    throw UsageError{
        concat(printable(path.string()), ": it holds more than ", most_document_values, " values")};
  }
  try {
    return {parse_json(text), path};
  } catch (const JsonError& error) {
    const std::string_view before = std::string_view{text}.substr(0, error.offset());
    throw UsageError{concat(printable(path.string()), ':', std::ranges::count(before, '\n') + 1,
                            ": not valid JSON: ", error.what())};
  }
}

std::string read_text_file(const std::filesystem::path& path) {
  return text_of_file(read_whole_file(path), path);
}

std::string read_document(const std::filesystem::path& path, std::size_t largest) {
  std::string bytes = read_whole_file(path, largest + 1);
  if (bytes.size() > largest) {
    throw UsageError{concat(printable(path.string()), ": it is larger than ", largest >> 20U,
                            " MiB, the limit for such a file")};
  }
  return text_of_file(std::move(bytes), path);
}

std::string text_of_file(std::string bytes, const std::filesystem::path& path) {
  if (is_plain_ascii(bytes)) {
    return bytes;
  }
  try {
    return decoded_text(bytes, Folding::line_ends);
  } catch (const UnreadableText& fault) {
    throw UsageError{concat(printable(path.string()), ": ", fault.what())};
  }
}

}  // namespace quod::tester
