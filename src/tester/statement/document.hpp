// A statement or a format file, cut into its parts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tester/spec/notation/notation.hpp"

namespace quod::format {

enum class Section : std::uint8_t { story, input, constraints, output };

struct Sentence {
  SourceLine source;
  Section section = Section::story;
  /// See skeleton.hpp.
  std::string skeleton{};
};

struct StatedSample {
  std::string input;
  std::string output;
};

struct Document {
  /// It is a layout and constraints that a user wrote for quod, not a judge's statement.
  bool is_notation = false;
  /// It is a copy that has lost its superscripts.
  bool is_flat = false;
  /// In plain notation. It has no block if the input is described in prose alone.
  LayoutSource layout{};
  std::vector<Sentence> sentences{};
  std::vector<StatedSample> samples{};
  std::optional<double> seconds{};
  std::optional<double> mib{};
};

/// From UTF-8: plain text as a browser or a PDF gives it, Markdown, TeX or HTML. Throws FormatError
/// if it is past a limit of size.
[[nodiscard]] Document read_document(std::string text);

}  // namespace quod::format
