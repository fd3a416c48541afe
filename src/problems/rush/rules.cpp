#include "problems/rush/rules.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"
#include "families/sliding_pieces/replay.hpp"

namespace quod::rush {
namespace {

using block_search::Direction;
using block_search::Freedom;

std::string cell_in_words(std::size_t index) {
  const Cell cell = cell_of(index);
  return concat("row ", cell.row + 1, ", column ", cell.column + 1);
}

std::optional<BoardFault> fault_in_car(std::string_view board, std::size_t first) {
  const char letter = board[first];
  const std::size_t second = board.find(letter, first + 1);
  if (second == std::string_view::npos) {
    return BoardFault{
        first, concat("expected car `", letter,
                      "` to have two cells or more, found only the one at ", cell_in_words(first))};
  }
  const bool horizontal = cell_of(second).row == cell_of(first).row;
  Cell expected = cell_of(first);
  for (std::size_t index = second; index < area; index = board.find(letter, index + 1)) {
    ++(horizontal ? expected.column : expected.row);
    if (cell_of(index) != expected) {
      return BoardFault{index, concat("expected car `", letter,
                                      "` to be one straight unbroken bar, found a stray cell at ",
                                      cell_in_words(index))};
    }
  }
  if (letter == target && !horizontal) {
    return BoardFault{first, "expected the target `A` to be horizontal, found it vertical"};
  }
  return std::nullopt;
}

}  // namespace

std::optional<BoardFault> fault_in_cars(std::string_view board) {
  for (std::size_t index = 0; index < area; ++index) {
    if (is_car(board[index]) && board.find(board[index]) == index) {
      if (std::optional<BoardFault> fault = fault_in_car(board, index)) {
        return fault;
      }
    }
  }
  if (board.find(target) == std::string_view::npos) {
    return BoardFault{0, "expected the target car `A` on the board, found none"};
  }
  return std::nullopt;
}

void require_valid(const Instance& puzzle) {
  require(puzzle.question <= Question::count, "expected the question to be solve or count");
  require(puzzle.board.size() == area, "expected a board of ", area, " characters, found ",
          puzzle.board.size());
  require(std::ranges::all_of(puzzle.board, is_symbol), "expected only ", symbols_in_words,
          " in each cell of the board");
  if (const std::optional<BoardFault> fault = fault_in_cars(puzzle.board)) {
    throw InvalidInstance{fault->cause};
  }
}

Layout layout_of(std::string_view board) {
  Layout layout{
      .puzzle = {.walls = {side, side}, .pieces = {}, .metric = block_search::Metric::slide},
      .letters = {}};
  for (std::size_t index = 0; index < area; ++index) {
    layout.puzzle.walls[cell_of(index)] = board[index] == wall ? 1 : 0;
  }
  for (char letter = target; is_car(letter); ++letter) {
    std::vector<Cell> cells;
    for (std::size_t index = board.find(letter); index < area;
         index = board.find(letter, index + 1)) {
      cells.push_back(cell_of(index));
    }
    if (!cells.empty()) {
      const Freedom freedom =
          cells.front().row == cells.back().row ? Freedom::horizontal : Freedom::vertical;
      layout.puzzle.pieces.push_back({.cells = std::move(cells), .freedom = freedom});
      layout.letters += letter;
    }
  }
  block_search::Piece& target_car = layout.puzzle.pieces.front();
  target_car.goal =
      Cell{target_car.cells.front().row, side - static_cast<int>(target_car.cells.size())};
  return layout;
}

std::string board_of(const Layout& layout) {
  std::string board(area, vacant);
  for (std::size_t index = 0; index < area; ++index) {
    board[index] = layout.puzzle.walls[cell_of(index)] != 0 ? wall : vacant;
  }
  for (std::size_t car = 0; car < layout.letters.size(); ++car) {
    for (const Cell cell : layout.puzzle.pieces[car].cells) {
      board[index_of(cell)] = layout.letters[car];
    }
  }
  return board;
}

std::optional<std::string> fault_in_moves(std::string_view board, std::span<const Move> moves) {
  const Layout layout = layout_of(board);
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Move move = moves[index];
    if (layout.letters.find(move.car) == std::string::npos) {
      return concat("move ", index + 1, ": the board has no car ", in_quotes({&move.car, 1}));
    }
    if (move.distance == 0 || move.distance <= -side || move.distance >= side) {
      return concat("move ", index + 1, ": `", move.car, "` cannot slide by ", move.distance);
    }
  }
  return sliding_pieces::first_fault(layout.puzzle, layout.letters, routes_of(layout, moves));
}

std::vector<block_search::Move> routes_of(const Layout& layout, std::span<const Move> moves) {
  std::vector<block_search::Move> routes;
  routes.reserve(moves.size());
  for (const Move move : moves) {
    const std::size_t car = layout.letters.find(move.car);
    const bool horizontal = layout.puzzle.pieces[car].freedom == Freedom::horizontal;
    const Direction ahead = horizontal ? Direction::right : Direction::down;
    const Direction behind = horizontal ? Direction::left : Direction::up;
    routes.push_back({.piece = car,
                      .route = std::vector(static_cast<std::size_t>(std::abs(move.distance)),
                                           move.distance > 0 ? ahead : behind)});
  }
  return routes;
}

std::string spelled(Move move) {
  return concat(move.car, move.distance > 0 ? "+" : "", move.distance);
}

std::optional<Move> parse_move(std::string_view text) {
  if (text.size() != 3 || !is_car(text[0]) || (text[1] != '+' && text[1] != '-') || text[2] < '1' ||
      text[2] > '9') {
    return std::nullopt;
  }
  const int cells = text[2] - '0';
  return Move{.car = text[0], .distance = text[1] == '+' ? cells : -cells};
}

}  // namespace quod::rush
