#include "puzzles/rush/rules.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/solving/cells.hpp"
#include "core/solving/preconditions.hpp"
#include "core/text/numbers.hpp"
#include "core/text/text.hpp"

namespace quod::rush {
namespace {

using block_search::Direction;
using block_search::Freedom;

std::string cell_in_words(Cell cell) {
  return concat("row ", cell.row + 1, ", column ", cell.column + 1);
}

/// Where the car's first cell is when the car touches that edge.
Cell anchor_at(Exit exit, std::span<const Cell> cells, const Picture& picture) {
  const auto length = static_cast<int>(cells.size());
  if (is_horizontal(exit)) {
    return {cells.front().row, exit == Exit::left ? 0 : picture.columns() - length};
  }
  return {exit == Exit::up ? 0 : picture.rows() - length, cells.front().column};
}

}  // namespace

std::optional<CellFault> fault_in_cars(const Picture& picture) {
  for (const auto& [name, cells] : sliding_pieces::pieces_in(picture)) {
    if (cells.size() == 1) {
      return CellFault{cells[0], concat("expected car ", in_quotes(name),
                                        " to have two cells or more, found only the one at ",
                                        cell_in_words(cells[0]))};
    }
    const Direction way = cells[1].row == cells[0].row ? Direction::right : Direction::down;
    for (std::size_t index = 1; index < cells.size(); ++index) {
      if (cells[index] != sliding_pieces::next_cell(cells[index - 1], way)) {
        return CellFault{cells[index],
                         concat("expected car ", in_quotes(name),
                                " to be one straight unbroken bar, found a stray cell at ",
                                cell_in_words(cells[index]))};
      }
    }
  }
  return std::nullopt;
}

NamedPuzzle require_valid(const Instance& puzzle) {
  require(puzzle.question <= Question::count, "expected the question to be solve or count");
  require(puzzle.exit <= Exit::left, "expected the exit to be up, right, down or left");
  const Picture& picture = puzzle.board;
  NamedPuzzle named = sliding_pieces::puzzle_in(picture);
  if (const std::optional<CellFault> fault = fault_in_cars(picture)) {
    throw InvalidInstance{fault->cause};
  }
  std::vector<block_search::Piece>& cars = named.puzzle.pieces;
  const auto index = static_cast<std::ptrdiff_t>(named.index_of(puzzle.target));
  require(index < std::ssize(cars), "expected the target car ", in_quotes(puzzle.target),
          " on the board, found none");
  std::rotate(cars.begin(), cars.begin() + index, cars.begin() + index + 1);
  std::rotate(named.names.begin(), named.names.begin() + index, named.names.begin() + index + 1);
  for (block_search::Piece& car : cars) {
    car.freedom = is_horizontal(car.cells) ? Freedom::horizontal : Freedom::vertical;
  }
  require(is_horizontal(cars[0].cells) == is_horizontal(puzzle.exit), "expected the target ",
          in_quotes(puzzle.target), " to be ",
          is_horizontal(puzzle.exit) ? "horizontal, found it vertical"
                                     : "vertical, found it horizontal");
  cars[0].goal = anchor_at(puzzle.exit, cars[0].cells, picture);
  named.puzzle.metric = block_search::Metric::slide;
  named.exit = static_cast<Direction>(puzzle.exit);
  return named;
}

Solution solution_of(const NamedPuzzle& named,
                     const std::optional<std::vector<block_search::Move>>& routes) {
  if (!routes) {
    return {};
  }
  Witness witness;
  for (const auto& [car, route] : *routes) {
    const auto cells = static_cast<int>(route.size());
    const bool ahead = route.front() == Direction::right || route.front() == Direction::down;
    witness.moves.push_back({named.names[car], ahead ? cells : -cells});
  }
  return {.length = std::ssize(*routes), .witness = std::move(witness)};
}

std::optional<std::string> fault_in_moves(const NamedPuzzle& named, std::span<const Move> moves) {
  const int longest = std::max(named.puzzle.walls.rows(), named.puzzle.walls.columns());
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Move& move = moves[index];
    if (named.index_of(move.car) == named.names.size()) {
      return concat("move ", index + 1, ": the board has no car ", in_quotes(move.car));
    }
    if (move.distance == 0 || move.distance <= -longest || move.distance >= longest) {
      return concat("move ", index + 1, ": `", move.car, "` cannot slide by ", move.distance);
    }
  }
  return sliding_pieces::first_fault(named, routes_of(named, moves));
}

std::vector<block_search::Move> routes_of(const NamedPuzzle& named, std::span<const Move> moves) {
  std::vector<block_search::Move> routes;
  routes.reserve(moves.size());
  for (const Move& move : moves) {
    const std::size_t car = named.index_of(move.car);
    const bool horizontal = named.puzzle.pieces[car].freedom == Freedom::horizontal;
    const Direction ahead = horizontal ? Direction::right : Direction::down;
    const Direction behind = horizontal ? Direction::left : Direction::up;
    routes.push_back({.piece = car,
                      .route = std::vector(static_cast<std::size_t>(std::abs(move.distance)),
                                           move.distance > 0 ? ahead : behind)});
  }
  return routes;
}

std::string spelled(const Move& move) {
  return concat(move.car, move.distance > 0 ? "+" : "", move.distance);
}

std::optional<Move> parse_move(std::string_view text) {
  const std::size_t sign = text.find_last_of("+-");
  if (sign == 0 || sign == std::string_view::npos) {
    return std::nullopt;
  }
  const Move move{.car = std::string{text.substr(0, sign)},
                  .distance = parse_number<int>(text.substr(sign)).value_or(0)};
  return spelled(move) == text ? std::optional{move} : std::nullopt;
}

}  // namespace quod::rush
