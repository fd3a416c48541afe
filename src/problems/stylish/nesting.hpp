#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/solving/limits.hpp"
#include "core/text/byte_marks.hpp"
#include "problems/stylish/styles.hpp"

namespace quod::stylish {

/// Follows the brackets of one program, and refuses those that are not properly nested.
class Nesting {
 public:
  /// `line_number` is that of the line before the program, within its dataset.
  Nesting(std::size_t line_number, const Budget& budget, std::uint64_t other_bytes)
      : line_number_{line_number}, budget_{&budget}, pacer_{budget}, other_bytes_{other_bytes} {}

  [[nodiscard]] PerBracket open() const { return {open_[0], open_[1], open_[2]}; }

  /// These two throw InvalidLine.
  void pass(std::string_view line);
  void require_closed() const;

 private:
  void take_brackets(const char* text, Marks brackets);
  [[noreturn]] void refuse(std::size_t depth, std::string_view found) const;

  std::size_t line_number_;
  const Budget* budget_;
  Pacer pacer_;
  std::uint64_t other_bytes_;
  // The expected closing brackets are at 1 to depth_, innermost last. Index 0 matches none.
  std::string awaited_;
  std::size_t depth_ = 0;
  std::array<std::int64_t, 3> open_{};
};

}  // namespace quod::stylish
