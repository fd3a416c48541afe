#include "tester/statement/text/plain_notation.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/input/fold_lookalikes.hpp"
#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::format {

namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

// clang-format off
constexpr auto tex_commands = std::to_array<Spelling>({
    {"le", " <= "}, {"leq", " <= "}, {"leqq", " <= "}, {"leqslant", " <= "}, {"lt", " < "},
    {"ge", " >= "}, {"geq", " >= "}, {"geqq", " >= "}, {"geqslant", " >= "}, {"gt", " > "},
    {"ne", " != "}, {"neq", " != "}, {"times", "*"}, {"cdot", "*"}, {"bmod", "%"}, {"in", " in "},
    {"sim", "∼"}, {"alpha", "alpha"}, {"ldots", "..."}, {"cdots", "..."}, {"dots", "..."}, {"dotsc", "..."}, {"vdots", ":"}, {"ddots", ":"},
    {"lbrace", "{"}, {"rbrace", "}"}, {"vert", "|"}, {"lvert", "|"}, {"rvert", "|"}, {"mid", "|"},
    {"lfloor", "floor("}, {"rfloor", ")"}, {"min", "min"}, {"max", "max"}, {"sum", " sum "},
    {"left", ""}, {"right", ""}, {"displaystyle", ""}, {"limits", ""}, {"rm", ""}, {"thinspace", "\\,"},
    {"quad", " "}, {"qquad", " "}, {"space", " "}, {"enspace", " "}, {"dotsb", "..."}, {"ast", "*"}, {"gcd", "gcd"}, {"mod", "%"},
    {"prod", " product of "}, {"land", " and "}, {"wedge", " and "}, {"lor", " or "}, {"vee", " or "}, {"ell", "l"}, {"colon", ":"},
    {"implies", " implies "}, {"Rightarrow", " implies "}, {"Longrightarrow", " implies "}, {"forall", " for all "},
    {"big", ""}, {"Big", ""}, {"bigl", ""}, {"bigr", ""}, {"bf", ""}, {"it", ""}, {"tt", ""}, {"item", ""}, {"noindent", ""}, {"textstyle", ""}});

constexpr auto sign_spellings = std::to_array<Spelling>({
    {"≤", " <= "}, {"≦", " <= "}, {"⩽", " <= "}, {"≥", " >= "}, {"≧", " >= "}, {"⩾", " >= "}, {"≠", " != "},
    {"&lt;", " < "}, {"&gt;", " > "}, {"&le;", " <= "}, {"==", "="}, {"×", "*"}, {"⁄", "/"}, {"·", "*"}, {"⋅", "*"}, {"∣", "|"},
    {"…", "..."}, {"⋯", "..."}, {"・・・", "..."}, {"⋮", ":"}, {"︙", ":"}, {"∈", " in "}, {"∑", " sum "}, {"Σ", " sum "},
    {"⌊", "floor("}, {"⌋", ")"}, {"<sub>", "_{"}, {"</sub>", "}"}, {"<sup>", "^{"}, {"</sup>", "}"},
    {"<var>", ""}, {"</var>", ""}, {"、", ", "}, {"。", "."}, {"\\not=", " != "}, {"\\not =", " != "}, {"⇒", " implies "}, {"&amp;", "&"}, {"&nbsp;", " "}, {"∼", "~"}, {"〜", "~"},
    {"‹", ""}, {"›", ""}, {"«", ""}, {"»", ""}, {"⟨", ""}, {"⟩", ""}, {"\t", " "}});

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
  constexpr auto fonts = std::to_array<std::string_view>(
      {"mathrm", "text", "textrm", "mathit", "textit", "mathbf", "textbf", "operatorname", "emph",
       "mbox", "mathsf", "textsf", "boldsymbol", "underline"});
  if (const auto* known = std::ranges::find(tex_commands, name, &Spelling::first);
      known != tex_commands.end()) {
    return std::string{known->second};
  }
  if (name == "frac" || name == "dfrac" || name == "tfrac") {
    const std::string above = without_tex(take_argument(rest), depth + 1);
    return concat("((", above, ")/(", without_tex(take_argument(rest), depth + 1), "))");
  }
  if (name == "binom") {
    const std::string above = without_tex(take_argument(rest), depth + 1);
    const std::string_view below = take_argument(rest);
    return below == "2" ? concat("((", above, ")*(", above, "-1)/2)")
                        : concat("\\binom(", above, ',', below, ')');
  }
  if (name == "texttt" || name == "mathtt") {
    return concat('"', replaced(std::string{take_argument(rest)}, "\\", ""), '"');
  }
  if (name == "color" || name == "textcolor") {
    (void)take_argument(rest);
    return without_tex(take_argument(rest), depth + 1);
  }
  if (name == "hspace" || std::ranges::count(fonts, name) > 0) {
    const std::string inside = without_tex(take_argument(rest), depth + 1);
    return name == "hspace" ? " " : inside;
  }
  return concat('\\', name);
}

std::string spelled_sign(char sign) {
  if (sign == ',') {
    return "\\,";
  }
  if (sign == '(' || sign == ')') {
    return "$";
  }
  return std::string_view{" ;:!\\"}.find(sign) != std::string_view::npos ? " " : std::string{sign};
}

std::string without_tex(std::string_view text, int depth) {
  constexpr int deepest = 16;
  std::string plain;
  while (!text.empty()) {
    const char first = text.front();
    text.remove_prefix(1);
    const std::string_view name{text.begin(), std::ranges::find_if_not(text, is_letter)};
    if (first != '\\' || text.empty() || depth > deepest) {
      plain += first;
    } else if (!name.empty()) {
      text.remove_prefix(name.size());
      const std::string command = spelled_command(name, text, depth);
      plain +=
          plain.ends_with('_') && has(command, "^[a-z]{2,}$") ? concat('{', command, '}') : command;
    } else {
      const char sign = text.front();
      text.remove_prefix(1);
      plain += spelled_sign(sign);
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

/// Joins `200,000`, `200\,000` and `200 000`, but not the items of `{1,100}` or of `min(2,105)`.
std::string with_whole_numbers(std::string text) {
  text = replaced(replaced(replaced(std::move(text), "{,}", "\\,"), "\\, ", "\\,"), "\\,", "\1");
  std::string joined_up;
  int braces = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    braces += static_cast<int>(text[at] == '{') - static_cast<int>(text[at] == '}');
    const std::size_t digits =
        std::min(text.find_first_not_of("0123456789", at + 1), text.size()) - at - 1;
    const bool separates = text[at] == '\1' ||
                           (text[at] == ',' && (braces == 0 || text[at + 1] == '0') &&
                            !has(text.substr(at, 4), ",10[1-9]")) ||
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
  // A tilde is a range between digits, and elsewhere TeX's space.
  text = rewritten(std::move(text), R"((^|\D)~|~(\D|$))", "\\1 \\2");
  for (const auto& [written, plain] : sign_spellings) {
    text = replaced(std::move(text), written, plain);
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
  text = rewritten(std::move(text), R"(\{([^{}]*)\\over ([^{}]*)\})", "((\\1)/(\\2))");
  text = rewritten(std::move(text), R"(\\lceil ?\(\(([^()]*)\)/\(([^()]*)\)\) ?\\rceil)",
                   "((\\1+\\2-1)/(\\2))");
  text = rewritten(std::move(text), R"(([<=, ]) ?\.\. ?([<,]))", "\\1 ... \\2");
  // Twice, since one match takes the digit that the next starts with.
  for (int pass = 0; pass < 2; ++pass) {
    text = rewritten(std::move(text), R"((\d) ?(?:\\,|\$ \$) ?((?:\d{3})+)\b)", "\\1\\2");
  }
  text = rewritten(std::move(text), R"((\d), (000)\b)", "\\1\\2");
  text = rewritten(std::move(text), R"((<=? ?\d{1,3}) (\d{3})([),;]))", "\\1\\2\\3");
  text = rewritten(std::move(text), R"(\{(\d+)\}\^)", "\\1^");
  text = rewritten(std::move(text), R"((\w) ?\\equiv ?(\d+) ?\\pmod ?(?:\{(\w+)\}|(\d+)))",
                   "\\1 % \\3\\4 = \\2");
  text = rewritten(std::move(text), R"((\$|\b[ijk])'th\b)", "\\1-th");
  text = rewritten(std::move(text), R"(\b([A-Za-z])_([ij])_([ij])\b)", "\\1_{\\2,\\3}");
  text = rewritten(std::move(text), R"([_^]\{ ?\})", "");
  // The plural of a name.
  text = rewritten(std::move(text), R"((_\w|\$|\})(?:-|')s\b)", "\\1");
  // Two dots can only stand between thousands.
  text = rewritten(std::move(text), R"(\b([1-9]\d{0,2})\.000\.000\.000\b)", "\\1000000000");
  text = rewritten(std::move(text), R"(\b([1-9]\d{0,2})\.000\.000\b)", "\\1000000");
  return with_whole_numbers(std::move(text));
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string plain_prose(std::string_view line) {
  std::string text = rewritten(std::string{line}, R"(“|”|«|»|「|」|``|'')", "\"");
  text = rewritten(std::move(text), "‘|’", "'");
  text = rewritten(std::move(text), R"(\$?\\verb!([^!]*)!\$?)", "`\\1`");
  text = rewritten(std::move(text), R"(—| – |---| -- )", " : ");
  // Quotes around code, and a whole formula in backquotes.
  text = rewritten(std::move(text),
                   R"(["']`([^`]*)`["']|["'`]\\(?:texttt|tt) ?\{\\?([^{}]*)\}["'])", "`\\1\\2`");
  text = rewritten(std::move(text), R"(`([^`]*[\w$] ?(?:[<>]=?|[≤≥≠]|\\le) ?[-\w$][^`]*)`)", "\\1");
  text = rewritten(std::move(text), R"(`(.)')", "'\\1'");
  std::string plain;
  std::size_t start = 0;
  for (const Match& quote : find_all(text, R"re("((?:[^"]|"")*)"|`([^`]*)`|\B'(\\?.|\w+)'\B)re")) {
    const std::string inside = concat(quote.groups[1], quote.groups[2], quote.groups[3]);
    append(plain, plain_stretch(text.substr(start, quote.start - start)), '"',
           rewritten(inside, R"(^\$+(.+?)\$+$|^\\([#_&%$])$)", "\\1\\2"), '"');
    start = quote.end;
  }
  return std::string{trimmed(plain + plain_stretch(text.substr(start)))};
}

std::string plain_notation(std::string_view line) {
  const std::string plain = rewritten(plain_prose(line), R"(("[^"]*")|\$)", "\\1");
  return std::string{trimmed(rewritten(plain, R"(("[^"]*")|( ) +)", "\\1\\2"))};
}

}  // namespace quod::format
