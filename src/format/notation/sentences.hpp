// From a constraint as a statement words it to lines of the notation.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/notation/binding.hpp"

namespace quod::format {

/// The line is in plain notation. None for a line such as "All values are integers". A sentence
/// about "the graph" is resolved by the bounds that the binder has so far. Throws NotUnderstood.
[[nodiscard]] std::vector<std::string> in_notation(std::string_view line, const Binder& binder,
                                                   bool is_directed);

/// The same for a line without words: `0 < a_1 < ... < a_N`, `x_i != x_j`, `t in {0, 1}`.
[[nodiscard]] std::vector<std::string> formula_in_notation(std::string_view formula,
                                                           const Binder& binder);

struct EdgeList {
  std::string ends;  // "(u, v)"
  std::string vertices;
  std::size_t first_end = 0;
};

/// The first list whose lines start with two indices into one value, or else with two indices at
/// all.
[[nodiscard]] std::optional<EdgeList> find_edges(const Format& format);

}  // namespace quod::format
