// The problem's limits, and the preconditions that follow from them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/input/input_field.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

inline constexpr Field height_field{"H", "the height", {1, 4}, {1, 5000}};
inline constexpr Field width_field{"W", "the width", {1, 4}, {1, 5000}};

inline bool is_body(const Grid<Square>& board, Cell cell) {
  return board.contains(cell) && board[cell] == Square::body;
}

/// Whether the cell is in the rectangle with these top left and bottom right corners.
constexpr bool lies_between(Cell cell, Cell first, Cell last) {
  return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
         cell.column <= last.column;
}

std::size_t body_length(const Grid<Square>& board);

/// A cycle has no ends of either kind.
std::vector<Cell> fixed_ends(const Instance& snake);
std::size_t free_ends(const Instance& snake);

/// A cell taken from a cycle, or from within a path, adds at most one piece; an end adds none.
std::size_t most_pieces_without(const Instance& snake, const std::vector<Cell>& cut);

/// Why a path through the whole body, with these first and last cells, is not as asked.
std::optional<std::string> fault_in_ends(const Instance& snake, Cell first, Cell last);

/// An empty path stands for none.
Solution solution_of(std::vector<Cell> path);

// These throw InvalidInstance.
void require_valid_ends(const Instance& snake);
void require_valid(const Instance& snake);

}  // namespace quod::snake
