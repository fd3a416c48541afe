#include "format/notation/layout_line.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/text/text.hpp"
#include "format/notation/plain_notation.hpp"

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
  rest.remove_prefix(rest.starts_with('_') ? 1 : 0);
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
      throw NotUnderstood{};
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

Node node_for(const LayoutToken& token) {
  if (token.kind == LayoutToken::Kind::literal) {
    return {.kind = Node::Kind::literal, .text = token.text};
  }
  // Until the line turns out to be one of a list, `x_1` is a name of its own.
  return {.kind = Node::Kind::value,
          .text = token.subscripts.empty()
                      ? token.text
                      : concat(token.text, '_', joined(token.subscripts, ","))};
}

bool have_same_names(std::span<const LayoutToken> left, std::span<const LayoutToken> right) {
  return std::ranges::equal(left, right, [](const LayoutToken& one, const LayoutToken& other) {
    return one.text == other.text && !one.subscripts.empty() && !other.subscripts.empty();
  });
}

struct Row {
  std::size_t begin = 0;
  std::size_t end = 0;
  Node node;
  std::string line_subscript;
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
      throw NotUnderstood{};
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
  row.node = loop_between(first.back(), last.back(), is_name);
  row.node.is_joined = width == 1 && tokens[row.begin + 1].touches_last &&
                       tokens[row.begin + 1].kind != LayoutToken::Kind::dots;
  row.node.is_joined = row.node.is_joined ||
                       (width == 1 && tokens[gap].touches_last && tokens[gap + 1].touches_last);
  for (const LayoutToken& token : all.subspan(row.begin, width)) {
    row.node.children.push_back({.kind = Node::Kind::value, .text = token.text, .subscripts = 1});
  }
  row.line_subscript = first.size() > 1 ? first.front() : "";
  return row;
}

}  // namespace

void refuse_line(const SourceLine& line, std::string_view cause) {
  throw FormatError{concat(line.number, ": ", cause, ": ", in_quotes(trimmed(line.text)))};
}

Node loop_between(const std::string& first, const std::string& last, const NameTest& is_name) {
  const std::optional<Integer> start = read_number(first);
  if (!start || *start < 0 || *start > UINT16_MAX) {
    throw NotUnderstood{};
  }
  return {.kind = Node::Kind::loop, .first = *start, .last = parse_expression(last, is_name)};
}

LayoutPiece parse_layout_line(const SourceLine& line, const NameTest& is_name) {
  LayoutPiece piece{.source = line};
  try {
    const Tokens tokens = tokens_in(plain_notation(line.text));
    const auto is_dots = [](const LayoutToken& token) {
      return token.kind == LayoutToken::Kind::dots;
    };
    piece.is_gap = std::ranges::all_of(tokens, is_dots);
    const NameTest is_name_so_far = [&](std::string_view name) {
      return is_name(name) || std::ranges::count(tokens, name, &LayoutToken::text) > 0;
    };
    for (std::size_t next = 0; next < tokens.size() && !piece.is_gap;) {
      const auto gap = static_cast<std::size_t>(
          std::find_if(tokens.begin() + static_cast<std::ptrdiff_t>(next), tokens.end(), is_dots) -
          tokens.begin());
      const Row row = gap < tokens.size() ? row_around(tokens, gap, next, is_name_so_far)
                                          : Row{.begin = gap, .end = gap};
      for (; next < row.begin; ++next) {
        piece.nodes.push_back(node_for(tokens[next]));
        append(piece.signature, tokens[next].text, ' ');
        piece.subscript = piece.subscript.empty() && !tokens[next].subscripts.empty()
                              ? tokens[next].subscripts.front()
                              : piece.subscript;
      }
      if (gap < tokens.size()) {
        piece.nodes.push_back(row.node);
        append(piece.signature, tokens[next].text, "... ");
        piece.subscript = piece.subscript.empty() ? row.line_subscript : piece.subscript;
      }
      next = row.end;
    }
  } catch (const NotUnderstood&) {
    refuse_line(line, "expected a line of the layout, such as `N M` or `A_1 ... A_N`");
  }
  piece.nodes.push_back({.kind = Node::Kind::line_end});
  return piece;
}

}  // namespace quod::format
