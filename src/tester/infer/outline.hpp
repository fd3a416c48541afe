// The layouts that examples can have, before their values have names.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tester/infer/description.hpp"
#include "tester/infer/draft.hpp"

namespace quod::format {

enum class Cases : std::uint8_t { one, counted, until_closing, until_end };

struct Outline {
  /// With counted cases, slot 0 is their number.
  Cases cases = Cases::one;
  std::string closing{};
  std::vector<LineGroup> groups{};
  /// For each slot, whether some token of it is no number.
  std::vector<bool> is_text{};
  /// Less is simpler.
  int cost = 0;
  /// Only if it follows described lines: each slot's name and line, which may be null, and how far
  /// it is from what they say.
  std::vector<const Mention*> names{};
  std::vector<const DescribedLine*> described{};
  int mismatch = 0;
};

/// What a statement lets the search leave out, or makes it try.
struct SearchScope {
  /// Each is tried with every single number as its slot.
  std::vector<Count> forms{};
  std::vector<Integer> constants{};
  std::size_t most_values = 0;
  /// Without, rows are tried late.
  bool has_rows = true;
  /// If there are any, the search follows them, and ends soon after its first find.
  std::span<const DescribedLine> lines{};
};

/// The simplest first.
[[nodiscard]] std::vector<Outline> outlines_of(Examples examples, const SearchScope& scope);

}  // namespace quod::format
