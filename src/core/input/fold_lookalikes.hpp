// Replaces the characters that editors, web pages and PDFs put in place of plain ASCII.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace quod {

enum class Folding : std::uint8_t {
  line_ends,  // Only CR and byte-order marks.
  spacing,    // Also the kinds of space, invisible characters and a closing Ctrl-Z.
  all,        // Also look-alike letters, digits and signs.
};

/// Folds UTF-8 that arrives in blocks.
class LookalikeFolder {
 public:
  explicit LookalikeFolder(Folding folding) : folding_{folding} {}

  /// Whether `fold` would append the block as it is.
  [[nodiscard]] bool would_keep(std::string_view block) const;
  /// Appends the block. A Ctrl-Z is held back until it is known whether more text follows.
  void fold(std::string_view block, bool is_last, std::string& out);

 private:
  Folding folding_;
  std::string held_;
  bool after_carriage_return_ = false;
};

[[nodiscard]] std::string fold_lookalikes(std::string_view text);

}  // namespace quod
