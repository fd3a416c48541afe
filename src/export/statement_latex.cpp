#include <algorithm>
#include <array>
#include <stdexcept>

#include "core/text/lines.hpp"
#include "export/statement.hpp"

namespace quod {
namespace {

struct LatexSign {
  std::string_view plain;
  std::string_view latex;
  /// Whether it applies to the number after it.
  bool takes_number = false;
};

constexpr std::string_view minus_sign = "−";

constexpr auto latex_signs = std::to_array<LatexSign>({
    {"≤", R"(\(\le\))"},     {"≥", R"(\(\ge\))"},     {"≠", R"(\(\ne\))"},
    {"±", R"(\(\pm\))"},     {"×", R"(\(\times\))"},  {"·", R"(\(\cdot\))"},
    {"⟨", R"(\(\langle\))"}, {"⟩", R"(\(\rangle\))"}, {minus_sign, R"(\(-\))"},
    {"<", R"(\(<\))"},       {">", R"(\(>\))"},       {"|", R"(\(|\))"},
    {"²", R"(\({}^2\))"},    {"³", R"(\({}^3\))"},    {"…", R"(\ldots{})"},
    {"#", R"(\#)"},          {"$", R"(\$)"},          {"%", R"(\%)"},
    {"&", R"(\&)"},          {"_", R"(\_)"},          {"{", R"(\{)"},
    {"}", R"(\})"},          {"~", R"(\(\sim\))"},    {"\\", R"(\textbackslash{})"},
    {"^", "{}^", true},      {"√", R"(\sqrt)", true},
});

/// Moves the integer at the start of the text into LaTeX's spelling.
std::string take_number(std::string_view& text) {
  const bool negative = text.starts_with(minus_sign);
  text.remove_prefix(negative ? minus_sign.size() : 0);
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return concat(negative ? "-" : "", digits);
}

/// Pure ASCII, so that any TeX engine takes it.
std::string latex_escaped(std::string_view text) {
  std::string latex;
  while (!text.empty()) {
    const auto* sign = std::ranges::find_if(
        latex_signs, [&](const LatexSign& known) { return text.starts_with(known.plain); });
    if (sign != latex_signs.end()) {
      text.remove_prefix(sign->plain.size());
      latex += sign->takes_number ? concat("\\(", sign->latex, '{', take_number(text), "}\\)")
                                  : std::string{sign->latex};
    } else if (static_cast<unsigned char>(text.front()) < 0x80) {
      latex += text.front();
      text.remove_prefix(1);
    } else {
      throw std::logic_error{concat("no LaTeX is known for the first sign of ", in_quotes(text))};
    }
  }
  return latex;
}

std::string latex_prose(std::string_view markdown) {
  std::string latex;
  bool in_code = false;
  for (const std::string_view piece : split_at('`', markdown)) {
    append(latex, in_code ? "\\texttt{" : "", latex_escaped(piece), in_code ? "}" : "");
    in_code = !in_code;
  }
  return latex;
}

std::string latex_environment(std::string_view name, std::string_view body) {
  return concat("\\begin{", name, "}\n", body, "\n\\end{", name, '}');
}

std::string latex_table(const StatementBlock& table) {
  const std::string columns(table_cells(table.lines.front()).size(), 'l');
  std::string latex = concat("\\begin{tabular}{", columns, "}\n");
  for (const std::string& row : table.lines) {
    std::vector<std::string> cells;
    std::ranges::transform(table_cells(row), std::back_inserter(cells), latex_prose);
    append(latex, joined(cells, "&"), &row == table.lines.data() ? "\\\\ \\hline\n" : "\\\\\n");
  }
  return latex_environment("center", latex + "\\end{tabular}");
}

std::string latex_list(const StatementBlock& list) {
  return latex_environment(
      "itemize", joined(lines_of(latex_prose(list.text())), "\n\\item ").insert(0, "\\item "));
}

std::string latex_block(const StatementBlock& block) {
  using enum StatementBlock::Kind;
  switch (block.kind) {
    case heading:
      return concat("\\section*{", latex_prose(block.text()), '}');
    case formula:
      return latex_environment("center", latex_prose(block.text()));
    case list:
      return latex_list(block);
    case table:
      return latex_table(block);
    case code:
      return latex_environment("verbatim", block.text());
    default:
      return latex_prose(block.text());
  }
}

}  // namespace

std::string latex_statement(const Entry& entry) {
  using enum StatementBlock::Kind;
  std::vector<StatementBlock> blocks = statement_blocks(entry);
  std::erase_if(blocks, [](const StatementBlock& block) {
    return block.kind == sample_input || block.kind == sample_output;
  });
  // What is left of the example is a remark on it, or only its heading.
  if (blocks.back().kind == heading) {
    blocks.pop_back();
  }
  std::string latex = concat("\\problemname{", latex_escaped(entry.facts().title), "}\n");
  for (StatementBlock& block : blocks) {
    if (block.kind == heading && block.text() == "Example") {
      block.lines = {"About the sample"};
    }
    append(latex, '\n', latex_block(block), '\n');
  }
  return latex;
}

}  // namespace quod
