#include <chrono>

#include "core/text/lines.hpp"
#include "export/statement.hpp"

namespace quod {
namespace {

std::string html_escaped(std::string_view text) {
  std::string html;
  for (const char character : text) {
    if (character == '<' || character == '>') {
      html += character == '<' ? "&lt;" : "&gt;";
    } else {
      append(html, character, character == '&' ? "amp;" : "");
    }
  }
  return html;
}

std::string html_element(std::string_view name, std::string_view html) {
  return concat('<', name, '>', html, "</", name, '>');
}

std::string html_prose(std::string_view markdown) {
  std::string html;
  bool in_code = false;
  for (const std::string_view piece : split_at('`', markdown)) {
    html += in_code ? html_element("code", html_escaped(piece)) : html_escaped(piece);
    in_code = !in_code;
  }
  return html;
}

std::string html_list(const StatementBlock& list) {
  std::string items = "\n";
  for (const std::string& item : list.lines) {
    append(items, html_element("li", html_prose(item)), '\n');
  }
  return html_element("ul", items);
}

std::string html_table(const StatementBlock& table) {
  std::string rows = "\n";
  for (const std::string& row : table.lines) {
    std::string cells;
    for (const std::string_view cell : table_cells(row)) {
      cells += html_element(&row == table.lines.data() ? "th" : "td", html_prose(cell));
    }
    append(rows, html_element("tr", cells), '\n');
  }
  return html_element("table", rows);
}

std::string html_block(const StatementBlock& block) {
  using enum StatementBlock::Kind;
  switch (block.kind) {
    case heading:
      return html_element("h2", html_prose(block.text()));
    case formula:
      return html_element("blockquote", html_prose(block.text()));
    case list:
      return html_list(block);
    case table:
      return html_table(block);
    case code:
      return html_element("pre", html_escaped(block.text()));
    case sample_input:
    case sample_output:
      return html_element("h3", block.kind == sample_input ? "Input" : "Output") +
             html_element("pre", html_escaped(block.text()));
    default:
      return html_element("p", html_prose(block.text()));
  }
}

}  // namespace

std::string html_statement(const Entry& entry) {
  const Facts& facts = entry.facts();
  const std::string title = html_escaped(facts.title);
  const double seconds = std::chrono::duration<double>{facts.time_limit}.count();
  std::string html = concat(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n",
      html_element("title", title),
      "\n<style>body { max-width: 45em; margin: 2em auto; font: 1em/1.5 sans-serif }</style>\n",
      html_element("h1", title), "\n<p>Time limit: ", Fixed{seconds, 1},
      " s. Memory limit: ", facts.memory_limit_mib, " MiB.</p>\n");
  for (const StatementBlock& block : statement_blocks(entry)) {
    append(html, html_block(block), '\n');
  }
  return html + "</html>\n";
}

}  // namespace quod
