// What prose says of the lines of an input, and how well a line of an outline agrees with it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tester/spec/integer.hpp"

namespace quod::format {

/// Each value of an outline has a slot, numbered in the order of the input.
using Slot = std::size_t;

/// `factor * base + offset`, or a constant if it has no slot.
struct Count {
  /// The base: the value v, 2^v, v*(v-1)/2, or the sum or the product of v and the other.
  enum class Base : std::uint8_t { value, power, pairs, sum, product };

  std::optional<Slot> slot{};
  Integer factor = 1;
  Integer offset = 0;
  Base base = Base::value;
  Slot other = 0;

  [[nodiscard]] bool has_other() const { return base >= Base::sum; }
  friend bool operator==(const Count&, const Count&) = default;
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

/// A count with names in place of its slots.
struct StatedCount {
  Count form{};
  /// Empty for a constant.
  std::string name{};
  std::string other{};

  friend bool operator==(const StatedCount&, const StatedCount&) = default;
};

struct Mention {
  /// With a label that is part of it: `x_1` beside `x_2`.
  std::string name;
  /// As the statement writes it.
  std::string spelling{};
  bool has_index = false;
  /// It is written with dots, from this subscript.
  std::optional<Integer> row_start{};
  std::string row_end{};
  /// It is introduced there, and not only spoken of.
  bool is_introduced = true;
  bool is_bounded = false;
  /// Its bounds are those of a number.
  bool is_number = false;
  std::size_t sentence = 0;
};

/// One line, or a list of lines, as the prose has it. Any part may be left unsaid.
struct DescribedLine {
  bool is_list = false;
  std::optional<StatedCount> times{};
  /// Those that are introduced, and then those that only its explanation has.
  std::vector<Mention> names{};
  /// The number of its tokens; 0 if that is not said.
  std::size_t width = 0;
  /// If it has a row, the place of that among the names.
  std::optional<std::size_t> row_at{};
  std::optional<StatedCount> row{};
  /// The skeletons that speak of it.
  std::string words{};
};

struct LineMatch {
  int cost = 0;
  /// For each slot of the group; null if it has no name.
  std::vector<const Mention*> names{};
};

/// For a group of one line, or of queries. `earlier` has the names of the slots before it, and
/// `words` a bit for each slot that has had a token that is no number.
[[nodiscard]] LineMatch match_line(const LineGroup& group, const DescribedLine& line,
                                   std::span<const Mention* const> earlier, std::uint32_t words);

/// What it costs that no line of an outline is this one.
[[nodiscard]] int cost_of_skipping(const DescribedLine& line);

/// Empty if no slot has its names.
[[nodiscard]] std::optional<Count> count_for(const StatedCount& stated,
                                             std::span<const Mention* const> names);

}  // namespace quod::format
