// Bad input and bad usage, as the command reports them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

#include "core/text/text.hpp"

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

}  // namespace quod
