#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/byte_source.hpp"
#include "core/faults.hpp"
#include "core/field.hpp"
#include "core/text.hpp"
#include "core/text_window.hpp"

namespace quod {

enum class Rules : std::uint8_t {
  tolerant,  // Any blanks between tokens, text as people save it, the fields' accepted ranges.
  strict,    // Single spaces, LF where the reader says, plain numbers, the contest's ranges.
};

/// Reads the tokens of every format. One reader serves both kinds of Rules, so `solve` and
/// `validate` cannot drift apart. A fault throws InputError. A view lasts until the next call.
class Scanner {
 public:
  using Warn = std::function<void(const Diagnostic&)>;

  static constexpr std::size_t longest_token = std::size_t{1} << 24U;

  Scanner(ByteSource& source, Rules rules, Warn warn = {},
          Decoder::VerbatimTest verbatim_test = nullptr);
  Scanner(const Scanner&) = delete;
  Scanner& operator=(const Scanner&) = delete;

  [[nodiscard]] bool strict() const { return rules_ == Rules::strict; }
  [[nodiscard]] Range range_of(const Field& field) const {
    return strict() ? field.contest : field.accepted;
  }

  /// The field's ranges must fit the type.
  template <typename Integer = std::int64_t>
  Integer integer(const Field& field) {
    if (!strict()) {
      const char* start = cursor_ + (is_blank(*cursor_) ? 1 : 0);
      const ShortInteger number = parse_short_integer(start);
      if (number.end != nullptr && field.accepted.contains(number.value)) [[likely]] {
        token_ = start;
        cursor_ = number.end;
        return static_cast<Integer>(number.value);
      }
    }
    return static_cast<Integer>(any_integer(field));
  }

  /// Reads `count` values of the field, with no line end between them under strict rules.
  template <typename Integer>
  void append_integers(std::vector<Integer>& values, const Field& field, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
      values.push_back(integer<Integer>(field));
    }
  }

  /// Fills `values` like so many calls of `integer`, but takes whole runs of digits with single
  /// spaces between them at once. The field must accept a range from 0 to at most 9.
  template <typename Digit>
  void digits(std::span<Digit> values, const Field& field) {
    const auto most = static_cast<std::uint8_t>(field.accepted.most);
    while (!values.empty()) {
      values.front() = integer<Digit>(field);
      const char* text = cursor_;
      const auto loaded = static_cast<std::size_t>(window_.end() - text) / 2;
      const std::span<Digit> run = values.subspan(1, std::min(values.size() - 1, loaded));
      std::uint8_t irregular = 0;
      for (std::size_t index = 0; index < run.size(); ++index) {
        const auto digit = static_cast<std::uint8_t>(text[(2 * index) + 1] - '0');
        irregular |= static_cast<std::uint8_t>((text[2 * index] ^ ' ') | (digit > most ? 1 : 0));
        run[index] = static_cast<Digit>(digit);
      }
      // Only the last token of a regular run can be longer than it seems.
      const std::size_t taken = strict() || irregular != 0 || run.empty() ? 0 : run.size() - 1;
      cursor_ += 2 * taken;
      for (Digit& value : run.subspan(taken)) {
        value = integer<Digit>(field);
      }
      values = values.subspan(1 + run.size());
    }
  }

  /// An integer of any length, in its plain spelling: no plus sign, leading zero or "-0".
  std::string big_integer(std::string_view what);

  /// The next run of characters that are not blank. `what` completes "expected ...".
  std::string_view word(std::string_view what);

  /// A word of exactly `length` characters, all from the alphabet.
  std::string_view row(std::string_view what, std::size_t length, std::string_view alphabet);

  /// A word of one character from the alphabet.
  char symbol(std::string_view what, std::string_view alphabet) {
    if (!strict() && is_blank(cursor_[0]) && is_blank(cursor_[2])) {
      for (const char known : alphabet) {
        if (cursor_[1] == known) {
          token_ = cursor_ + 1;
          cursor_ += 2;
          return known;
        }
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

  /// The token after `skipped` others, without reading it; empty at the end.
  std::string_view peek(std::size_t skipped = 0);
  /// From the next token to the end of its line, but at most `longest` bytes, without reading it.
  std::string_view peek_line(std::size_t longest);
  /// Reads what peek_line shows.
  void skip_line();

  /// Whether the verbatim test held for this input.
  bool is_verbatim() { return has(0) && window_.is_verbatim(); }
  /// All that is left, as one token, for a format that is not made of words.
  std::string_view rest();

  /// Of the token read last, or of its character `index`.
  Place place(std::size_t index = 0) { return window_.place_of(token_ + index); }
  /// Of the token to be read next.
  Place next_place();
  /// The start of the line that comes `lines` below the place.
  [[nodiscard]] Place line_after(Place place, std::uint64_t lines) const {
    return window_.line_after(place, lines);
  }

  /// Blames the token read last: "expected WHAT, found TOKEN".
  [[noreturn]] void fail_expecting(std::string_view what);
  [[noreturn]] void fail_at(Place place, std::string message) const;
  void warn_at(Place place, std::string_view message) const;

 private:
  struct ShortInteger {
    std::int64_t value = 0;
    const char* end = nullptr;  // Null if the text is anything else.
  };

  // Up to eight digits at once. The window's padding is not blank, so a number that the end of a
  // block has cut is never taken for a whole one.
  static ShortInteger parse_short_integer(const char* text) {
    if constexpr (std::endian::native != std::endian::little) {
      return {};
    }
    const bool negative = *text == '-';
    text += negative ? 1 : 0;
    std::uint64_t digits = 0;
    std::memcpy(&digits, text, sizeof digits);
    digits ^= 0x3030303030303030U;
    const std::uint64_t others = (digits | (digits + 0x7676767676767676U)) & 0x8080808080808080U;
    const unsigned length = static_cast<unsigned>(std::countr_zero(others)) / 8;
    if (length == 0 || !is_blank(text[length])) {
      return {};
    }
    digits <<= 64 - (8 * length);
    digits = ((digits * 10) + (digits >> 8U)) & 0x00FF00FF00FF00FFU;
    digits = ((digits * 100) + (digits >> 16U)) & 0x0000FFFF0000FFFFU;
    const auto value =
        static_cast<std::int64_t>(((digits * 10000) + (digits >> 32U)) & 0xFFFFFFFFU);
    return {.value = negative ? -value : value, .end = text + length};
  }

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
};

}  // namespace quod
