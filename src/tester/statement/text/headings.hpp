// Sorts the lines of a statement by the heading that they stand under.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tester/spec/spec.hpp"

namespace quod::format {

enum class Heading : std::uint8_t {
  story,
  input,
  constraints,
  output,
  notation,
  examples,
  sample_input,
  sample_output,
  /// Explanations of the samples, hints and credits.
  notes,
  /// The same in Chinese, where the limits stand among them.
  remarks,
};

struct PageLine {
  SourceLine source;
  /// The number of its block of fenced code, from 1; 0 outside any.
  std::size_t code_block = 0;
};

struct Passage {
  Heading heading = Heading::story;
  std::vector<PageLine> lines{};
};

[[nodiscard]] std::vector<Passage> passages_of(const std::string& text);

}  // namespace quod::format
