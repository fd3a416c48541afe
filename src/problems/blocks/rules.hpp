// What makes two pictures a puzzle, and how a puzzle and its moves convert to the types of
// block_search.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quod/blocks.hpp"
#include "search/block_search/block_search.hpp"

namespace quod::blocks {

inline constexpr char empty_mark = '.';
inline constexpr char wall_mark = '#';
/// In the order of block_search::Direction.
inline constexpr std::string_view route_letters = "URDL";
/// In the order of Metric.
inline constexpr std::array<std::string_view, 3> metric_words{"move", "slide", "step"};

constexpr bool is_mark(char character) {
  return character >= '!' && character <= '~';
}
constexpr bool is_piece(char character) {
  return is_mark(character) && character != empty_mark && character != wall_mark;
}

/// The cells of each piece, in reading order.
std::map<char, std::vector<Cell>> pieces_in(const Grid<char>& picture);

struct GoalFault {
  Cell cell;
  std::string cause;
};

/// The first way in which the goal does not fit the start, which must be of the same size.
std::optional<GoalFault> fault_in_goal(const Instance& puzzle);

/// A puzzle for block_search, and the character of each of its pieces.
struct NamedPuzzle {
  block_search::Puzzle puzzle;
  std::string names;
};

/// Throws InvalidInstance.
NamedPuzzle require_valid(const Instance& puzzle);

/// Empty unless the piece is one of the names and the route is made of route_letters.
std::optional<block_search::Move> to_search_move(const Move& move, std::string_view names);

/// The moves of a solution that is trusted; none if it has no witness.
std::vector<block_search::Move> search_moves(const Solution& solution, std::string_view names);

/// Empty if the moves are legal and reach the goal; otherwise the first fault.
std::optional<std::string> fault_in_moves(const NamedPuzzle& named, std::span<const Move> moves);

inline std::string_view name_of(Metric metric) {
  return metric_words[static_cast<std::size_t>(metric)];
}

}  // namespace quod::blocks
