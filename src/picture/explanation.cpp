#include "picture/explanation.hpp"

#include <algorithm>
#include <span>

#include "core/text/text.hpp"
#include "core/text/utf8.hpp"
#include "picture/palette.hpp"
#include "picture/wrap.hpp"

namespace quod {
namespace {

void append_paragraph(std::string& out, std::string_view text) {
  constexpr std::size_t prose_columns = 80;
  const auto fits = [](const std::string& line) { return count_characters(line) <= prose_columns; };
  for (const std::string& line : wrap(printable(text), fits)) {
    append(out, line, '\n');
  }
}

void append_picture_row(std::string& out, std::span<const TextPicture::Glyph> glyphs, bool colour) {
  while (!glyphs.empty() && glyphs.back().code == ' ') {
    glyphs = glyphs.first(glyphs.size() - 1);
  }
  const std::string_view plain = colour_of(Ink::none).terminal;
  std::string_view current = plain;
  const auto switch_to = [&](std::string_view wanted) {
    if (colour && wanted != current) {
      append(out, "\x1B[", wanted, 'm');
      current = wanted;
    }
  };
  if (!glyphs.empty()) {
    out += "  ";
  }
  for (const TextPicture::Glyph& glyph :
       glyphs.first(std::min(glyphs.size(), TextPicture::most_columns))) {
    switch_to(colour_of(glyph.ink).terminal);
    append_utf8(out, glyph.code);
  }
  switch_to(plain);
  out += glyphs.size() > TextPicture::most_columns ? "…\n" : "\n";
}

}  // namespace

TextPicture& TextPicture::row(std::string_view text, Ink ink) {
  put(rows_.size(), 0, text, ink);
  return *this;
}

TextPicture& TextPicture::add(std::string_view text, Ink ink) {
  if (rows_.empty()) {
    return row(text, ink);
  }
  put(rows_.size() - 1, rows_.back().size(), text, ink);
  return *this;
}

void TextPicture::put(std::size_t row, std::size_t column, std::string_view text, Ink ink) {
  rows_.resize(std::max(rows_.size(), row + 1));
  std::vector<Glyph>& glyphs = rows_[row];
  const std::string safe = printable(text);
  for (std::string_view rest = safe; !rest.empty(); ++column) {
    const Utf8Character next = first_character(rest);
    glyphs.resize(std::max(glyphs.size(), column + 1));
    glyphs[column] = {.code = next.code, .ink = ink};
    rest.remove_prefix(next.length);
  }
}

std::string render_text(const Explanation& explanation, bool colour) {
  std::string out = colour ? "\x1B[1m" : "";
  append_paragraph(out, explanation.answer);
  if (colour) {
    out += "\x1B[0m";
  }
  for (const std::string& reason : explanation.reasons) {
    out += '\n';
    append_paragraph(out, reason);
  }
  const std::span rows = explanation.picture.rows();
  if (!rows.empty()) {
    out += '\n';
  }
  for (const auto& row : rows.first(std::min(rows.size(), TextPicture::most_rows))) {
    append_picture_row(out, row, colour);
  }
  if (rows.size() > TextPicture::most_rows) {
    append(out, "  … and ", counted(rows.size() - TextPicture::most_rows, "more row"), '\n');
  }
  return out;
}

std::string abridged(std::string_view text, std::size_t longest) {
  if (text.size() <= longest) {
    return std::string{text};
  }
  const std::size_t part = (longest - 1) / 2;
  return concat(text.substr(0, part), "…", text.substr(text.size() - part));
}

}  // namespace quod
