// Finds the layout and the constraints in a format file or a pasted statement.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quod::format {

struct SourceLine {
  std::size_t number = 0;
  std::string text;
  /// A sentence around the layout, which need not be a constraint.
  bool is_prose = false;
};

using Block = std::vector<SourceLine>;

struct Sections {
  /// The main layout first. Any others are those of a case, or the kinds of query.
  std::vector<Block> layouts{};
  std::vector<SourceLine> constraints{};
  /// Spans like `1 p x` from the rest of the statement, which may be the kinds of query.
  Block quoted_lines{};
  /// The rest of the statement, in lower case.
  std::string prose{};
  bool speaks_of_directed_graph = false;
  bool has_headings = false;
};

[[nodiscard]] Sections find_sections(std::string_view text);

struct StatedSample {
  std::string input;
  std::string output;
};

/// The first code block under each heading such as "Sample Input 1", and under its output's.
[[nodiscard]] std::vector<StatedSample> samples_in(std::string_view statement);

struct StatedLimits {
  std::optional<double> seconds{};
  std::optional<double> mib{};
};

/// From lines such as "Time Limit: 2 sec / Memory Limit: 1024 MiB".
[[nodiscard]] StatedLimits limits_in(std::string_view statement);

}  // namespace quod::format
