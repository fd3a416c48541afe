#include "problems/sliding/tool/format.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text/text.hpp"
#include "problems/sliding/rules.hpp"

namespace quod::sliding {
namespace {

constexpr std::string_view symbols = "o*.X";  // In the order of Square.

constexpr auto square_by_symbol = [] {
  std::array<Square, 256> squares{};
  for (std::size_t index = 0; index < symbols.size(); ++index) {
    squares[static_cast<unsigned char>(symbols[index])] = static_cast<Square>(index);
  }
  return squares;
}();

}  // namespace

Instance Format::read(Scanner& in) {
  const auto height = in.integer<int>(height_field);
  const auto width = in.integer<int>(width_field);
  in.end_line();
  std::vector<Square> squares;
  for (int row = 0; row < height; ++row) {
    const std::string_view text =
        in.row("a row of the board", static_cast<std::size_t>(width), symbols);
    squares.resize(squares.size() + text.size());
    std::ranges::transform(text, squares.end() - width, [](char symbol) {
      return square_by_symbol[static_cast<unsigned char>(symbol)];
    });
    in.end_line();
  }
  return {.board = {height, width, std::move(squares)}};
}

void Format::check_guarantees(const Instance& puzzle) {
  require_valid(puzzle);
}

void Format::write(const Instance& puzzle, std::string& out) {
  const Grid<Square>& board = puzzle.board;
  append(out, board.rows(), ' ', board.columns(), '\n');
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      out += symbols[static_cast<std::size_t>(board[{row, column}])];
    }
    out += '\n';
  }
}

void Format::write_answer(const Solution& solution, std::string& out) {
  append(out, solution.length.value_or(-1), '\n');
}

}  // namespace quod::sliding
