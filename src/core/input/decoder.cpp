#include "core/input/decoder.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "core/text/utf8.hpp"

namespace quod {
namespace {

constexpr char ctrl_z = 0x1A;

bool needs_decoding(char byte) {
  return static_cast<std::uint8_t>(byte) >= 0x80U || byte == '\r' || byte == ctrl_z;
}

std::size_t plain_prefix(std::string_view text) {
  return std::find_if(text.begin(), text.end(), needs_decoding) - text.begin();
}

// No early exit, so that the compiler can use vector instructions.
bool is_plain_ascii(std::string_view block) {
  std::uint8_t unusual = 0;
  for (const char byte : block) {
    unusual |= static_cast<std::uint8_t>(byte) & 0x80U;
    unusual |= static_cast<std::uint8_t>(byte == '\r');
    unusual |= static_cast<std::uint8_t>(byte == ctrl_z);
  }
  return unusual == 0;
}

bool is_invisible(char32_t code) {
  return code == 0xFEFF || code == 0xAD || (code >= 0x200B && code <= 0x200F) ||
         (code >= 0x202A && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069);
}

char32_t plain_twin(char32_t code) {
  if (code == 0xA0 || code == 0x202F || code == 0x205F || code == 0x3000 ||
      (code >= 0x2000 && code <= 0x200A)) {
    return ' ';
  }
  if (code == 0x85 || code == 0x2028 || code == 0x2029) {
    return '\n';
  }
  if (code == 0x2212 || code == 0xFE63 || (code >= 0x2010 && code <= 0x2013)) {
    return '-';
  }
  if (code == 0x201C || code == 0x201D) {
    return '"';
  }
  constexpr char32_t full_width_bang = 0xFF01;
  constexpr char32_t full_width_tilde = 0xFF5E;
  return code >= full_width_bang && code <= full_width_tilde ? code - full_width_bang + '!' : code;
}

bool may_close_the_text(std::string_view rest) {
  constexpr std::size_t longest_padding = 512;
  return rest.size() <= longest_padding &&
         rest.find_first_not_of("\x1A \t\r\n") == std::string_view::npos;
}

// A pipe may bring a text in pieces too short to tell its format by. A line of numbers ends the
// wait early, so that a board that is typed is answered at once.
bool is_enough_to_tell(std::string_view start) {
  constexpr std::size_t first_block = 2048;
  if (start.size() >= first_block) {
    return true;
  }
  for (std::size_t end = 0; (end = start.find_first_of("\r\n")) != std::string_view::npos;
       start.remove_prefix(end + 1)) {
    const std::string_view line = start.substr(0, end);
    if (line.find_first_not_of("0123456789 \t") == std::string_view::npos &&
        line.find_first_not_of(" \t") != std::string_view::npos) {
      return true;
    }
  }
  return false;
}

}  // namespace

void Decoder::decode(std::string& text, std::size_t from) {
  const std::string_view block = std::string_view{text}.substr(from);
  const bool last = block.empty();
  if (encoding_ == Encoding::utf8 && utf8_.empty() && !after_carriage_return_ &&
      is_plain_ascii(block)) {
    return;
  }
  raw_ += block;
  text.resize(from);
  if (encoding_ == Encoding::undecided) {
    if (raw_.size() < 2 && !last) {
      return;
    }
    choose_encoding();
  }
  if (encoding_ == Encoding::utf8) {
    utf8_ += raw_;
    raw_.clear();
  } else {
    convert_utf16(last);
  }
  if (verbatim_test_ != nullptr) {
    verbatim_ = verbatim_test_(utf8_);
    if (!verbatim_ && !last && !is_enough_to_tell(utf8_)) {
      return;
    }
    verbatim_test_ = nullptr;
  }
  if (verbatim_) {
    text += std::exchange(utf8_, {});
  } else {
    simplify(text, last);
  }
}

void Decoder::choose_encoding() {
  const bool one_zero = raw_.size() >= 2 && (raw_[0] == 0) != (raw_[1] == 0);
  if (raw_.starts_with("\xFF\xFE") || (one_zero && raw_[1] == 0)) {
    encoding_ = Encoding::utf16_little;
  } else if (raw_.starts_with("\xFE\xFF") || one_zero) {
    encoding_ = Encoding::utf16_big;
  } else {
    encoding_ = Encoding::utf8;
  }
}

void Decoder::convert_utf16(bool last) {
  const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
  std::size_t used = 0;
  for (; used + 2 <= raw_.size(); used += 2) {
    const char32_t unit = (static_cast<unsigned char>(raw_[used + high]) * 0x100U) +
                          static_cast<unsigned char>(raw_[used + 1 - high]);
    // No format has a use for characters past U+FFFF, so their halves need not be joined.
    append_utf8(utf8_, unit >= 0xD800 && unit < 0xE000 ? replacement_character : unit);
  }
  raw_.erase(0, used);
  if (last && !raw_.empty()) {
    append_utf8(utf8_, replacement_character);
    raw_.clear();
  }
}

void Decoder::simplify(std::string& out, bool last) {
  std::string_view rest = utf8_;
  while (!rest.empty()) {
    if (const std::size_t plain = plain_prefix(rest); plain > 0) {
      const std::size_t second_half = after_carriage_return_ && rest.front() == '\n' ? 1 : 0;
      out += rest.substr(second_half, plain - second_half);
      after_carriage_return_ = false;
      rest.remove_prefix(plain);
      continue;
    }
    const Utf8Character next = first_character(rest);
    const bool closing = next.code == ctrl_z && may_close_the_text(rest);
    if (!last && (closing || next.status == Utf8Status::cut_short)) {
      break;
    }
    if (next.status != Utf8Status::valid) {
      out += next.code == 0xA0 ? ' ' : rest.front();  // The no-break space of Windows-1252.
    } else if (next.code == '\r') {
      out += '\n';
    } else if (!closing && !is_invisible(next.code)) {
      append_utf8(out, plain_twin(next.code));
    }
    after_carriage_return_ = next.code == '\r';
    rest.remove_prefix(next.length);
  }
  utf8_.erase(0, utf8_.size() - rest.size());
}

}  // namespace quod
