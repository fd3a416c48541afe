// A problem's statement.md, taken apart and set again for a judge.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/contract/entry.hpp"

namespace quod {

struct StatementBlock {
  enum class Kind : std::uint8_t {
    heading,
    paragraph,
    formula,  // Indented in the Markdown.
    list,
    table,
    code,
    sample_input,
    sample_output,
  };

  Kind kind = Kind::paragraph;
  /// The lines without their Markdown marks; of a list, the items; of a table, the rows.
  std::vector<std::string> lines{};

  [[nodiscard]] std::string text() const;
};

/// Without the title, and without paragraphs on what lies beyond the contest.
[[nodiscard]] std::vector<StatementBlock> statement_blocks(const Entry& entry);

[[nodiscard]] std::vector<std::string_view> table_cells(std::string_view row);

/// Leaves out the sample, which the judge appends.
[[nodiscard]] std::string latex_statement(const Entry& entry);

/// A whole page, with the sample and the limits.
[[nodiscard]] std::string html_statement(const Entry& entry);

}  // namespace quod
