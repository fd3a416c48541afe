// The board after the move, as the explanation and the picture show it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "problems/capture/tool/position.hpp"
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

/// Windows of at most that side, which show the stones played: at least one, and at most `most`.
std::vector<Window> windows_on(const Grid<Point>& board, const Witness& witness, int side,
                               std::size_t most);

/// "Rows 1 to 19, columns 4 to 22".
std::string heading_of(const Window& window);

/// A sentence that says where to play and what that takes.
std::string move_in_words(const Position& position, const Witness& witness);

/// "Black" or "White".
std::string_view name_of(Colour colour);
Colour opponent_of(Colour colour);

/// Shown when the position is from a game of Go.
inline constexpr std::string_view not_life_and_death =
    "These rules are not life and death: the stones land at once, on any empty points, and the "
    "opponent does not answer, so even a group with two eyes can be taken.";

}  // namespace quod::capture
