#include "cli/table.hpp"

#include <algorithm>

#include "core/text/utf8.hpp"

namespace quod::cli {

std::string aligned(const std::vector<TableRow>& rows, std::string_view margin) {
  std::vector<std::size_t> widths;
  for (const TableRow& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], count_characters(row[column]));
    }
  }
  std::string text;
  for (const TableRow& row : rows) {
    text += margin;
    for (std::size_t column = 0; column < row.size(); ++column) {
      text += row[column];
      if (column + 1 < row.size()) {
        text.append(widths[column] - count_characters(row[column]) + 2, ' ');
      }
    }
    text += '\n';
  }
  return text;
}

}  // namespace quod::cli
