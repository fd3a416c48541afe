// YAML, TOML and JSON files as one kind of tree.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/contract/value.hpp"

namespace quod::tester {

// A parser needs up to hundreds of times a file's size, so a larger file is refused unread.
inline constexpr std::size_t largest_yaml = std::size_t{1} << 20U;
inline constexpr std::size_t largest_toml = std::size_t{1} << 20U;
inline constexpr std::size_t largest_xml = std::size_t{4} << 20U;
/// An editor keeps whole tests in it.
inline constexpr std::size_t largest_json = std::size_t{32} << 20U;
/// Bytes of text, once every alias or constant is replaced by what it stands for.
inline constexpr std::size_t largest_expansion = std::size_t{16} << 20U;
inline constexpr std::size_t most_document_values = 200'000;
inline constexpr std::size_t deepest_document = 64;

/// A place in a parsed file. One that the file lacks is empty, so lookups can be chained. A value
/// of the wrong kind throws UsageError, which names the file and the key.
class Node {
 public:
  Node() = default;
  Node(Value root, std::string file);

  explicit operator bool() const { return value_ != nullptr && !value_->is_null(); }
  [[nodiscard]] Node operator[](std::string_view key) const;
  [[nodiscard]] bool is_map() const { return *this && value_->as<Value::Record>() != nullptr; }
  [[nodiscard]] bool is_list() const { return *this && value_->as<Value::List>() != nullptr; }
  /// The key under which its map has it.
  [[nodiscard]] const std::string& key() const { return key_; }

  /// The values of a map or a list, in the file's order.
  [[nodiscard]] std::vector<Node> children() const;
  [[nodiscard]] std::string text(std::string_view otherwise = "") const;
  /// A list of texts, or one text split at blanks.
  [[nodiscard]] std::vector<std::string> words() const;
  /// From 0 to 10^9.
  [[nodiscard]] std::optional<double> number() const;
  [[nodiscard]] bool is_true() const;

  [[noreturn]] void fail(std::string_view expected) const;

 private:
  [[nodiscard]] Node child(const Value* value, std::string key) const;

  std::shared_ptr<const Value> root_;
  const Value* value_ = nullptr;
  std::string key_;
  std::string place_;
};

// Each is empty if there is no such file, and throws UsageError with the line of a syntax error,
// or with the limit that the file is past.
[[nodiscard]] Node read_yaml(const std::filesystem::path& path);
[[nodiscard]] Node read_toml(const std::filesystem::path& path);
[[nodiscard]] Node read_json(const std::filesystem::path& path);

[[nodiscard]] Node parse_json_document(const std::string& text, const std::filesystem::path& path);
[[nodiscard]] Node parse_yaml(const std::string& text, const std::string& name);
[[nodiscard]] Node parse_toml(std::string_view text, const std::string& name);

/// Empty for an empty record. It takes texts, lists and records; what is Value::Written
/// goes in without quotes.
[[nodiscard]] std::string yaml_text(Value::Record record);

/// A file as UTF-8 with LF line ends, and otherwise unchanged. Throws FileError, or UsageError if
/// it cannot be decoded.
[[nodiscard]] std::string read_text_file(const std::filesystem::path& path);
/// The same, but throws UsageError for a file of more than `largest` bytes.
[[nodiscard]] std::string read_document(const std::filesystem::path& path, std::size_t largest);
/// The same for a file that has been read.
[[nodiscard]] std::string text_of_file(std::string bytes, const std::filesystem::path& path);

}  // namespace quod::tester
