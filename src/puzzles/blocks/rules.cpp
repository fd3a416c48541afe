#include "puzzles/blocks/rules.hpp"

#include <functional>
#include <utility>

#include "core/solving/cells.hpp"
#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"

namespace quod::blocks {
namespace {

using sliding_pieces::is_empty;
using sliding_pieces::pieces_in;
using sliding_pieces::route_letters;
using sliding_pieces::wall_name;

std::optional<block_search::Move> to_search_move(const Move& move, const NamedPuzzle& named) {
  block_search::Move converted{.piece = named.index_of(move.piece), .route = {}};
  if (converted.piece == named.names.size() ||
      move.route.find_first_not_of(route_letters) != std::string::npos) {
    return std::nullopt;
  }
  converted.route.reserve(move.route.size());
  for (const char letter : move.route) {
    converted.route.push_back(static_cast<block_search::Direction>(route_letters.find(letter)));
  }
  return converted;
}

}  // namespace

std::optional<CellFault> fault_in_goal(const Instance& puzzle) {
  for (const Cell cell : cells_where(puzzle.goal, std::not_fn(is_empty))) {
    const bool is_wall = puzzle.start[cell] == wall_name;
    if (is_wall != (puzzle.goal[cell] == wall_name)) {
      return CellFault{cell, is_wall
                                 ? concat("expected `#` or `.` where the start has a wall, found ",
                                          in_quotes(puzzle.goal[cell]), " on it")
                                 : "expected only the start's walls in the goal, found another"};
    }
  }
  const auto pieces = pieces_in(puzzle.start);
  const auto goals = pieces_in(puzzle.goal);
  for (const auto& [name, cells] : goals) {
    const auto piece = pieces.find(name);
    if (piece == pieces.end()) {
      return CellFault{cells.front(), concat("expected a piece of the start in the goal, found ",
                                             in_quotes(name))};
    }
    if (sliding_pieces::goal_cells({.cells = piece->second, .goal = cells.front()}) != cells) {
      return CellFault{cells.front(), concat("expected ", in_quotes(name),
                                             " in the shape that it has in the start, found "
                                             "another shape; pieces never turn")};
    }
  }
  if (goals.empty() && puzzle.question == Question::solve) {
    return CellFault{{}, "expected a piece in the goal, found none; only --count needs none"};
  }
  return std::nullopt;
}

NamedPuzzle require_valid(const Instance& puzzle) {
  const Picture& start = puzzle.start;
  const Picture& goal = puzzle.goal;
  NamedPuzzle named = sliding_pieces::puzzle_in(start);
  require(start.rows() == goal.rows() && start.columns() == goal.columns(),
          "the start and the goal must be of the same size");
  require(puzzle.metric <= Metric::step && puzzle.question <= Question::count,
          "there is no such metric or question");
  if (const std::optional<CellFault> fault = fault_in_goal(puzzle)) {
    throw InvalidInstance{concat("row ", fault->cell.row + 1, ", column ", fault->cell.column + 1,
                                 " of the goal: ", fault->cause)};
  }
  named.puzzle.metric = static_cast<block_search::Metric>(puzzle.metric);
  const auto goals = pieces_in(goal);
  for (const auto& [name, cells] : goals) {
    named.puzzle.pieces[named.index_of(name)].goal = cells.front();
  }
  for (const Cell gate : puzzle.gates) {
    require(start.contains(gate) && (is_empty(start[gate]) || goals.contains(start[gate])),
            "a gate must be on the board, and free of walls and of pieces without a goal");
    named.puzzle.walls[gate] = block_search::gate_cell;
  }
  return named;
}

Solution solution_of(const NamedPuzzle& named,
                     const std::optional<std::vector<block_search::Move>>& moves) {
  if (!moves) {
    return {};
  }
  Witness witness;
  for (const block_search::Move& move : *moves) {
    witness.moves.push_back({named.names[move.piece], sliding_pieces::letters_of(move.route)});
  }
  return {.length = std::ssize(*moves), .witness = std::move(witness)};
}

std::vector<block_search::Move> search_moves(const Solution& solution, const NamedPuzzle& named) {
  std::vector<block_search::Move> moves;
  for (const Move& move : solution.witness.value_or(Witness{}).moves) {
    if (std::optional<block_search::Move> converted = to_search_move(move, named)) {
      moves.push_back(std::move(*converted));
    }
  }
  return moves;
}

std::optional<std::string> fault_in_moves(const NamedPuzzle& named, std::span<const Move> moves) {
  sliding_pieces::Replay replay{named};
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Move& move = moves[index];
    std::optional<std::string> fault;
    if (const auto converted = to_search_move(move, named)) {
      fault = replay.play(*converted);
    } else if (named.index_of(move.piece) == named.names.size()) {
      fault = concat("there is no piece ", in_quotes(move.piece));
    } else {
      fault = concat("expected a route of `U`, `D`, `L` and `R`, found ", in_quotes(move.route));
    }
    if (fault) {
      return concat("move ", index + 1, ": ", *fault);
    }
  }
  return sliding_pieces::first_fault({replay.now(), named.names}, {});
}

}  // namespace quod::blocks
