#include "format/notation/sections.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/input/fold_lookalikes.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/strings.hpp"
#include "format/notation/plain_notation.hpp"

namespace quod::format {

namespace {

enum class Section : std::uint8_t {
  other,
  input,
  constraints,
  notation,
  sample_input,
  sample_output
};

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(
      parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

bool is_code_fence(std::string_view line) {
  return trimmed(line).starts_with("```") || trimmed(line).starts_with("~~~");
}

/// Empty unless the line is a heading.
std::optional<Section> section_started_by(std::string_view line) {
  std::string title = lower_case(fold_lookalikes(line));
  const bool is_marked =
      title.starts_with('#') || title.starts_with("\\section") || title.starts_with("\\subsection");
  title = replaced(
      replaced(replaced(replaced(std::move(title), "\\subsection", ""), "\\section", ""), "【", ""),
      "】", "");
  std::erase_if(title, [](char byte) {
    return std::string_view{"#*:{}[]_= \t"}.find(byte) != std::string_view::npos;
  });
  const auto is = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, title) > 0;
  };
  if (is({"input", "inputformat", "inputspecification", "入力", "入力形式", "입력", "입력형식"})) {
    return Section::input;
  }
  if (is({"constraints", "constraint", "limits", "制約", "制約条件", "제한", "제한사항",
          "제약조건"})) {
    return Section::constraints;
  }
  if (is_marked && title == "format") {
    return Section::notation;
  }
  title.erase(title.find_last_not_of("0123456789") + 1);
  if (is({"sampleinput", "入力例", "예제입력"})) {
    return Section::sample_input;
  }
  if (is({"sampleoutput", "出力例", "예제출력"})) {
    return Section::sample_output;
  }
  const bool is_known =
      is({"output", "outputformat", "sample", "samples", "example", "examples", "note", "notes",
          "problemstatement", "statement", "出力", "問題文", "출력", "문제", "힌트"});
  return is_marked || is_known ? std::optional{Section::other} : std::nullopt;
}

/// Sentences have words, and a layout has only short names, but for those of its cases and queries.
bool is_sentence(std::string_view line) {
  const std::string plain = plain_notation(line);
  std::size_t words = 0;
  for (const std::string_view token : split_at(' ', plain)) {
    words += token.size() > 2 && std::ranges::all_of(token.substr(0, 3), is_letter) &&
                     token.find('_') == std::string_view::npos && !token.ends_with(':')
                 ? 1
                 : 0;
  }
  return (words > 1 && !plain.starts_with("until")) || has_any(plain, {"<", ">", "=", " is "}) ||
         std::ranges::any_of(plain, [](char byte) { return (byte & 0x80) != 0; });
}

/// "The input is given from Standard Input in the following format" says nothing to enforce.
bool only_introduces(std::string_view line) {
  const std::string lower = lower_case(line);
  return lower.starts_with("@{") || lower.find_first_not_of("-=* ") == std::string::npos ||
         (has_any(lower, {"following", "format", "as follows", "standard input", "-th query",
                          "-th test", "形式", "標準入力", "형식"}) &&
          !has_any(lower, {"<", "\\le", "≤"}));
}

void add_quoted_lines(const SourceLine& line, Block& quoted) {
  const std::vector<std::string_view> pieces = split_at('`', line.text);
  const std::size_t start = line.text.find_first_not_of("-* ");
  if (pieces.size() > 2 && start != std::string::npos && line.text[start] == '`' &&
      !pieces[1].empty() &&
      (is_digit(pieces[1].front()) || (pieces[1].front() == '$' && pieces[2].starts_with(':')))) {
    // In `t_i = 0 u v`, the line starts with the 0.
    quoted.push_back({line.number, std::string{pieces[1].substr(pieces[1].find('=') + 1)}});
  }
}

void read_notation(const Block& lines, Sections& sections) {
  Block& layout = sections.layouts.emplace_back();
  bool in_layout = true;
  bool after_blank = false;
  for (const SourceLine& line : lines) {
    const std::string_view text = trimmed(line.text);
    if (text.empty() || is_code_fence(text)) {
      after_blank = !layout.empty();
      continue;
    }
    const bool defines =
        text.size() > 1 && is_letter(text.front()) && text.substr(0, text.find(' ')).ends_with(':');
    in_layout =
        in_layout && (defines || (!after_blank && !has_any(plain_notation(text), {"<", ">", "="})));
    after_blank = false;
    (in_layout ? layout : sections.constraints).push_back(line);
  }
}

void read_input_section(const Block& lines, Sections& sections) {
  const bool has_fences =
      std::ranges::any_of(lines, [](const SourceLine& line) { return is_code_fence(line.text); });
  bool in_fence = false;
  bool starts_block = true;
  for (const SourceLine& line : lines) {
    const std::string_view text = trimmed(line.text);
    if (is_code_fence(text)) {
      in_fence = !in_fence;
      starts_block = true;
    } else if (text.empty()) {
      continue;
    } else if (has_fences
                   ? in_fence
                   : !is_sentence(text) && text.find_first_not_of("-=") != std::string_view::npos) {
      if (std::exchange(starts_block, false)) {
        sections.layouts.emplace_back();
      }
      sections.layouts.back().push_back(line);
    } else {
      starts_block = true;
      const std::size_t quoted = sections.quoted_lines.size();
      add_quoted_lines(line, sections.quoted_lines);
      if (!only_introduces(text) && quoted == sections.quoted_lines.size()) {
        sections.constraints.push_back({line.number, line.text, true});
      }
    }
  }
}

std::optional<double> number_after(std::string_view text,
                                   std::initializer_list<std::string_view> labels,
                                   std::string_view small_unit) {
  constexpr std::size_t reach = 16;  // " per test: " may come between.
  for (const std::string_view label : labels) {
    std::string_view rest = text.substr(std::min(text.find(label), text.size()));
    const std::size_t start = rest.find_first_of("0123456789");
    if (start <= label.size() + reach) {
      rest.remove_prefix(start);
      const std::size_t length = std::min(rest.find_first_not_of("0123456789."), rest.size());
      const std::optional<double> value = parse_real(rest.substr(0, length));
      return value && trimmed(rest.substr(length)).starts_with(small_unit) ? *value / 1000 : value;
    }
  }
  return std::nullopt;
}

}  // namespace

Sections find_sections(std::string_view text) {
  std::array<Block, 4> parts;
  Section current = Section::other;
  bool in_fence = false;
  bool has_headings = false;
  std::size_t number = 0;
  for (const std::string_view line : lines_of(text)) {
    ++number;
    in_fence = in_fence != is_code_fence(line);
    if (const std::optional<Section> started = in_fence ? std::nullopt : section_started_by(line)) {
      current = *started > Section::notation ? Section::other : *started;
      has_headings = has_headings || current != Section::other;
    } else {
      parts[static_cast<std::size_t>(current)].push_back({number, std::string{line}});
    }
  }
  const auto& [other, input, constraints, notation] = parts;
  Sections sections{.has_headings = has_headings};
  if (!notation.empty() || !has_headings) {
    read_notation(has_headings ? notation : other, sections);
    return sections;
  }
  std::ranges::copy_if(constraints, std::back_inserter(sections.constraints),
                       [](const SourceLine& line) {
                         return line.text.find_first_not_of("-=* \t") != std::string::npos &&
                                !is_code_fence(line.text) && !line.text.starts_with("@{example");
                       });
  read_input_section(input, sections);
  for (const SourceLine& line : other) {
    add_quoted_lines(line, sections.quoted_lines);
  }
  for (const SourceLine& line : other) {
    append(sections.prose, lower_case(line.text), '\n');
  }
  sections.speaks_of_directed_graph =
      has_any(lower_case(text), {" directed", "有向", " 방향 그래프"});
  return sections;
}

std::vector<StatedSample> samples_in(std::string_view statement) {
  std::vector<StatedSample> samples;
  StatedSample sample;
  Section current = Section::other;
  bool in_fence = false;
  for (const std::string_view line : lines_of(statement)) {
    if (is_code_fence(line)) {
      in_fence = !in_fence;
      if (!in_fence && std::exchange(current, Section::other) == Section::sample_output &&
          !sample.input.empty()) {
        samples.push_back(std::exchange(sample, {}));
      }
    } else if (!in_fence) {
      current = section_started_by(line).value_or(current);
      sample = current == Section::sample_input ? StatedSample{} : sample;
    } else if (current >= Section::sample_input) {
      append(current == Section::sample_input ? sample.input : sample.output, line, '\n');
    }
  }
  return samples;
}

StatedLimits limits_in(std::string_view statement) {
  const std::string lower = lower_case(statement);
  return {.seconds = number_after(lower, {"time limit", "実行時間制限", "시간 제한"}, "m"),
          .mib = number_after(lower, {"memory limit", "メモリ制限", "메모리 제한"}, "k")};
}

}  // namespace quod::format
