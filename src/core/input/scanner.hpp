#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/byte_source.hpp"
#include "core/input/faults.hpp"
#include "core/input/input_field.hpp"
#include "core/input/text_window.hpp"
#include "core/solving/preconditions.hpp"
#include "core/text/byte_marks.hpp"
#include "core/text/eight_bytes.hpp"
#include "core/text/text.hpp"

namespace quod {

enum class Rules : std::uint8_t {
  tolerant,  // Any ASCII blanks between tokens, and the fields' accepted ranges.
  strict,    // Single spaces, LF where the reader says, plain numbers, the contest's ranges.
};

/// Reads the tokens of every format. One reader serves both kinds of Rules, so `solve` and
/// `validate` cannot drift apart. A fault throws InputError. A view lasts until the next call.
class Scanner {
 public:
  using Warn = std::function<void(const Diagnostic&)>;

  static constexpr std::size_t longest_token = std::size_t{1} << 24U;

  Scanner(ByteSource& source, Rules rules, Warn warn = {});
  Scanner(const Scanner&) = delete;
  Scanner& operator=(const Scanner&) = delete;

  [[nodiscard]] bool strict() const { return rules_ == Rules::strict; }
  [[nodiscard]] Range range_of(const Field& field) const {
    return strict() ? field.contest : field.accepted;
  }

  /// The field's ranges must fit the type.
  template <typename Integer = std::int64_t>
  [[gnu::always_inline]] Integer integer(const Field& field) {
    const unsigned length = quick_length();
    const unsigned sign = field.accepted.least < 0 && cursor_[1] == '-' ? 1 : 0;
    const unsigned digits = length - sign;
    const EightBytes bytes{cursor_ + 1 + sign};
    if (digits - 1 < EightBytes::size && bytes.starts_with_digits(digits)) [[likely]] {
      const std::int64_t size = bytes.value_of_digits(digits);
      const std::int64_t value = (size ^ -std::int64_t{sign}) + sign;
      if (field.accepted.contains(value)) [[likely]] {
        take_quickly(length);
        return static_cast<Integer>(value);
      }
    }
    return static_cast<Integer>(any_integer(field));
  }

  /// Fills `values` like so many calls of `integer`, with no line end between them under strict
  /// rules.
  template <typename Integer>
  void integers(std::span<Integer> values, const Field& field) {
    const Field local = field;  // No store to a value can change a copy, so it stays in registers.
    while (!values.empty()) {
      values.front() = integer<Integer>(local);
      const std::span<Integer> piece = values.subspan(1, std::min(values.size() - 1, piece_size));
      for (Integer& value : piece.subspan(take_digit_run(piece, local.accepted))) {
        value = integer<Integer>(local);
      }
      values = values.subspan(1 + piece.size());
    }
  }

  /// The same, but the vector grows only as the values arrive.
  template <typename Integer>
  void append_integers(std::vector<Integer>& values, const Field& field, std::size_t count) {
    while (count > 0) {
      const std::size_t added = std::min(count, piece_size);
      values.resize(values.size() + added);
      integers(std::span{values}.last(added), field);
      count -= added;
    }
  }

  /// An integer of any length, in its plain spelling: no plus sign, leading zero or "-0".
  std::string_view big_integer(std::string_view what) {
    const std::string_view token = word(what);
    const std::size_t sign = token.front() == '-' ? 1 : 0;
    // The window's padding lets eight bytes be read anywhere in a token.
    const std::size_t digits = EightBytes{token.data() + sign}.leading_digits();
    if (digits > 0 && sign + digits == token.size() && (token[sign] != '0' || token.size() == 1)) {
      return token;
    }
    return respelled(token, what);
  }

  /// The next run of characters that are not blank. `what` completes "expected ...".
  std::string_view word(std::string_view what) {
    const unsigned length = quick_length();
    if (length == 0) [[unlikely]] {
      return any_word(what);
    }
    take_quickly(length);
    return {token_, length};
  }

  /// A word of exactly `length` characters, all from the alphabet.
  std::string_view row(std::string_view what, std::size_t length, std::string_view alphabet);

  /// A word of one character from the alphabet.
  char symbol(std::string_view what, std::string_view alphabet) {
    if (quick_length() == 1) {
      const char found = cursor_[1];
      // No branch on which it is, since that could not be predicted.
      if (std::ranges::count(alphabet, found) > 0) {
        take_quickly(1);
        return found;
      }
    }
    return any_symbol(what, alphabet);
  }

  /// Where the format has a line end. Only strict rules demand it.
  void end_line() {
    if (strict()) {
      demand_line_end();
    }
  }

  /// How many of `count` announced tokens the input can really hold. Reserve no more than this.
  [[nodiscard]] std::size_t room_for(std::size_t count) const;

  /// Whether no token is left; under strict rules, no byte.
  bool at_end();
  /// Whether the input ends before the current line does.
  bool ends_mid_line();
  /// Whether all that has arrived is read, but for blanks, and more would have to be waited for.
  bool would_wait();
  [[nodiscard]] const ByteSource& source() const { return window_.source(); }

  /// The first byte of the next token if it has arrived and one blank precedes it, or else a byte
  /// that starts no token.
  [[nodiscard]] char glimpse() const { return may_be_quick() ? cursor_[1] : ' '; }
  /// The token after `skipped` others, without reading it; empty at the end.
  std::string_view peek(std::size_t skipped = 0);
  /// From the next token to the end of its line, but at most `longest` bytes, without reading it.
  std::string_view peek_line(std::size_t longest);
  /// The blanks before the next token or the end; of a very long run, only its last part.
  std::string_view blanks_before_next();
  /// Reads what peek_line shows.
  void skip_line();

  /// All that is left, as one token, for a format that is not made of words.
  std::string_view rest();

  /// Of the token read last, or of its character `index`.
  Place place(std::size_t index = 0) { return window_.place_of(token_ + index); }
  /// Of the token to be read next.
  Place next_place() { return window_.place_of(next_token()); }
  /// Notes where the next token is, which costs far less than its place does.
  void set_bookmark() { window_.set_bookmark(next_token()); }
  Place bookmarked_place() { return window_.bookmarked_place(); }
  /// The start of the line that comes `lines` below the place.
  [[nodiscard]] Place line_after(Place place, std::uint64_t lines) const {
    return window_.line_after(place, lines);
  }

  /// Blames the token read last: "expected WHAT, found TOKEN".
  [[noreturn]] void fail_expecting(std::string_view what);
  [[noreturn]] void fail_at(Place place, std::string message) const;
  void warn_at(Place place, std::string_view message) const;

 private:
  [[nodiscard]] bool may_be_quick() const { return !strict() && is_blank(*cursor_); }

  /// The next token's length if one blank precedes it, it is short, and the rules are tolerant;
  /// otherwise 0. The window's padding is not blank, so a token that the end of a block has cut
  /// is never taken for a whole one.
  [[gnu::always_inline]] unsigned quick_length() {
    if (coming_blanks_ == 0) [[unlikely]] {
      if (may_be_quick()) {
        coming_blanks_ = mark_bytes({cursor_ + 1, marked_at_once}, 0, blanks_among);
      }
      if (coming_blanks_ == 0) {
        return 0;
      }
    }
    return static_cast<unsigned>(std::countr_zero(coming_blanks_));
  }

  void take_quickly(unsigned length) {
    token_ = cursor_ + 1;
    cursor_ = token_ + length;
    coming_blanks_ = (coming_blanks_ >> length) >> 1U;
  }

  void advance(std::size_t count) {
    cursor_ += count;
    coming_blanks_ = 0;
  }

  const char* next_token() {
    if (static_cast<unsigned char>(glimpse()) > ' ') {
      return cursor_ + 1;
    }
    skip_blanks();
    return cursor_;
  }

  static constexpr std::size_t piece_size = 1024;

  // Takes as many values as are loaded if each is one space and one digit, and else none.
  // No early exit, so that the compiler can use vector instructions.
  template <typename Integer>
  std::size_t take_digit_run(std::span<Integer> values, Range range) {
    const char* text = cursor_;
    const auto loaded =
        static_cast<std::size_t>(std::max<std::ptrdiff_t>(window_.end() - text - 1, 0));
    const std::size_t count = std::min(values.size(), loaded / 2);
    if (strict() || range.least > 9 || range.most < 0 || !is_blank(text[2 * count])) {
      return 0;
    }
    const auto least = static_cast<std::uint8_t>(std::max<std::int64_t>(range.least, 0));
    const auto spread = static_cast<std::uint8_t>(std::min<std::int64_t>(range.most, 9) - least);
    std::uint8_t irregular = 0;
    for (std::size_t index = 0; index < count; ++index) {
      const auto digit = static_cast<std::uint8_t>(text[(2 * index) + 1] - '0');
      const bool outside = static_cast<std::uint8_t>(digit - least) > spread;
      irregular |= static_cast<std::uint8_t>((text[2 * index] ^ ' ') | (outside ? 1 : 0));
      values[index] = static_cast<Integer>(digit);
    }
    if (irregular != 0 || count == 0) {
      return 0;
    }
    advance(2 * count);
    token_ = cursor_ - 1;
    return count;
  }

  std::string_view any_word(std::string_view what);
  std::string_view respelled(std::string_view token, std::string_view what);
  std::int64_t any_integer(const Field& field);
  char any_symbol(std::string_view what, std::string_view alphabet);
  void demand_line_end();

  /// Makes cursor_[ahead] readable, if the input is that long.
  bool has(std::size_t ahead) { return cursor_ + ahead < window_.end() || load(ahead); }
  bool load(std::size_t ahead);
  void skip_blanks();
  std::size_t blanks_end(std::size_t ahead);
  std::size_t token_end(std::size_t ahead);
  /// Empty if there is none, or if strict rules find the wrong blanks before it.
  std::string_view take_token();
  /// Blames whatever stands at the cursor.
  [[noreturn]] void fail_before(std::string_view what);

  Rules rules_;
  Warn warn_;
  TextWindow window_;
  const char* cursor_;
  const char* token_;
  /// Of the bytes after the cursor, as far as they have been marked.
  Marks coming_blanks_ = 0;
  std::string respelled_;
};

}  // namespace quod
