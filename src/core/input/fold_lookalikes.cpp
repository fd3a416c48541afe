#include "core/input/fold_lookalikes.hpp"

#include <algorithm>

#include "core/text/utf8.hpp"

namespace quod {

namespace {

constexpr char ctrl_z = 0x1A;

bool may_change(char byte) {
  return static_cast<std::int8_t>(byte) < 0 || byte == '\r' || byte == ctrl_z;
}

bool is_invisible(char32_t code) {
  return code == 0xFEFF || code == 0xAD || (code >= 0x200B && code <= 0x200F) ||
         (code >= 0x202A && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069);
}

// Unicode's own folding, NFKC, would read `10²` as 102.
char32_t folded(char32_t code, Folding folding) {
  if (code == 0xA0 || code == 0x202F || code == 0x205F || code == 0x3000 ||
      (code >= 0x2000 && code <= 0x200A)) {
    return ' ';
  }
  if (code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029) {
    return '\n';
  }
  if (folding == Folding::spacing) {
    return code;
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
  constexpr std::size_t longest_padding = 512;  // A disk sector.
  constexpr std::string_view padding = "\x1A \t\r\n";
  return rest.size() <= longest_padding && rest.find_first_not_of(padding) == std::string::npos;
}

}  // namespace

bool LookalikeFolder::would_keep(std::string_view block) const {
  // No early exit, so that the compiler can use vector instructions.
  std::uint8_t unusual = 0;
  for (const char byte : block) {
    unusual |= static_cast<std::uint8_t>(static_cast<std::int8_t>(byte) <= 0);
    unusual |= static_cast<std::uint8_t>(byte == '\r');
    unusual |= static_cast<std::uint8_t>(byte == ctrl_z);
  }
  return unusual == 0 && held_.empty() && !after_carriage_return_;
}

void LookalikeFolder::fold(std::string_view block, bool is_last, std::string& out) {
  held_ += block;
  std::string_view rest = held_;
  while (!rest.empty()) {
    const auto plain =
        static_cast<std::size_t>(std::ranges::find_if(rest, may_change) - rest.begin());
    if (plain > 0) {
      const std::size_t second_half = after_carriage_return_ && rest.front() == '\n' ? 1 : 0;
      out += rest.substr(second_half, plain - second_half);
      after_carriage_return_ = false;
      rest.remove_prefix(plain);
      continue;
    }
    const Utf8Character next = first_character(rest);
    const bool closing =
        next.code == ctrl_z && folding_ != Folding::line_ends && may_close_the_text(rest);
    if ((closing || next.status == Utf8Status::cut_short) && !is_last) {
      break;
    }
    if (folding_ == Folding::line_ends && next.code >= 0x80 && next.code != 0xFEFF) {
      out += rest.substr(0, next.length);
    } else if (!closing && !is_invisible(next.code)) {
      append_utf8(out, folded(next.code, folding_));
    }
    after_carriage_return_ = next.code == '\r';
    rest.remove_prefix(next.length);
  }
  held_.erase(0, held_.size() - rest.size());
}

std::string fold_lookalikes(std::string_view text) {
  std::string plain;
  LookalikeFolder{Folding::all}.fold(text, true, plain);
  return plain;
}

}  // namespace quod
