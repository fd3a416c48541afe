#include "tester/statement/text/skeleton.hpp"

#include <algorithm>
#include <set>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/statement/text/copies.hpp"
#include "tester/statement/text/pattern.hpp"
#include "tester/statement/text/plain_notation.hpp"

namespace quod::format {

namespace {

using Names = std::set<std::string>;

struct Token {
  enum class Kind : std::uint8_t {
    word,
    quote,
    operand,
    sign,
    comparison,
    comma,
    open,
    close,
    stop
  };

  Kind kind = Kind::word;
  std::string text;
  bool follows_space = false;
  /// Which formula between dollar signs it is in, from 1; 0 if none.
  std::size_t formula = 0;
};
using TokenKind = Token::Kind;

constexpr std::string_view token_pattern =
    R"re(("(?:[^"]|"")*")|(\$+)|(<=|>=|!=|[<>=])|(\d+(?:\.\d+)?(?:[eE]-?\d+)?)|)re"
    R"re(([A-Za-z]+\d*(?:'[a-z]+)?(?:-[a-z]{2,})*|\\[A-Za-z]+)|(-(?:[a-z]{2,})(?:-[a-z]+)*|[^\x00-\x7F]+)|)re"
    R"re((\.\.+|[-+*/^|%{}\[\]_'])|(\S))re";

constexpr std::string_view joining_words =
    "^(and|or|if|for|all|implies|is|are|not|of|then|where|to|th|st|nd|when|else|otherwise|even|odd|"
    "prime|an)$";

bool is_formula_word(const std::string& word, bool in_formula, const Names& names) {
  if (in_formula) {
    return !has(word, joining_words);
  }
  return word.size() == 1 || names.contains(word) ||
         has(word, R"(^([A-Za-z]+\d+|[A-Za-z](i|j|ij))$)");
}

TokenKind kind_of(const Match& match, bool in_formula, bool follows_space, const Names& names) {
  const auto is = [&](std::size_t group) { return !match.groups[group].empty(); };
  const std::string& text = match.groups[0];
  if (is(1)) {
    return TokenKind::quote;
  }
  if (is(3) || (in_formula && text == "in" && follows_space)) {
    return TokenKind::comparison;
  }
  if (is(4) || (is(5) && is_formula_word(text, in_formula, names)) ||
      (is(6) && in_formula && text[0] == '-' && text != "-th")) {
    return TokenKind::operand;
  }
  if (is(5) || is(6)) {
    return TokenKind::word;
  }
  if (is(7)) {
    return TokenKind::sign;
  }
  if (text == "," || text == ";") {
    return TokenKind::comma;
  }
  if (text == "(" || text == ")") {
    return text == "(" ? TokenKind::open : TokenKind::close;
  }
  return TokenKind::stop;
}

bool is_article(const Token& token, const Token& next) {
  if (token.formula != 0 || !has(token.text, "^[aAI]$") || !next.follows_space) {
    return false;
  }
  if (next.kind == TokenKind::word && is_letter(next.text[0])) {
    return !has(next.text,
                "^(and|or|is|are|of|to|in|has|have|with|from|consists?|consisting|contains?|does|"
                "can|will|which|that|for|on|as|must)$");
  }
  return token.text == "a" && (next.kind == TokenKind::quote || next.formula != 0);
}

/// It has a subscript or arguments, or is part of a product.
bool is_attached(const Token& before, const Token& token, const Token& next) {
  return (has(next.text, R"(^[_\[]$)") && !next.follows_space) || has(before.text, R"(^[_*]$)") ||
         (next.text == "(" && has(token.text, "^(min|max|gcd|floor)$")) ||
         (next.text == "{" && !has(token.text, joining_words));
}

/// Outside dollar signs only its neighbours tell the article from the name `a`, and `cnt` from a
/// word.
void settle_kinds(std::vector<Token>& tokens) {
  const Token none{.kind = TokenKind::stop, .text = ""};
  bool is_in_set = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    Token& token = tokens[at];
    is_in_set = token.text == "{" ||
                (is_in_set && (token.kind == TokenKind::quote || token.kind == TokenKind::comma));
    const Token& before = at > 0 ? tokens[at - 1] : none;
    const Token& next = at + 1 < tokens.size() ? tokens[at + 1] : none;
    const bool is_compared =
        before.kind == TokenKind::comparison || next.kind == TokenKind::comparison;
    const bool follows_dots = before.text == "..." || (at > 1 && tokens[at - 2].text == "..." &&
                                                       has(before.text, "^([,+]|[<>]=?)$"));
    if (token.kind == TokenKind::quote && (is_compared || is_in_set || next.text == "}")) {
      token.kind = TokenKind::operand;
    } else if (token.text == "in" && has(next.text, R"(^[{\[]$)") &&
               before.kind != TokenKind::word) {
      token.kind = TokenKind::comparison;
    } else if (token.kind == TokenKind::word && is_letter(token.text[0])) {
      if (is_attached(before, token, next) || (follows_dots && token.text.size() == 2) ||
          (is_compared && !has(token.text, joining_words))) {
        token.kind = TokenKind::operand;
      }
    } else if (!is_compared && is_article(token, next)) {
      token.kind = TokenKind::word;
    }
  }
}

std::vector<Token> tokens_in(const std::string& plain, const Names& names) {
  std::vector<Token> tokens;
  std::size_t formulas = 0;
  bool in_formula = false;
  std::size_t end = 0;
  bool follows_space = false;
  for (const Match& match : find_all(plain, token_pattern)) {
    follows_space = follows_space || match.start > end;
    end = match.end;
    if (!match.groups[2].empty()) {
      in_formula = !in_formula;
      ++formulas;
    } else {
      tokens.push_back({kind_of(match, in_formula, follows_space, names), match.groups[0],
                        follows_space, in_formula ? formulas : 0});
      follows_space = false;
    }
  }
  settle_kinds(tokens);
  return tokens;
}

class SkeletonWriter {
 public:
  SkeletonWriter(std::vector<Token> tokens, bool is_flat)
      : tokens_{std::move(tokens)}, is_flat_{is_flat} {}

  std::string write(std::string_view space) {
    std::string skeleton{space};
    for (std::size_t at = 0; at < tokens_.size();) {
      const Token& token = tokens_[at];
      if (const std::size_t end = formula_end(at); end > at) {
        skeleton += formula(at, end);
        at = end;
      } else {
        skeleton += token.kind == TokenKind::quote
                        ? concat("⟨", token.text, "⟩")
                        : lower_case(token.text == "-" ? ":" : token.text);
        ++at;
      }
      skeleton += space;
    }
    return skeleton;
  }

 private:
  /// The end of brackets that belong to a formula; 0 for those of a remark.
  [[nodiscard]] std::size_t bracket_end(std::size_t open) const {
    int depth = 0;
    for (std::size_t at = open; at < tokens_.size(); ++at) {
      const TokenKind kind = tokens_[at].kind;
      if (kind == TokenKind::word || kind == TokenKind::quote || kind == TokenKind::comparison ||
          kind == TokenKind::stop) {
        return 0;
      }
      depth +=
          static_cast<int>(kind == TokenKind::open) - static_cast<int>(kind == TokenKind::close);
      if (depth == 0) {
        return at + 1;
      }
    }
    return 0;
  }

  [[nodiscard]] bool compares(std::size_t formula) const {
    return std::ranges::any_of(tokens_, [&](const Token& token) {
      return token.formula == formula && token.kind == TokenKind::comparison;
    });
  }

  /// Whether a comparison in dollar signs ends, or starts, between two operands.
  [[nodiscard]] bool are_apart(const Token& last, const Token& next) const {
    if (last.formula == next.formula || last.formula == 0 || next.formula == 0 ||
        last.kind == TokenKind::comparison || next.kind == TokenKind::comparison) {
      return false;
    }
    // `$1 <= u$, $v <= n$` is one formula.
    const bool has_comma = std::prev(&next)->kind == TokenKind::comma;
    return has_comma ? compares(last.formula) != compares(next.formula)
                     : compares(last.formula) || compares(next.formula);
  }

  /// A minus with a space after it is a sign only where a number is due.
  [[nodiscard]] bool is_dash(std::size_t at) const {
    if (tokens_[at].text != "-" || tokens_[at].formula != 0 || at + 1 == tokens_.size() ||
        !tokens_[at + 1].follows_space) {
      return false;
    }
    const bool starts_bound =
        at + 2 < tokens_.size() && tokens_[at + 2].kind == TokenKind::comparison;
    return at == 0 || !(is_digit(tokens_[at + 1].text[0]) || starts_bound) ||
           !has(tokens_[at - 1].text, R"(^([(,;]|from|between|to|and|or|than|is|equals?|least)$)");
  }

  [[nodiscard]] std::size_t formula_end(std::size_t start) const {
    std::size_t end = start;
    for (std::size_t at = start; at < tokens_.size();) {
      const Token& token = tokens_[at];
      const bool is_first = at == start;
      if (token.kind == TokenKind::comma && !is_first) {
        ++at;
        continue;
      }
      if (end > start && are_apart(tokens_[end - 1], token)) {
        break;
      }
      if (token.kind == TokenKind::open) {
        const bool is_remark = !is_first && tokens_[at - 1].kind == TokenKind::operand &&
                               token.follows_space &&
                               (token.formula == 0 || token.formula != tokens_[at - 1].formula);
        if (is_remark || bracket_end(at) == 0) {
          break;
        }
        end = at = bracket_end(at);
      } else if (token.kind == TokenKind::operand || token.kind == TokenKind::comparison ||
                 has(token.text, R"(^([|}\]']|\.\.+)$)")) {
        end = ++at;
      } else if (token.kind == TokenKind::sign && !(is_first && is_dash(at))) {
        ++at;
      } else {
        break;
      }
    }
    return end;
  }

  [[nodiscard]] std::string formula(std::size_t start, std::size_t end) const {
    std::string text;
    bool is_comparison = false;
    for (std::size_t at = start; at < end; ++at) {
      const Token& token = tokens_[at];
      append(text, at > start && token.follows_space ? " " : "", token.text);
      is_comparison = is_comparison || token.kind == TokenKind::comparison;
    }
    if (is_flat_) {
      text = with_powers_raised(with_subscripts_lowered(text));
    }
    text = rewritten(std::move(text), R"(_\{ ?(\w) ?\})", "_\\1");
    text = rewritten(std::move(text), R"(_\{i ?(\w|\{[^{}]*\})\})", "_{i,\\1}");
    text = rewritten(std::move(text), R"(^- )", "-");
    text = rewritten(std::move(text), R"(\b([A-Za-z])(_\w)?')",
                     "\\1p\\2");  // x' is a name of its own.
    return is_comparison ? concat("«", text, "»") : concat("‹", text, "›");
  }

  std::vector<Token> tokens_;
  bool is_flat_;
};

/// Where the input holds "an integer |s|", that number needs a name of its own.
void name_given_lengths(std::span<Sentence> sentences) {
  for (const Sentence& sentence : sentences) {
    const std::optional<Match> length = find(sentence.skeleton, R"( integer ‹(\|([a-z])\|)›)");
    if (!length || sentence.section != Section::input) {
      continue;
    }
    for (Sentence& other : sentences) {
      other.skeleton =
          replaced(std::move(other.skeleton), length->groups[1], "len" + length->groups[2]);
    }
  }
}

}  // namespace

void write_skeletons(std::span<Sentence> sentences, const LayoutSource& layout, bool is_flat) {
  Names names;
  const auto note_names = [&](std::string_view text, std::string_view pattern) {
    for (const Match& name : find_all(text, pattern)) {
      if (!has(name.groups[1], joining_words) &&
          !has(name.groups[1], "^(until|end|input|case|query|test|length|sum|number|value)$")) {
        names.insert(name.groups[1]);
      }
    }
  };
  for (const Block& block : layout.blocks) {
    for (const SourceLine& line : block) {
      note_names(line.text, "([A-Za-z]{2,})");
    }
  }
  for (Sentence& sentence : sentences) {
    // A letter with an accent must not cut a word in two; which letter it was never matters.
    sentence.skeleton =
        rewritten(plain_prose(sentence.source.text), R"(([A-Za-z])[À-ÖØ-öø-ž]+)", "\\1e");
    // The letters of these would be taken for names.
    sentence.skeleton =
        rewritten(std::move(sentence.skeleton), R"((^|\() ?[Ii]\. ?e\.,?)", "\\1that is,");
    sentence.skeleton = rewritten(std::move(sentence.skeleton), R"(,? i\. ?e\.,?)", ", that is,");
    sentence.skeleton = rewritten(std::move(sentence.skeleton), R"(\be\. ?g\.)", "for example");
    for (const Match& list : find_all(sentence.skeleton, R"((?:<=? ?\w+(?:, ?\w+)* ?)+<)")) {
      note_names(list.groups[0], R"(\b([A-Za-z]{2,5})\b)");
    }
    note_names(sentence.skeleton, R"(\|([A-Za-z]{2,5})\|)");
  }
  for (Sentence& sentence : sentences) {
    const bool has_spaces =
        !has(sentence.skeleton, R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}])");
    sentence.skeleton =
        SkeletonWriter{tokens_in(sentence.skeleton, names), is_flat}.write(has_spaces ? " " : "");
    sentence.skeleton = rewritten(std::move(sentence.skeleton),
                                  R"(‹(\w+_[01])› ?(?:~|到|至) ?‹(\w+_\S+?)›)", "‹\\1, ..., \\2›");
    // No article stands before a plural.
    sentence.skeleton = rewritten(
        std::move(sentence.skeleton),
        " a ((?:distinct |space-separated |positive )*(?:integers|numbers|lines) )", " ‹a› \\1");
    // The items may be counted by k and l in place of i and j.
    if (has(sentence.skeleton, R"(«[^»]*_k\b)") && has(sentence.skeleton, "[«<= ]1 ?<= ?k ?<") &&
        !has(sentence.skeleton, R"(\.\.|_i)")) {
      sentence.skeleton = rewritten(std::move(sentence.skeleton), R"(([_<= ])k\b)", "\\1i");
      if (has(sentence.skeleton, R"(_l\b)")) {
        sentence.skeleton = rewritten(std::move(sentence.skeleton), R"(([_<= ])l\b)", "\\1j");
      }
    }
  }
  name_given_lengths(sentences);
}

}  // namespace quod::format
