#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace quod {

/// Turns text as people save it into plain UTF-8 with LF line ends, a block at a time: UTF-16,
/// byte-order marks, CR, a closing Ctrl-Z, and the look-alikes of ASCII in web pages and PDFs.
class Decoder {
 public:
  /// Tells from a text's first block that it is in a format whose every byte counts.
  using VerbatimTest = bool (*)(std::string_view first_block);

  explicit Decoder(VerbatimTest test = nullptr) : verbatim_test_{test} {}

  /// Whether the test held. Only UTF-16 is then converted.
  [[nodiscard]] bool is_verbatim() const { return verbatim_; }

  /// Rewrites text[from..], which holds the next raw block; an empty block is the end.
  /// Bytes whose meaning depends on the next block are held back until it comes.
  void decode(std::string& text, std::size_t from);

 private:
  enum class Encoding : std::uint8_t { undecided, utf8, utf16_little, utf16_big };

  void choose_encoding();
  void convert_utf16(bool last);
  void simplify(std::string& out, bool last);

  VerbatimTest verbatim_test_;
  bool verbatim_ = false;
  Encoding encoding_ = Encoding::undecided;
  std::string raw_;
  std::string utf8_;
  bool after_carriage_return_ = false;
};

}  // namespace quod
