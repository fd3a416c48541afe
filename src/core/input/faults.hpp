// The exceptions that only the command and its parts use, and short ways to raise the public ones.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

#include "core/input/input_field.hpp"
#include "core/text/text.hpp"
#include "quod/errors.hpp"

namespace quod {

/// A point in a text. Lines and columns count from 1, and columns count characters.
struct Place {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
  std::uint64_t offset = 0;
};

/// A remark about a text, with a piece of the line that it concerns.
struct Diagnostic {
  std::string source;
  Place place;
  std::string message;
  std::string excerpt{};
  std::size_t caret = 0;  // Characters of the excerpt that come before the place.
  std::string note{};

  /// `FILE:LINE:COLUMN: message`, then the excerpt, a caret and any note.
  [[nodiscard]] std::string text() const;
};

/// A text does not follow its format.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const Diagnostic& diagnostic)
      : std::runtime_error{diagnostic.text()}, diagnostic_{diagnostic} {}

  [[nodiscard]] const Diagnostic& diagnostic() const { return diagnostic_; }

  /// The message without its place.
  [[nodiscard]] const std::string& cause() const { return diagnostic_.message; }

 private:
  Diagnostic diagnostic_;
};

/// The request makes no sense, or names something that cannot be used.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An InvalidInstance that can be blamed on one line of the dataset as its format writes it.
class InvalidLine : public InvalidInstance {
 public:
  InvalidLine(std::size_t line, const std::string& cause) : InvalidInstance{cause}, line_{line} {}

  /// Counted from 0 at the dataset's first line.
  [[nodiscard]] std::size_t line() const { return line_; }

 private:
  std::size_t line_;
};

/// Throws InvalidInstance with the joined parts unless the condition holds.
template <typename... Parts>
void require(bool condition, const Parts&... cause) {
  if (!condition) [[unlikely]] {
    throw InvalidInstance{concat(cause...)};
  }
}

[[noreturn]] void reject_value(const Field& field, std::int64_t value);

/// Throws InvalidInstance unless the field accepts the value.
inline void require_accepted(const Field& field, std::int64_t value) {
  if (!field.accepted.contains(value)) [[unlikely]] {
    reject_value(field, value);
  }
}

/// "the width W (3 to 80000)".
[[nodiscard]] std::string describe(const Field& field, Range range);

}  // namespace quod
