#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace quod {

struct Member;

/// A tree of plain data, as JSON holds it. It keeps the JSON library out of the problems.
class Value {
 public:
  using List = std::vector<Value>;
  using Record = std::vector<Member>;
  /// A value that is already written as JSON, since as a tree it would be too large. Never read.
  struct Written {
    std::string json;
  };
  using Content =
      std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Record, Written>;

  // Out of line, since the variant's own are slow to compile.
  Value();
  explicit Value(bool truth);
  explicit Value(std::int64_t number);
  explicit Value(double number);
  explicit Value(std::string text);
  explicit Value(List items);
  explicit Value(Record members);
  explicit Value(Written text);
  explicit Value(const char* text) = delete;  // It would be taken for a bool.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  [[nodiscard]] const Content& content() const { return content_; }
  [[nodiscard]] bool is_null() const { return content_.index() == 0; }

  /// Null if it holds another kind.
  template <typename Kind>
  [[nodiscard]] const Kind* as() const {
    return std::get_if<Kind>(&content_);
  }
  template <typename Kind>
  [[nodiscard]] Kind* as() {
    return std::get_if<Kind>(&content_);
  }

  /// Null if this is no record, or has no such member.
  [[nodiscard]] const Value* find(std::string_view name) const;

  /// For a message: `7`, "a list".
  [[nodiscard]] std::string describe() const;

 private:
  Content content_;
};

struct Member {
  std::string name;
  Value value;
};

/// A Value does not have the form that its reader needs.
class MalformedValue : public std::runtime_error {
 public:
  MalformedValue(std::string_view expected, const Value* found);
  MalformedValue(std::string_view expected, const std::string& found);

  /// The same fault, one step (".name" or "[3]") further from the root.
  [[nodiscard]] MalformedValue inside(std::string_view step) const;

  /// "witness.path[3]: expected ..., found ...".
  [[nodiscard]] std::string message() const;

 private:
  std::string path_;
};

}  // namespace quod
