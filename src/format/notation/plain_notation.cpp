#include "format/notation/plain_notation.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/input/fold_lookalikes.hpp"
#include "core/text/strings.hpp"
#include "core/text/text.hpp"

namespace quod::format {

namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

// clang-format off
constexpr auto tex_commands = std::to_array<Spelling>({
    {"le", " <= "}, {"leq", " <= "}, {"leqq", " <= "}, {"leqslant", " <= "}, {"lt", " < "},
    {"ge", " >= "}, {"geq", " >= "}, {"geqq", " >= "}, {"geqslant", " >= "}, {"gt", " > "},
    {"ne", " != "}, {"neq", " != "}, {"times", "*"}, {"cdot", "*"}, {"bmod", "%"}, {"in", " in "},
    {"ldots", "..."}, {"cdots", "..."}, {"dots", "..."}, {"dotsc", "..."}, {"vdots", ":"}, {"ddots", ":"},
    {"lbrace", "{"}, {"rbrace", "}"}, {"vert", "|"}, {"lvert", "|"}, {"rvert", "|"}, {"mid", "|"},
    {"lfloor", "floor("}, {"rfloor", ")"}, {"min", "min"}, {"max", "max"}, {"sum", " sum "},
    {"left", ""}, {"right", ""}, {"displaystyle", ""}, {"limits", ""}, {"rm", ""}, {"thinspace", "\\,"},
    {"quad", " "}, {"qquad", " "}});

constexpr auto sign_spellings = std::to_array<Spelling>({
    {"≤", " <= "}, {"≦", " <= "}, {"⩽", " <= "}, {"≥", " >= "}, {"≧", " >= "}, {"⩾", " >= "}, {"≠", " != "},
    {"&lt;", " < "}, {"&gt;", " > "}, {"&le;", " <= "}, {"==", "="}, {"×", "*"}, {"·", "*"}, {"⋅", "*"}, {"∣", "|"},
    {"…", "..."}, {"⋯", "..."}, {"・・・", "..."}, {"⋮", ":"}, {"︙", ":"}, {"∈", " in "}, {"∑", " sum "}, {"Σ", " sum "},
    {"⌊", "floor("}, {"⌋", ")"}, {"<sub>", "_{"}, {"</sub>", "}"}, {"<sup>", "^{"}, {"</sup>", "}"},
    {"<var>", ""}, {"</var>", ""}, {"、", ", "}, {"。", ""}, {"\t", " "}});

// A longer phrase comes before any that it contains.
constexpr auto phrases = std::to_array<Spelling>({
    {"入力される値", " input "}, {"入力される数値", " input "}, {"入力中の値", " input "}, {"入力の値", " input "}, {"入力値", " input "}, {"入力", " input "},
    {"全てのテストケースにおける", " "}, {"すべてのテストケースにおける", " "}, {"すべて", " all "}, {"全て", " all "}, {"整数", " integers "},
    {"与えられる", " given "}, {"グラフ", " graph "}, {"単純", " simple "}, {"連結", " connected "}, {"無向", " undirected "},
    {"有向", " directed "}, {"木", " tree "}, {"かつ", " and "}, {"英小文字", " lowercase letters "}, {"英大文字", " uppercase letters "},
    {"数字", " digits "}, {"のみからなる", " consists "}, {"からなる", " consists "}, {"の長さは", " has length "}, {"長さ", " length "},
    {"の文字列", " string "}, {"文字列", " string "}, {"互いに異なる", " distinct "}, {"相異なる", " distinct "}, {"の総和は", " sums to "},
    {"の順列", " permutation "}, {"偶数", " even "}, {"奇数", " odd "}, {"素数", " prime "}, {"以上", " or more "}, {"以下", " or less "},
    {"または", " or "}, {"および", " and "}, {"である", " "}, {"です", " "}, {"は", " is "}, {"と", " and "}, {"の", " "}, {"で", " "},
    {"입력으로 주어지는", " input "}, {"입력은", " input "}, {"입력되는", " input "}, {"모든 수는", " all values "}, {"모든 값은", " all values "},
    {"모든", " all "}, {"모두", " all "}, {"정수", " integers "}, {"주어지는", " given "}, {"주어진", " given "}, {"그래프", " graph "},
    {"트리", " tree "}, {"연결", " connected "}, {"단순", " simple "}, {"알파벳", " "}, {"소문자", " lowercase letters "},
    {"대문자", " uppercase letters "}, {"로만 이루어져 있다", " consists "}, {"로 이루어져 있다", " consists "}, {"서로 다르다", " distinct "},
    {"의 합은", " sums to "}, {"이하", " or less "}, {"짝수", " even "}, {"홀수", " odd "}, {"이다", " "}, {"는", " is "}, {"은", " is "}});

constexpr auto raised = std::to_array<std::string_view>({"⁰0", "¹1", "²2", "³3", "⁴4", "⁵5", "⁶6", "⁷7", "⁸8", "⁹9", "⁻-", "ⁿn"});
constexpr auto sunken = std::to_array<std::string_view>(
    {"₀0", "₁1", "₂2", "₃3", "₄4", "₅5", "₆6", "₇7", "₈8", "₉9", "₊+", "₋-", "ᵢi", "ⱼj", "ₖk", "ₘm", "ₙn"});
// clang-format on

/// Moves a group in braces, or else one character, out of the text.
std::string_view take_argument(std::string_view& text) {
  text = text.substr(std::min(text.find_first_not_of(' '), text.size()));
  std::size_t length = 0;
  for (int depth = 0; length < text.size() && (length == 0 || depth > 0); ++length) {
    depth += static_cast<int>(text[length] == '{') - static_cast<int>(text[length] == '}');
  }
  const std::string_view argument =
      text.starts_with('{') && length > 1 ? text.substr(1, length - 2) : text.substr(0, length);
  text.remove_prefix(length);
  return argument;
}

std::string without_tex(std::string_view text, int depth = 0);

std::string spelled_command(std::string_view name, std::string_view& rest, int depth) {
  constexpr std::array<std::string_view, 8> fonts{"mathrm", "text",   "textrm", "mathit",
                                                  "textit", "mathbf", "textbf", "operatorname"};
  if (const auto* known = std::ranges::find(tex_commands, name, &Spelling::first);
      known != tex_commands.end()) {
    return std::string{known->second};
  }
  if (name == "frac" || name == "dfrac") {
    const std::string above = without_tex(take_argument(rest), depth + 1);
    return concat("((", above, ")/(", without_tex(take_argument(rest), depth + 1), "))");
  }
  if (name == "texttt" || name == "mathtt") {
    return concat('"', replaced(std::string{take_argument(rest)}, "\\", ""), '"');
  }
  if (name == "hspace" || std::ranges::count(fonts, name) > 0) {
    const std::string inside = without_tex(take_argument(rest), depth + 1);
    return name == "hspace" ? " " : inside;
  }
  return concat('\\', name);
}

std::string without_tex(std::string_view text, int depth) {
  constexpr int deepest = 16;
  std::string plain;
  while (!text.empty()) {
    const char first = text.front();
    text.remove_prefix(1);
    const std::string_view name{text.begin(), std::ranges::find_if_not(text, is_letter)};
    if (first != '\\' || text.empty() || depth > deepest) {
      plain.append(first == '$' ? 0 : 1, first == '~' ? ' ' : first);
    } else if (!name.empty()) {
      text.remove_prefix(name.size());
      plain += spelled_command(name, text, depth);
    } else {
      const char sign = text.front();
      text.remove_prefix(1);
      const bool is_space = std::string_view{" ;:!\\"}.find(sign) != std::string_view::npos;
      plain += sign == ',' ? "\\,"
                           : std::string(sign == '(' || sign == ')' ? 0 : 1, is_space ? ' ' : sign);
    }
  }
  return plain;
}

/// `10⁵` as `10^{5}`.
std::string with_scripts(std::string text, std::span<const std::string_view> letters,
                         std::string_view mark) {
  for (const std::string_view letter : letters) {
    text = replaced(std::move(text), letter.substr(0, letter.size() - 1),
                    concat(mark, "{\1", letter.back(), "\2}"));
  }
  text = replaced(std::move(text), concat("\2}", mark, "{\1"), "");
  std::erase_if(text, [](char byte) { return byte == '\1' || byte == '\2'; });
  return text;
}

/// Joins `200,000`, `200\,000` and `200 000`, but not the items of `{1,100}`.
std::string with_whole_numbers(std::string text) {
  text = replaced(replaced(replaced(std::move(text), "{,}", "\\,"), "\\, ", "\\,"), "\\,", "\1");
  std::string joined_up;
  int braces = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    braces += static_cast<int>(text[at] == '{') - static_cast<int>(text[at] == '}');
    const std::size_t digits =
        std::min(text.find_first_not_of("0123456789", at + 1), text.size()) - at - 1;
    const bool separates = text[at] == '\1' ||
                           (text[at] == ',' && (braces == 0 || text[at + 1] == '0')) ||
                           (text[at] == ' ' && text[at + 1] == '0');
    if (!separates || digits != 3 || at == 0 || !is_digit(text[at - 1])) {
      joined_up += text[at] == '\1' ? ' ' : text[at];
    }
  }
  return joined_up;
}

std::string plain_stretch(std::string_view stretch) {
  std::string text =
      with_scripts(with_scripts(without_tex(fold_lookalikes(stretch)), raised, "^"), sunken, "_");
  for (const std::span<const Spelling> table :
       {std::span<const Spelling>{sign_spellings}, {phrases}}) {
    for (const auto& [written, plain] : table) {
      text = replaced(std::move(text), written, plain);
    }
  }
  // Between two operands `**` is a power, and elsewhere Markdown's bold.
  for (std::size_t at = 0; (at = text.find("**", at)) != std::string::npos;) {
    text.replace(at, 2, at > 0 && is_digit(text[at - 1]) && is_digit(text[at + 2]) ? "^" : "");
  }
  text.erase(
      std::ranges::unique(text, [](char left, char right) { return left == ' ' && right == ' '; })
          .begin(),
      text.end());
  for (const auto& [written, plain] : {Spelling{" _", "_"},
                                       {"_ ", "_"},
                                       {" ^", "^"},
                                       {"^ ", "^"},
                                       {"min (", "min("},
                                       {"max (", "max("},
                                       {"....", "..."}}) {
    text = replaced(std::move(text), written, plain);
  }
  return with_whole_numbers(std::move(text));
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string plain_notation(std::string_view line) {
  const std::string text = replaced(
      replaced(replaced(replaced(std::string{line}, "“", "\""), "”", "\""), "‘", "'"), "’", "'");
  std::string plain;
  std::size_t start = 0;
  for (std::size_t open = 0; (open = text.find_first_of("\"`'", open)) != std::string::npos;
       ++open) {
    // An apostrophe quotes only a single character.
    const std::size_t close = text.find(text[open], open + (text[open] == '\'' ? 2 : 1));
    if (close != std::string::npos && (text[open] != '\'' || close == open + 2)) {
      append(plain, plain_stretch(text.substr(start, open - start)), '"',
             text.substr(open + 1, close - open - 1), '"');
      start = close + 1;
      open = close;
    }
  }
  return std::string{trimmed(plain + plain_stretch(text.substr(start)))};
}

}  // namespace quod::format
