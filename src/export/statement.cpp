#include "export/statement.hpp"

#include <algorithm>
#include <span>

#include "catalog/catalog.hpp"
#include "core/text/lines.hpp"

namespace quod {
namespace {

using Lines = std::span<const std::string_view>;

StatementBlock fenced_block(std::string_view fence, Lines lines) {
  using enum StatementBlock::Kind;
  StatementBlock block{.kind = code, .lines = {lines.begin(), lines.end()}};
  if (fence == "```input" || fence == "```output") {
    block.kind = fence == "```input" ? sample_input : sample_output;
  }
  return block;
}

StatementBlock list_block(Lines lines) {
  StatementBlock block{.kind = StatementBlock::Kind::list};
  for (const std::string_view line : lines) {
    if (line.starts_with("- ")) {
      block.lines.emplace_back(line.substr(2));
    } else {
      append(block.lines.back(), ' ', line);
    }
  }
  return block;
}

/// From lines with no blank one among them.
StatementBlock plain_block(Lines lines) {
  using enum StatementBlock::Kind;
  const std::string_view first = lines.front();
  if (first.starts_with("## ")) {
    return {.kind = heading, .lines = {std::string{first.substr(3)}}};
  }
  if (first.starts_with("- ")) {
    return list_block(lines);
  }
  StatementBlock block{.kind = first.starts_with(' ') ? formula : paragraph};
  if (first.starts_with('|')) {
    block.kind = table;
  }
  for (const std::string_view line : lines) {
    if (!line.starts_with("|-")) {
      block.lines.emplace_back(line.substr(line.find_first_not_of(' ')));
    }
  }
  return block;
}

}  // namespace

std::string StatementBlock::text() const {
  return joined(lines, "\n");
}

std::vector<StatementBlock> statement_blocks(const Entry& entry) {
  const std::vector<std::string_view> lines = lines_of(problem_file(entry, "statement.md"));
  std::vector<StatementBlock> blocks;
  for (auto start = lines.begin(); start != lines.end();) {
    const bool fenced = start->starts_with("```");
    const auto end = std::find(start, lines.end(), "");
    const auto closing = fenced ? std::find(start + 1, lines.end(), "```") : end;
    if (fenced) {
      blocks.push_back(fenced_block(*start, {start + 1, closing}));
    } else if (start != end && !start->starts_with("# ") &&
               !start->starts_with("Beyond the contest")) {
      blocks.push_back(plain_block({start, end}));
    }
    start = closing == lines.end() ? closing : closing + 1;
  }
  return blocks;
}

std::vector<std::string_view> table_cells(std::string_view row) {
  return split_at('|', row.substr(1));
}

}  // namespace quod
