#include "tester/spec/notation/layout_line.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/text/text.hpp"
#include "tester/spec/notation/notation.hpp"

namespace quod::format {

namespace {

struct LayoutToken {
  enum class Kind : std::uint8_t { name, literal, dots };

  Kind kind = Kind::name;
  std::string text;
  std::vector<std::string> subscripts{};
  bool touches_last = false;
};

using Tokens = std::vector<LayoutToken>;

/// Moves what follows `_`, or stands in brackets, out of the text.
std::vector<std::string> take_subscripts(std::string_view& rest) {
  if (rest.starts_with('_')) {
    rest.remove_prefix(1);
  }
  if (rest.find_first_of("{([") != 0) {
    const std::size_t length = !rest.empty() && is_digit(rest.front())
                                   ? std::min(rest.find_first_not_of("0123456789"), rest.size())
                                   : 1;
    // Without braces, `a_N-1` can only mean one thing.
    const std::size_t whole = rest.size() > length + 1 &&
                                      (rest[length] == '-' || rest[length] == '+') &&
                                      is_digit(rest[length + 1])
                                  ? length + 2
                                  : length;
    std::vector<std::string> single{std::string{rest.substr(0, whole)}};
    rest.remove_prefix(std::min(whole, rest.size()));
    return single;
  }
  std::vector<std::string> subscripts{""};
  int depth = 0;
  do {
    const char byte = rest.front();
    rest.remove_prefix(1);
    const int before =
        std::exchange(depth, depth + static_cast<int>(byte == '{' || byte == '(' || byte == '[') -
                                 static_cast<int>(byte == '}' || byte == ')' || byte == ']'));
    if (byte == ',' && depth == 1) {
      subscripts.emplace_back();
    } else if (before > 0 && depth > 0 && byte != ' ') {
      subscripts.back() += byte;
    }
  } while (depth > 0 && !rest.empty());
  return subscripts;
}

LayoutToken take_token(std::string_view& rest) {
  using enum LayoutToken::Kind;
  const auto take = [&](std::size_t length) {
    const std::string_view taken = rest.substr(0, length);
    rest.remove_prefix(taken.size());
    return std::string{taken};
  };
  if (rest.starts_with("..") || rest.starts_with(':')) {
    return {.kind = dots, .text = take(rest.find_first_not_of(".:"))};
  }
  if (rest.starts_with('"') && rest.find('"', 1) != std::string_view::npos && rest[1] != '"') {
    const std::string quoted = take(rest.find('"', 1) + 1);
    return {.kind = literal, .text = quoted.substr(1, quoted.size() - 2)};
  }
  if (!is_letter(rest.front())) {
    const std::string sign = take(rest.find(' '));
    if (!read_number(sign) &&
        (sign.size() > 1 || (sign.front() & 0x80) != 0 || sign.front() <= ' ')) {
      throw NotUnderstood{"it is no line of a layout"};
    }
    return {.kind = literal, .text = sign};
  }
  LayoutToken token{.text = take(static_cast<std::size_t>(
                        std::ranges::find_if_not(
                            rest, [](char byte) { return is_letter(byte) || is_digit(byte); }) -
                        rest.begin()))};
  while (rest.find_first_of("_([") == 0) {
    std::ranges::move(take_subscripts(rest), std::back_inserter(token.subscripts));
  }
  return token;
}

/// `A1 A2 ... AN` has subscripts, although it has lost the marks.
void restore_subscripts(Tokens& tokens) {
  for (std::size_t gap = 1; gap + 1 < tokens.size(); ++gap) {
    const std::string stem =
        tokens[gap - 1].text.substr(0, tokens[gap - 1].text.find_first_of("0123456789"));
    if (tokens[gap].kind == LayoutToken::Kind::dots && tokens[gap - 1].subscripts.empty() &&
        stem != tokens[gap - 1].text && !stem.empty()) {
      for (LayoutToken& token : tokens) {
        if (token.text.size() > stem.size() && token.text.starts_with(stem) &&
            token.subscripts.empty()) {
          token.subscripts = {token.text.substr(stem.size())};
          token.text = stem;
        }
      }
    }
  }
}

Tokens tokens_in(std::string_view rest) {
  Tokens tokens;
  while (true) {
    const std::size_t gap = std::min(rest.find_first_not_of(", "), rest.size());
    if (gap == rest.size()) {
      restore_subscripts(tokens);
      return tokens;
    }
    rest.remove_prefix(gap);
    tokens.push_back(take_token(rest));
    tokens.back().touches_last = gap == 0 && tokens.size() > 1;
  }
}

Part part_for(const LayoutToken& token) {
  if (token.kind == LayoutToken::Kind::literal) {
    return {Literal{token.text}};
  }
  // Until the line turns out to be one of a list, `x_1` is a name of its own.
  return {Value{token.subscripts.empty() ? token.text
                                         : concat(token.text, '_', joined(token.subscripts, ","))}};
}

bool have_same_names(std::span<const LayoutToken> left, std::span<const LayoutToken> right) {
  return std::ranges::equal(left, right, [](const LayoutToken& one, const LayoutToken& other) {
    return one.text == other.text && !one.subscripts.empty() && !other.subscripts.empty();
  });
}

struct Row {
  std::size_t begin = 0;
  std::size_t end = 0;
  Part part{};
  std::string line_subscript{};
};

/// The row around the dots at `gap`: `a_1 a_2 ... a_N`, or `x_1 y_1 ... x_N y_N`.
Row row_around(const Tokens& tokens, std::size_t gap, std::size_t free_from,
               const NameTest& is_name) {
  const std::span all{tokens};
  std::size_t width = 1;
  for (; width > gap - free_from || gap + width >= tokens.size() ||
         !have_same_names(all.subspan(gap - width, width), all.subspan(gap + 1, width));
       ++width) {
    if (width > tokens.size()) {
      throw NotUnderstood{"it is no line of a layout"};
    }
  }
  Row row{.begin = gap - width, .end = gap + 1 + width};
  while (row.begin >= free_from + width &&
         have_same_names(all.subspan(row.begin - width, width), all.subspan(gap + 1, width))) {
    row.begin -= width;
  }
  while (row.end + width <= tokens.size() &&
         have_same_names(all.subspan(row.end, width), all.subspan(gap + 1, width))) {
    row.end += width;
  }
  std::vector<std::string> first = tokens[row.begin].subscripts;
  std::vector<std::string> last = tokens[row.end - width].subscripts;
  // `a_{11} ... a_{1N}` has two subscripts.
  if (first.size() == 1 && last.size() == 1 && first[0].size() == 2 && is_digit(first[0][1]) &&
      first[0][0] == last[0][0] && last[0].size() > 1) {
    first = {first[0].substr(0, 1), first[0].substr(1)};
    last = {last[0].substr(0, 1), last[0].substr(1)};
  }
  if (first.size() == 1 && last.size() == 2 && first[0].size() == 2) {
    first = {first[0].substr(0, 1), first[0].substr(1)};
  }
  Repeat repeat = repeat_between(first.back(), last.back(), is_name);
  const bool items_touch = (tokens[row.begin + 1].touches_last &&
                            tokens[row.begin + 1].kind != LayoutToken::Kind::dots) ||
                           (tokens[gap].touches_last && tokens[gap + 1].touches_last);
  if (width == 1 && items_touch) {
    row.part = {JoinedRow{{tokens[row.begin].text, 1}, repeat.first, repeat.last}};
  } else {
    for (const LayoutToken& token : all.subspan(row.begin, width)) {
      repeat.body.push_back({Value{token.text, 1}});
    }
    row.part = {std::move(repeat)};
  }
  if (first.size() > 1) {
    row.line_subscript = first.front();
  }
  return row;
}

class LineParser {
 public:
  LineParser(const SourceLine& line, const NameTest& is_name)
      : piece_{.source = line}, is_earlier_name_{&is_name} {}

  LayoutPiece parse() {
    const std::string_view text = piece_.source.text;
    piece_.is_gap = !text.empty() && text.find_first_not_of(".:, ") == std::string_view::npos;
    if (!piece_.is_gap) {
      piece_.parts = line_parts(text);
    }
    return std::move(piece_);
  }

 private:
  /// `x y if t = 1`.
  Layout line_parts(std::string_view text) {
    const std::size_t word = text.rfind(" if ");
    const bool is_conditional =
        word != std::string_view::npos && text.find(']', word) == std::string_view::npos;
    Layout parts = parts_in(is_conditional ? text.substr(0, word) : text);
    parts.push_back({LineEnd{}});
    if (!is_conditional) {
      return parts;
    }
    return {{If{parse_constraint(text.substr(word + 4), is_name_), std::move(parts)}}};
  }

  /// `t x [y if t = 1]`.
  Layout parts_in(std::string_view text) {
    Layout parts;
    for (std::size_t open = text.find(" ["); open != std::string_view::npos;
         open = text.find(" [")) {
      const std::size_t close = text.find(']', text.find(" if ", open));
      if (close == std::string_view::npos) {
        break;
      }
      add_tokens(text.substr(0, open), parts);
      const std::string_view inside = text.substr(open + 2, close - open - 2);
      Layout body;
      add_tokens(inside.substr(0, inside.find(" if ")), body);
      parts.push_back({If{parse_constraint(inside.substr(inside.find(" if ") + 4), is_name_),
                          std::move(body)}});
      text.remove_prefix(close + 1);
    }
    add_tokens(text, parts);
    return parts;
  }

  void note_subscript(const std::string& subscript) {
    if (piece_.subscript.empty()) {
      piece_.subscript = subscript;
    }
  }

  void add_tokens(std::string_view text, Layout& parts) {
    const Tokens tokens = tokens_in(text);
    for (const LayoutToken& token : tokens) {
      names_.push_back(token.text);
    }
    for (std::size_t next = 0; next < tokens.size();) {
      std::size_t gap = next;
      while (gap < tokens.size() && tokens[gap].kind != LayoutToken::Kind::dots) {
        ++gap;
      }
      const Row row = gap < tokens.size() ? row_around(tokens, gap, next, is_name_)
                                          : Row{.begin = gap, .end = gap};
      for (; next < row.begin; ++next) {
        parts.push_back(part_for(tokens[next]));
        append(piece_.signature, tokens[next].text, ' ');
        if (!tokens[next].subscripts.empty()) {
          note_subscript(tokens[next].subscripts.front());
        }
      }
      if (gap < tokens.size()) {
        parts.push_back(row.part);
        append(piece_.signature, tokens[next].text, "... ");
        note_subscript(row.line_subscript);
      }
      next = row.end;
    }
  }

  LayoutPiece piece_;
  const NameTest* is_earlier_name_;
  std::vector<std::string> names_;
  NameTest is_name_ = [this](std::string_view name) {
    return (*is_earlier_name_)(name) || std::ranges::count(names_, name) > 0;
  };
};

}  // namespace

Repeat repeat_between(const std::string& first, const std::string& last, const NameTest& is_name) {
  const std::optional<Integer> start = read_number(first);
  if (!start || *start < 0 || *start > UINT16_MAX) {
    throw NotUnderstood{"a list must start at a number"};
  }
  return {.first = *start, .last = parse_expression(last, is_name)};
}

LayoutPiece parse_layout_line(const SourceLine& line, const NameTest& is_name) {
  try {
    return LineParser{line, is_name}.parse();
  } catch (const NotUnderstood&) {
    refuse_line(line, "expected a line of the layout, such as `N M` or `A_1 ... A_N`");
  }
}

}  // namespace quod::format
