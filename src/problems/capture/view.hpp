// The board after the move, as the explanation and the picture show it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "quod/capture.hpp"

namespace quod::capture {

/// The first three are the values of Point.
enum class Look : std::uint8_t { empty, own, opposing, played, taken };

struct Window {
  Cell origin;
  int rows = 0;
  int columns = 0;

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= origin.row && cell.row < origin.row + rows && cell.column >= origin.column &&
           cell.column < origin.column + columns;
  }
};

Grid<Look> looks_of(const Grid<Point>& board, const Witness& witness);

/// Windows of at most that side, which between them show every stone played.
std::vector<Window> windows_on(const Grid<Point>& board, const Witness& witness, int side);

/// "Rows 1 to 19, columns 4 to 22".
std::string heading_of(const Window& window);

/// A sentence that says where to play and what that takes.
std::string move_in_words(const Witness& witness);

}  // namespace quod::capture
