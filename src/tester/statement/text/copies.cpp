#include "tester/statement/text/copies.hpp"

#include <algorithm>
#include <optional>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::format {

namespace {

std::optional<std::string_view> half_of(std::string_view text) {
  const std::string_view half = text.substr(0, text.size() / 2);
  if (half.empty() || text.substr(half.size()) != half) {
    return std::nullopt;
  }
  return half;
}

/// For a run without spaces, which may have brackets and stops around its formula.
std::string undoubled_run(std::string_view run) {
  if (const std::optional<std::string_view> half = half_of(run)) {
    return std::string{*half};
  }
  for (const std::string_view shape :
       {R"(^()(.*?)((?:-th|-st|-nd)?[.,;:]*)$)", R"re(^([("]?)(.*?)([)"]?[.,;:]*)$)re"}) {
    if (const std::optional<Match> parts = find(run, shape)) {
      if (const std::optional<std::string_view> half = half_of(parts->groups[2])) {
        return concat(parts->groups[1], *half, parts->groups[3]);
      }
    }
  }
  return std::string{run};
}

}  // namespace

std::string with_scripts_rejoined(std::string text) {
  if (!has(text, R"(\n\x{200B}\n|10 \n\d+\n )")) {
    return text;
  }
  text = rewritten(std::move(text), R"( \n(\S+)\n\x{200B}\n ?)", "_{\\1}");
  text = rewritten(std::move(text), R"( \n(\S+)\n(\S+)\n\x{200B}\n ?)", "_{\\1}^{\\2}");
  text = rewritten(std::move(text), R"((\d) \n(\S{1,8})\n )", "\\1^{\\2}");
  return rewritten(std::move(text), R"( \n([^\n]))", " \\1");
}

std::string with_plain_letters(std::string_view text) {
  // From U+1D400 there are 13 styles, each with the 52 letters in their order.
  constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  constexpr unsigned bits = 0x3FU;
  std::string plain;
  std::size_t start = 0;
  for (const Match& letter : find_all(text, R"([\x{1D400}-\x{1D6A3}])")) {
    const unsigned low = ((static_cast<unsigned char>(text[letter.start + 2]) & bits) << 6U) |
                         (static_cast<unsigned char>(text[letter.start + 3]) & bits);
    append(plain, text.substr(start, letter.start - start),
           letters[(low - 0x400U) % letters.size()]);
    start = letter.end;
  }
  return rewritten(concat(plain, text.substr(start)), "ℎ", "h");
}

CopyDamage damage_in(std::string_view text) {
  const std::vector<Match> bounds = find_all(text, R"([^\s(]*≤[^\s]*≤[^\s),;]*)");
  return {.is_doubled = std::ranges::any_of(
              bounds,
              [](const Match& bound) { return undoubled_run(bound.groups[0]) != bound.groups[0]; }),
          .is_flat = !has(text, R"([\d)] ?(\^|\*\*|<sup>|[⁰¹²³⁴⁵⁶⁷⁸⁹])|\\le|\de\d)")};
}

std::string undoubled(std::string_view line) {
  std::vector<std::string> runs;
  for (const std::string_view run : split_at(' ', line)) {
    runs.push_back(undoubled_run(run));
  }
  return joined(runs, " ");
}

std::string with_powers_raised(std::string formula) {
  formula = rewritten(std::move(formula), R"((^|[^\w.^])10([2-9]|1[0-8])\b)", "\\110^\\2");
  // A fraction has lost its bar.
  formula = rewritten(std::move(formula), R"(\)2\b)", ")/2");
  // 230 may be a true number, but hardly in `< 230` or `231-1`.
  formula = rewritten(std::move(formula), R"(< ?2(1[5-9]|2[0-9]|3[0-2]|6[0-4])\b)", "< 2^\\1");
  return rewritten(std::move(formula), R"(\b2(1[5-9]|2[0-9]|3[0-2]|6[0-4]) ?- ?1\b)", "2^\\1-1");
}

std::string with_subscripts_lowered(std::string formula) {
  formula =
      rewritten(std::move(formula), R"(^([A-Za-z])i, ?([01]), .*\.\.\.,? ?[A-Za-z]i, ?(\w+)$)",
                "\\1_{i,\\2}, ..., \\1_{i,\\3}");
  // `an` is a_n only beside `a1`, since `nm` is a product.
  if (formula.find("...") != std::string::npos) {
    for (const Match& first : find_all(formula, R"(\b([A-Za-z])[012i]\d?\b)")) {
      formula =
          rewritten(std::move(formula),
                    concat(R"(\b)", first.groups[1], R"((\d?[A-Za-z](?: ?[-+] ?1)?)([ ,<>)]|$))"),
                    concat(first.groups[1], "_{\\1}\\2"));
    }
  }
  formula = rewritten(std::move(formula), R"(\b([A-Za-z])i(?:, ?)?j\b)", "\\1_{i,j}");
  formula = rewritten(std::move(formula), R"(\b([A-Za-z]{2})(\d)\b)", "\\1_\\2");
  formula = rewritten(std::move(formula), R"( in (\d(?:, ?\d)+))", " in {\\1}");
  formula = rewritten(std::move(formula), R"(\b([A-Za-z])i,?(\d)\b)", "\\1_{i,\\2}");
  formula = rewritten(std::move(formula), R"(\b([A-Za-z])i( ?[<>]=? ?)([A-Za-z])i\+1\b)",
                      "\\1_i\\2\\3_{i+1}");
  return rewritten(std::move(formula), R"((^|[^\w{]|[^_]\{)([A-Za-z])([ij\d])\b)", "\\1\\2_\\3");
}

}  // namespace quod::format
