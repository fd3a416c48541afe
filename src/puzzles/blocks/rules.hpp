// What makes two pictures a puzzle, and how a puzzle and its moves convert to the types of
// block_search.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "families/sliding_pieces/replay.hpp"
#include "quod/blocks.hpp"

namespace quod::blocks {

/// In the order of Metric.
inline constexpr std::array<std::string_view, 3> metric_words{"move", "slide", "step"};

using sliding_pieces::CellFault;
using sliding_pieces::NamedPuzzle;
using sliding_pieces::Picture;

/// The first way in which the goal does not fit the start, which must be of the same size.
std::optional<CellFault> fault_in_goal(const Instance& puzzle);

/// Throws InvalidInstance.
NamedPuzzle require_valid(const Instance& puzzle);

/// The answer that these moves give, or that there are none.
Solution solution_of(const NamedPuzzle& named,
                     const std::optional<std::vector<block_search::Move>>& moves);

/// The moves of a solution that is trusted; none if it has no witness.
std::vector<block_search::Move> search_moves(const Solution& solution, const NamedPuzzle& named);

/// Empty if the moves are legal and reach the goal; otherwise the first fault.
std::optional<std::string> fault_in_moves(const NamedPuzzle& named, std::span<const Move> moves);

inline std::string_view name_of(Metric metric) {
  return metric_words[static_cast<std::size_t>(metric)];
}

}  // namespace quod::blocks
