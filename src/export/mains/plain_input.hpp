// A small reader for solution bundles, since some judges refuse a source over 64 KB. It has the
// calls of Scanner that the contest formats use, under tolerant rules only. The joiner puts it in
// place of the files that `replaced_by_plain_input` lists.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"

namespace quod {

inline void append_one(std::string& out, Fixed number) {
  std::array<char, 400> digits{};
  std::snprintf(digits.data(), digits.size(), "%.*f", number.decimals, number.value);
  out += digits.data();
}

inline std::string in_quotes(std::string_view text) {
  std::string shown{text.substr(0, 40)};
  std::ranges::replace_if(shown, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
  return concat('`', shown, shown.size() < text.size() ? "...`" : "`");
}

struct Framing {
  enum class Kind : std::uint8_t { single, closed, counted };
  Kind kind = Kind::single;
  std::size_t closing_zeros = 0;
};

struct Place {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

/// Reads standard input. A view lasts until the next call.
class Scanner {
 public:
  Scanner() {
    if (has(2) && text_.starts_with("\xEF\xBB\xBF")) {
      cursor_ = 3;
    }
  }

  static bool strict() { return false; }
  static void end_line() {}
  static std::size_t room_for(std::size_t count) { return std::min(count, block); }

  /// The token after `skipped` others, without reading it; empty at the end.
  std::string_view peek(std::size_t skipped = 0) {
    next_place();
    std::size_t start = cursor_;
    std::size_t end = run_end(start, false);
    for (; skipped > 0; --skipped) {
      start = run_end(end, true);
      end = run_end(start, false);
    }
    return {text_.data() + start, end - start};
  }

  std::string_view word(std::string_view what) {
    if (take().empty()) {
      fail_expecting(what);
    }
    return token_;
  }

  template <typename Integer = std::int64_t>
  Integer integer(const Field& field) {
    const std::string_view text = without_plus(take());
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() ||
        !field.accepted.contains(value)) {
      fail_expecting(describe(field, field.accepted));
    }
    return static_cast<Integer>(value);
  }

  template <typename Integer>
  void integers(std::span<Integer> values, const Field& field) {
    for (Integer& value : values) {
      value = integer<Integer>(field);
    }
  }

  template <typename Integer>
  void append_integers(std::vector<Integer>& values, const Field& field, std::size_t count) {
    for (; count > 0; --count) {
      values.push_back(integer<Integer>(field));
    }
  }

  /// With no plus sign, leading zero or "-0".
  std::string_view big_integer(std::string_view what) {
    const bool minus = take().starts_with('-');
    std::string_view digits = minus ? token_.substr(1) : without_plus(token_);
    if (digits.empty() || !std::ranges::all_of(digits, is_digit)) {
      fail_expecting(what);
    }
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
    return respelled_ = concat(minus && digits != "0" ? "-" : "", digits);
  }

  std::string_view row(std::string_view what, std::size_t length, std::string_view alphabet) {
    if (take().size() != length || token_.find_first_not_of(alphabet) != std::string_view::npos) {
      fail_expecting(concat(what, " (", counted(length, "character"), " from `", alphabet, "`)"));
    }
    return token_;
  }

  char symbol(std::string_view what, std::string_view alphabet) {
    return row(what, 1, alphabet).front();
  }

  /// Of the token read last, or of its character `index`.
  [[nodiscard]] Place place(std::size_t index = 0) const {
    return {last_.line, last_.column + index};
  }

  /// Skips the blanks before the next token.
  Place next_place() {
    for (; has(cursor_) && is_blank(text_[cursor_]); ++cursor_) {
      next_ =
          text_[cursor_] == '\n' ? Place{next_.line + 1, 1} : Place{next_.line, next_.column + 1};
    }
    if (cursor_ > block) {
      text_.erase(0, cursor_);
      cursor_ = 0;
    }
    return next_;
  }

  [[noreturn]] void fail_expecting(std::string_view what) const {
    fail_at(last_, concat("expected ", what, ", found ",
                          token_.empty() ? "the end of the input" : in_quotes(token_)));
  }

  [[noreturn]] static void fail_at(Place place, std::string_view message) {
    throw std::runtime_error{concat("<stdin>:", place.line, ':', place.column, ": ", message)};
  }

 private:
  static constexpr std::size_t block = 1 << 16;
  static constexpr std::size_t longest_run = 1 << 24;

  static std::string_view without_plus(std::string_view text) {
    return text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
  }

  bool has(std::size_t index) { return index < text_.size() || load(index); }

  bool load(std::size_t index) {
    const std::size_t size = text_.size();
    if (size > longest_run) {
      fail_at(next_, "a token or a run of blanks is too long");
    }
    text_.resize(size + block);
    text_.resize(size + std::fread(text_.data() + size, 1, block, stdin));
    if (std::ferror(stdin) != 0) {
      throw std::runtime_error{"cannot read <stdin>"};
    }
    return index < text_.size();
  }

  std::size_t run_end(std::size_t index, bool blank) {
    while (has(index) && is_blank(text_[index]) == blank) {
      ++index;
    }
    return index;
  }

  std::string_view take() {
    const Place after_last = next_;
    token_ = peek();
    last_ = token_.empty() ? after_last : next_;
    cursor_ += token_.size();
    next_.column += token_.size();
    return token_;
  }

  std::string text_;
  std::size_t cursor_ = 0;
  std::string_view token_;
  std::string respelled_;
  Place next_;
  Place last_;
};

}  // namespace quod
