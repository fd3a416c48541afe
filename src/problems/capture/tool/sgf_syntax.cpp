#include "problems/capture/tool/sgf_syntax.hpp"

#include <algorithm>
#include <utility>

#include "core/input/fold_lookalikes.hpp"
#include "core/text/text.hpp"
#include "core/text/utf8.hpp"

namespace quod::capture {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view blanks = " \t\n\v\f\r";

bool is_ascii(char byte) {
  return (byte & 0x80) == 0;
}

std::string_view past_blanks(std::string_view text) {
  while (!text.empty()) {
    const std::size_t length = is_ascii(text.front()) ? 1 : first_character(text).length;
    if (is_ascii(text.front())
            ? !is_blank(text.front())
            : fold_lookalikes(text.substr(0, length)).find_first_not_of(blanks) != nowhere) {
      break;
    }
    text.remove_prefix(length);
  }
  return text;
}

bool is_capital(char character) {
  return character >= 'A' && character <= 'Z';
}

/// Tells the `(` of a tree, which may lack its first `;`, from one in the prose around it.
bool opens_tree(std::string_view text, std::size_t bracket) {
  const std::string_view rest = past_blanks(text.substr(bracket + 1));
  if (rest.starts_with(';')) {
    return !rest.starts_with(";-");
  }
  const std::string_view name{rest.begin(), std::ranges::find_if_not(rest, is_letter)};
  const bool starts_line = bracket == 0 || text[bracket - 1] == '\n';
  return !name.empty() && (starts_line || std::ranges::all_of(name, is_capital)) &&
         past_blanks(rest.substr(name.size())).starts_with('[');
}

std::size_t find_tree(std::string_view text, std::size_t from) {
  std::size_t bracket = text.find('(', from);
  while (bracket != nowhere && !opens_tree(text, bracket)) {
    bracket = text.find('(', bracket + 1);
  }
  return bracket;
}

/// Whether the text goes on as only SGF does after a value, and as no comment would.
bool follows_a_value(std::string_view text) {
  const std::string_view marks = text.substr(0, text.find_first_not_of(";() \t\r\n"));
  const std::string_view rest = text.substr(marks.size());
  const std::size_t last_mark = marks.find_last_not_of(blanks);
  const bool is_in_node = last_mark == nowhere || marks[last_mark] == ';';
  const std::string_view name{rest.begin(), std::ranges::find_if_not(rest, is_letter)};
  return rest.empty() ||
         (is_in_node && is_capital(rest.front()) && rest.substr(name.size()).starts_with('['));
}

/// Some writers escape byte by byte, even the second byte of a character in Shift-JIS or Big5. In
/// the decoded text, that leaves a backslash between the character and the `]` that ends its value.
bool is_stray_backslash(std::string_view text, std::size_t at) {
  return !is_ascii(text[at - 1]) && text.substr(at + 1).starts_with(']') &&
         follows_a_value(text.substr(at + 2));
}

// The main line is all that comes before the first `)`, so a depth is all that nesting needs.
class SgfParser {
 public:
  explicit SgfParser(std::string_view text) : text_{text} {}

  SgfReading read() && {
    while (!reading_.fault && (at_ = find_tree(text_, at_)) != nowhere) {
      if (++reading_.games == 2) {
        reading_.second_game_offset = at_;
      }
      read_tree();
    }
    if (reading_.games == 0) {
      at_ = 0;
      fail_expecting("a board, or an SGF game that starts with `(;`");
    }
    return std::move(reading_);
  }

 private:
  void read_tree() {
    std::size_t depth = 0;
    char last_mark = ';';
    do {
      const char next = peek();
      if (last_mark == ')' && next != '(' && next != ')') {
        fail_expecting("`(` or `)` after a variation");
      } else if (is_letter(next)) {
        read_property();
        last_mark = ';';
      } else if (last_mark == '(' && next != ';') {
        fail_expecting("`;` after `(`");
      } else if (next == '(' || next == ')' || next == ';') {
        if (next == '(') {
          ++depth;
        } else if (next == ')') {
          --depth;
        }
        pass_mark(next);
        last_mark = next;
      } else {
        fail_expecting("a property, `;`, `(` or `)`");
      }
    } while (depth > 0 && !reading_.fault);
  }

  void pass_mark(char mark) {
    if (mark == ')' && on_main_line_) {
      on_main_line_ = false;
      reading_.line.end_offset = at_;
    }
    ++node_;
    ++at_;
  }

  void read_property() {
    const std::size_t start = at_;
    SgfProperty property{.name = "", .node = node_};
    for (; at_ < text_.size() && (is_letter(text_[at_]) || is_digit(text_[at_])); ++at_) {
      if (is_capital(text_[at_]) || is_digit(text_[at_])) {
        property.name += text_[at_];
      }
    }
    const std::string_view spelling = text_.substr(start, at_ - start);
    if (peek() != '[') {
      fail_expecting(concat("`[` after the property name ", in_quotes(spelling)));
      return;
    }
    while (!reading_.fault && peek() == '[') {
      SgfValue value = read_value();
      if (on_main_line_) {
        property.values.push_back(std::move(value));
        // Nothing precedes the main line, so every value so far is on it.
        if (reading_.values > most_main_line_values) {
          reading_.fault = {property.values.back().offset,
                            concat("expected at most ", most_main_line_values,
                                   " values on the main line, found more")};
        }
      }
    }
    if (on_main_line_) {
      reading_.line.properties.push_back(std::move(property));
    }
  }

  SgfValue read_value() {
    const std::size_t start = ++at_;
    std::string text;
    while (at_ < text_.size() && text_[at_] != ']') {
      if (text_[at_] == '\\' && !is_stray_backslash(text_, at_)) {
        ++at_;
        if (at_ == text_.size() || pass_line_break()) {
          continue;
        }
      }
      text += text_[at_++];
    }
    if (at_ == text_.size()) {
      reading_.fault = {start - 1, "expected a `]` to close this `[`, found the end of the input"};
    } else {
      ++at_;
      ++reading_.values;
    }
    // Only points are folded: in a comment, a full-width `]` ends nothing.
    if (constexpr std::size_t longest_point = 24;
        text.size() <= longest_point && !std::ranges::all_of(text, is_ascii)) {
      text = fold_lookalikes(text);
    }
    text.erase(text.find_last_not_of(blanks) + 1);
    return {.text = std::string{past_blanks(text)}, .offset = start};
  }

  bool pass_line_break() {
    const std::string_view rest = text_.substr(at_);
    if (rest.front() != '\n' && rest.front() != '\r') {
      return false;
    }
    at_ += rest.starts_with("\r\n") || rest.starts_with("\n\r") ? 2 : 1;
    return true;
  }

  /// Passes blanks. At the end it gives a byte that no rule expects.
  char peek() {
    at_ = text_.size() - past_blanks(text_.substr(at_)).size();
    return at_ < text_.size() ? text_[at_] : '\0';
  }

  void fail_expecting(std::string_view what) {
    const std::string_view rest = text_.substr(at_);
    if (rest.empty()) {
      reading_.fault = {text_.find_last_not_of(blanks) + 1,
                        concat("expected ", what, ", found the end of the input")};
    } else {
      reading_.fault = {at_, concat("expected ", what, ", found ",
                                    in_quotes(rest.substr(0, first_character(rest).length)))};
    }
  }

  std::string_view text_;
  SgfReading reading_;
  std::size_t at_ = 0;
  std::size_t node_ = 0;
  bool on_main_line_ = true;
};

}  // namespace

SgfReading parse_sgf(std::string_view text) {
  return SgfParser{text}.read();
}

bool has_game_tree(std::string_view text) {
  const std::string_view start = past_blanks(text);
  return find_tree(text, 0) != nowhere ||
         (start.starts_with('(') && past_blanks(start.substr(1)).empty());
}

}  // namespace quod::capture
