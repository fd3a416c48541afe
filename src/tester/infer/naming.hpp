// Gives the values of an outline the names that a statement mentions, in their order.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "tester/infer/outline.hpp"

namespace quod::format {

struct Mention {
  /// With a label that is part of it: `x_1` beside `x_2`.
  std::string name;
  /// As the statement writes it.
  std::string spelling{};
  bool has_index = false;
  /// It is written with dots, from this subscript.
  std::optional<Integer> row_start{};
  /// It is introduced there, and not only spoken of.
  bool is_introduced = true;
  bool is_bounded = false;
  /// Its bounds are those of a number.
  bool is_number = false;
  std::size_t sentence = 0;
};

struct Hints {
  std::vector<Mention> mentions{};
  /// Without spaces and signs of multiplying: `n-1`, `2n`.
  std::set<std::string> line_counts{};
  std::set<std::string> row_counts{};
  /// Lines such as `1 l r`, which may be kinds of query.
  std::vector<std::vector<std::string>> query_lines{};
  bool has_cases = false;
  bool has_end_of_input = false;

  [[nodiscard]] SearchScope scope() const;
};

struct NamedLayout {
  Layout layout{};
  /// Spellings that the layout cannot have, and the names that stand for them.
  std::map<std::string, std::string> renamed{};
  int cost = 0;
};

/// The layouts that fit the examples, the likeliest first. With no hints, that is the simplest.
[[nodiscard]] std::vector<NamedLayout> layouts_of(Examples examples, const Hints& hints,
                                                  std::size_t most);

}  // namespace quod::format
