// Gives the values of an outline the names that a statement mentions, in their order.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "tester/infer/outline.hpp"

namespace quod::format {

struct Hints {
  std::vector<Mention> mentions{};
  std::vector<DescribedLine> lines{};
  /// Without spaces and signs of multiplying: `n-1`, `2n`.
  std::set<std::string> line_counts{};
  std::set<std::string> row_counts{};
  /// Lines such as `1 l r`, which may be kinds of query.
  std::vector<std::vector<std::string>> query_lines{};
  bool has_cases = false;
  bool has_end_of_input = false;

  [[nodiscard]] SearchScope scope() const;
};

/// Ties the names of a layout to the statement.
struct Naming {
  /// A list that has the names of an earlier one gets others.
  struct Twin {
    std::string name;
    std::string own_name;
    /// The skeletons that describe the earlier list, and this one.
    std::string earlier_words;
    std::string words;
  };

  std::vector<Twin> twins{};
  /// Spellings that the layout cannot have, and the names that stand for them.
  std::map<std::string, std::string> renamed{};
  /// For each value in the order of the layout, but for those of queries, the skeletons that
  /// describe its line. Empty if that is not known.
  std::vector<std::string> descriptions{};
};

struct NamedLayout {
  Layout layout{};
  Naming naming{};
  int cost = 0;
};

/// The layouts that fit the examples, the likeliest first. With no hints, that is the simplest.
[[nodiscard]] std::vector<NamedLayout> layouts_of(Examples examples, const Hints& hints,
                                                  std::size_t most);

}  // namespace quod::format
