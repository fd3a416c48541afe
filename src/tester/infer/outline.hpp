// The layouts that examples can have, before their values have names.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tester/infer/draft.hpp"

namespace quod::format {

/// Each value of an outline has a slot, numbered in the order of the input.
using Slot = std::size_t;

/// `factor * value + offset`, or a constant if it has no slot.
struct Count {
  std::optional<Slot> slot{};
  Integer factor = 1;
  Integer offset = 0;
  /// 2 to the power of the value stands in its place.
  bool is_power = false;
};

/// Some single values, and then perhaps a row.
struct LineShape {
  Slot first = 0;
  std::size_t singles = 0;
  std::optional<Count> row{};

  [[nodiscard]] Slot end() const { return first + singles + (row ? 1 : 0); }
};

struct LineGroup {
  /// Absent if its lines are there once.
  std::optional<Count> times{};
  /// Empty if each line is a query, whose first token says what kind it is.
  std::vector<LineShape> lines{};
  /// For each kind of query, the number of tokens after its mark.
  std::map<std::string, std::size_t> kinds{};
};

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
};

/// What a statement lets the search leave out, or makes it try.
struct SearchScope {
  /// Each is tried with every single number as its slot.
  std::vector<Count> forms{};
  std::vector<Integer> constants{};
  std::size_t most_values = 0;
  /// Without, rows are tried late.
  bool has_rows = true;
};

/// The simplest first.
[[nodiscard]] std::vector<Outline> outlines_of(Examples examples, const SearchScope& scope);

}  // namespace quod::format
