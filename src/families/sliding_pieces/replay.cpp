#include "families/sliding_pieces/replay.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"

namespace quod::sliding_pieces {

Cell next_cell(Cell cell, Direction direction) {
  return neighbours(cell)[static_cast<std::size_t>(direction)];
}

std::vector<Cell> goal_cells(const Piece& piece) {
  const Cell first = piece.cells.front();
  const Cell goal = piece.goal.value_or(first);
  std::vector<Cell> cells = piece.cells;
  for (Cell& cell : cells) {
    cell = {cell.row - first.row + goal.row, cell.column - first.column + goal.column};
  }
  return cells;
}

std::string letters_of(std::span<const Direction> route) {
  std::string letters;
  for (const Direction direction : route) {
    letters += route_letters[static_cast<std::size_t>(direction)];
  }
  return letters;
}

std::string route_in_words(std::span<const Direction> route) {
  constexpr std::array<std::string_view, 4> words{"up", "right", "down", "left"};
  std::string text;
  while (!route.empty()) {
    std::size_t length = 1;
    while (length < route.size() && route[length] == route.front()) {
      ++length;
    }
    append(text, text.empty() ? "" : ", then ", words[static_cast<std::size_t>(route.front())], ' ',
           length);
    route = route.subspan(length);
  }
  return text;
}

Replay::Replay(NamedPuzzle named)
    : now_{std::move(named.puzzle)},
      names_{std::move(named.names)},
      owners_{now_.walls.rows(), now_.walls.columns()} {
  for (std::size_t piece = 0; piece < now_.pieces.size(); ++piece) {
    mark(piece, piece);
  }
}

std::optional<std::string> Replay::play(const Move& move) {
  if (move.piece >= now_.pieces.size()) {
    return "there is no such piece";
  }
  if (const auto fault = fault_of_route(move)) {
    return concat('`', names_[move.piece], "` ", *fault);
  }
  std::vector<Cell> cells = now_.pieces[move.piece].cells;
  for (const Direction direction : move.route) {
    for (Cell& cell : cells) {
      cell = next_cell(cell, direction);
      if (const auto obstacle = obstacle_at(cell, move.piece)) {
        return concat('`', names_[move.piece], "` ", *obstacle);
      }
    }
  }
  mark(move.piece, std::nullopt);
  now_.pieces[move.piece].cells = std::move(cells);
  mark(move.piece, move.piece);
  return std::nullopt;
}

std::optional<std::size_t> Replay::first_off_goal() const {
  for (std::size_t index = 0; index < now_.pieces.size(); ++index) {
    const Piece& piece = now_.pieces[index];
    if (piece.goal && piece.goal != piece.cells.front()) {
      return index;
    }
  }
  return std::nullopt;
}

std::optional<std::string> Replay::fault_of_route(const Move& move) const {
  using block_search::Freedom;
  if (move.route.empty()) {
    return "does not move";
  }
  if (now_.metric == Metric::step && move.route.size() > 1) {
    return "goes more than one cell, which is not one step";
  }
  const bool turns =
      std::ranges::adjacent_find(move.route, std::not_equal_to{}) != move.route.end();
  if (now_.metric == Metric::slide && turns) {
    return "changes direction, which is not one slide";
  }
  const Freedom freedom = now_.pieces[move.piece].freedom;
  for (const Direction direction : move.route) {
    const bool is_vertical = direction == Direction::up || direction == Direction::down;
    if (freedom == (is_vertical ? Freedom::horizontal : Freedom::vertical)) {
      return "leaves its lane";
    }
  }
  return std::nullopt;
}

std::optional<std::string> Replay::obstacle_at(Cell cell, std::size_t mover) const {
  if (!owners_.contains(cell)) {
    return "leaves the board";
  }
  const std::size_t owner = owners_[cell].value_or(mover);
  const bool is_gate = now_.walls[cell] == block_search::gate_cell;
  if (owner == mover && (now_.walls[cell] == 0 || (is_gate && now_.pieces[mover].goal))) {
    return std::nullopt;
  }
  const std::string fixture = is_gate ? "a gate" : "a wall";
  return concat("runs into ", owner == mover ? fixture : concat('`', names_[owner], '`'),
                " at row ", cell.row + 1, ", column ", cell.column + 1);
}

void Replay::mark(std::size_t piece, std::optional<std::size_t> owner) {
  for (const Cell cell : now_.pieces[piece].cells) {
    owners_[cell] = owner;
  }
}

std::optional<std::string> first_fault(const NamedPuzzle& named, std::span<const Move> moves) {
  Replay replay{named};
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (const auto fault = replay.play(moves[index])) {
      return concat("move ", index + 1, ": ", *fault);
    }
  }
  if (const auto piece = replay.first_off_goal()) {
    return concat("after the last move, `", named.names[*piece], "` is not at its goal");
  }
  return std::nullopt;
}

}  // namespace quod::sliding_pieces
