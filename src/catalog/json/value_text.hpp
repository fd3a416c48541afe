// Values as JSON text.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/contract/value.hpp"

namespace quod {

class JsonError : public std::runtime_error {
 public:
  JsonError(std::size_t offset, const std::string& cause)
      : std::runtime_error{cause}, offset_{offset} {}

  /// The byte of the text at which it stopped being JSON.
  [[nodiscard]] std::size_t offset() const { return offset_; }

 private:
  std::size_t offset_;
};

inline constexpr std::size_t deepest_json = 64;
inline constexpr std::size_t most_json_keys = 256;
/// Bytes of one string or number.
inline constexpr std::size_t longest_json_value = std::size_t{1} << 25U;

/// Throws JsonError, also for a repeated key or for nesting past deepest_json.
[[nodiscard]] Value parse_json(std::string_view text);

/// On one line, with no spaces.
void append_json(std::string& out, const Value& value);

}  // namespace quod
