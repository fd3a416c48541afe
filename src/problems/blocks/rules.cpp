#include "problems/blocks/rules.hpp"

#include <algorithm>
#include <utility>

#include "core/solving/cells.hpp"
#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"
#include "families/sliding_pieces/replay.hpp"

namespace quod::blocks {
namespace {

std::optional<GoalFault> fault_in_goal_cell(const Instance& puzzle, Cell cell) {
  const char mark = puzzle.goal[cell];
  const bool is_wall = puzzle.start[cell] == wall_mark;
  if (mark == wall_mark && !is_wall) {
    return GoalFault{cell, "expected only the start's walls in the goal, found another"};
  }
  if (is_piece(mark) && is_wall) {
    return GoalFault{
        cell, concat("expected `#` or `.` where the start has a wall, found `", mark, "` on it")};
  }
  return std::nullopt;
}

void require_picture(const Grid<char>& picture) {
  constexpr Range sides{1, block_search::longest_side};
  require(sides.contains(picture.rows()) && sides.contains(picture.columns()),
          "a picture's sides must be from 1 to ", sides.most);
  require(std::ranges::all_of(picture.values(), is_mark),
          "a picture must be made of the characters from `!` to `~`");
}

}  // namespace

std::map<char, std::vector<Cell>> pieces_in(const Grid<char>& picture) {
  std::map<char, std::vector<Cell>> pieces;
  for_each_cell(picture, [&](Cell cell) {
    if (is_piece(picture[cell])) {
      pieces[picture[cell]].push_back(cell);
    }
  });
  return pieces;
}

std::optional<GoalFault> fault_in_goal(const Instance& puzzle) {
  std::optional<GoalFault> fault;
  for_each_cell(puzzle.goal, [&](Cell cell) {
    if (!fault) {
      fault = fault_in_goal_cell(puzzle, cell);
    }
  });
  if (fault) {
    return fault;
  }
  const auto pieces = pieces_in(puzzle.start);
  const auto goals = pieces_in(puzzle.goal);
  for (const auto& [name, cells] : goals) {
    const auto piece = pieces.find(name);
    if (piece == pieces.end()) {
      return GoalFault{cells.front(),
                       concat("expected a piece of the start in the goal, found `", name, '`')};
    }
    if (sliding_pieces::goal_cells({.cells = piece->second, .goal = cells.front()}) != cells) {
      return GoalFault{cells.front(), concat("expected `", name,
                                             "` in the shape that it has in the start, found "
                                             "another shape; pieces never turn")};
    }
  }
  if (goals.empty() && puzzle.question == Question::solve) {
    return GoalFault{{}, "expected a piece in the goal, found none; only --count needs none"};
  }
  return std::nullopt;
}

NamedPuzzle require_valid(const Instance& puzzle) {
  const Grid<char>& start = puzzle.start;
  require_picture(start);
  require_picture(puzzle.goal);
  require(start.rows() == puzzle.goal.rows() && start.columns() == puzzle.goal.columns(),
          "the start and the goal must be of the same size");
  require(puzzle.metric <= Metric::step && puzzle.question <= Question::count,
          "there is no such metric or question");
  if (const std::optional<GoalFault> fault = fault_in_goal(puzzle)) {
    throw InvalidInstance{concat("row ", fault->cell.row + 1, ", column ", fault->cell.column + 1,
                                 " of the goal: ", fault->cause)};
  }
  NamedPuzzle named;
  named.puzzle.metric = static_cast<block_search::Metric>(puzzle.metric);
  named.puzzle.walls = {start.rows(), start.columns()};
  for_each_cell(start,
                [&](Cell cell) { named.puzzle.walls[cell] = start[cell] == wall_mark ? 1 : 0; });
  const auto goals = pieces_in(puzzle.goal);
  for (auto& [name, cells] : pieces_in(start)) {
    named.names += name;
    named.puzzle.pieces.push_back({.cells = std::move(cells)});
    if (const auto goal = goals.find(name); goal != goals.end()) {
      named.puzzle.pieces.back().goal = goal->second.front();
    }
  }
  return named;
}

std::optional<block_search::Move> to_search_move(const Move& move, std::string_view names) {
  block_search::Move converted{.piece = names.find(move.piece), .route = {}};
  if (converted.piece == std::string_view::npos ||
      move.route.find_first_not_of(route_letters) != std::string::npos) {
    return std::nullopt;
  }
  converted.route.reserve(move.route.size());
  for (const char letter : move.route) {
    converted.route.push_back(static_cast<block_search::Direction>(route_letters.find(letter)));
  }
  return converted;
}

std::vector<block_search::Move> search_moves(const Solution& solution, std::string_view names) {
  std::vector<block_search::Move> moves;
  for (const Move& move : solution.witness.value_or(Witness{}).moves) {
    if (std::optional<block_search::Move> converted = to_search_move(move, names)) {
      moves.push_back(std::move(*converted));
    }
  }
  return moves;
}

std::optional<std::string> fault_in_moves(const NamedPuzzle& named, std::span<const Move> moves) {
  sliding_pieces::Replay replay{named.puzzle, named.names};
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Move& move = moves[index];
    std::optional<std::string> fault;
    if (const auto converted = to_search_move(move, named.names)) {
      fault = replay.play(*converted);
    } else if (named.names.find(move.piece) == std::string::npos) {
      fault = concat("there is no piece ", in_quotes(concat(move.piece)));
    } else {
      fault = concat("expected a route of `U`, `D`, `L` and `R`, found ", in_quotes(move.route));
    }
    if (fault) {
      return concat("move ", index + 1, ": ", *fault);
    }
  }
  return sliding_pieces::first_fault(replay.now(), named.names, {});
}

}  // namespace quod::blocks
