// How a solver refuses an instance that breaks its rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "core/input/input_field.hpp"
#include "core/text/text.hpp"
#include "quod/errors.hpp"

namespace quod {

/// An InvalidInstance that can be blamed on one line of the dataset as its format writes it.
class InvalidLine : public InvalidInstance {
 public:
  InvalidLine(std::size_t line, const std::string& cause) : InvalidInstance{cause}, line_{line} {}

  /// Counted from 0 at the dataset's first line.
  [[nodiscard]] std::size_t line() const { return line_; }

 private:
  std::size_t line_;
};

/// Apart from `require`, so that the test there is small enough to be inlined.
template <typename... Parts>
[[noreturn, gnu::noinline]] void refuse_instance(const Parts&... cause) {
  throw InvalidInstance{concat(cause...)};
}

/// Throws InvalidInstance with the joined parts unless the condition holds.
template <typename... Parts>
inline void require(bool condition, const Parts&... cause) {
  if (!condition) [[unlikely]] {
    refuse_instance(cause...);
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
