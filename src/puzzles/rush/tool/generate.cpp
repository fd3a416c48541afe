#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "core/input/faults.hpp"
#include "core/solving/preconditions.hpp"
#include "families/sliding_pieces/tool/advice.hpp"
#include "generated/rush_tool.hpp"
#include "puzzles/rush/rules.hpp"
#include "puzzles/rush/tool/board_edits.hpp"
#include "puzzles/rush/tool/board_line.hpp"
#include "search/block_search/block_search.hpp"

namespace quod::rush {
namespace {

constexpr Field cars_field{"cars", "the number of cars", {1, 16}, {1, 16}};
constexpr Field min_moves_field{"min-moves", "the least number of moves", {0, 60}, {0, 60}};
constexpr std::array settable_fields{cars_field, min_moves_field};

struct Plan {
  int cars = 0;
  int walls = 0;
  int target_row = 2;
  int target_length = 2;
};

struct RatedBoard {
  std::string board;
  int moves = -1;
};

/// The line `before` with its cars where they are in `now`.
std::string with_cars_moved(std::string before, const NamedPuzzle& now) {
  std::ranges::replace_if(before, is_car, vacant);
  for (std::size_t car = 0; car < now.names.size(); ++car) {
    for (const Cell cell : now.puzzle.pieces[car].cells) {
      before[index_of(cell)] = now.names[car].front();
    }
  }
  return before;
}

std::optional<std::string> random_board(const Plan& plan, Random& random) {
  std::string board(area, vacant);
  const Cell start{plan.target_row, random.below(side - plan.target_length - 1)};
  const auto length = static_cast<std::size_t>(plan.target_length);
  board.replace(index_of(start), length, length, target);
  for (int built = 0; built < plan.walls; ++built) {
    add_wall(board, random);
  }
  for (int cars = 1; cars < plan.cars; ++cars) {
    if (!add_car(board, random)) {
      return std::nullopt;
    }
  }
  return board;
}

/// The hardest of so many random boards that can be solved.
RatedBoard best_of(int wanted, const Plan& plan, Random& random) {
  constexpr int most_tries = 200'000;
  RatedBoard best;
  for (int tries = 0; tries < most_tries && wanted > 0; ++tries) {
    const std::optional<std::string> board = random_board(plan, random);
    const auto moves = board ? solve({.board = board_from(*board)}).length : std::nullopt;
    if (!moves) {
      continue;
    }
    --wanted;
    if (*moves > best.moves) {
      best = {.board = *board, .moves = static_cast<int>(*moves)};
    }
  }
  if (best.moves < 0) {
    throw UsageError{concat("found no solvable board of ", counted(plan.cars, "car"),
                            "; try fewer cars or another seed")};
  }
  return best;
}

/// The hardest position of the board's cluster; -1 moves if it has none, or is too large to search.
RatedBoard hardest_in_cluster(const std::string& board, std::uint64_t most_positions) {
  NamedPuzzle layout = require_valid({.board = board_from(board)});
  auto farthest = block_search::lanes::farthest_position(layout.puzzle, most_positions);
  if (!farthest) {
    return {};
  }
  layout.puzzle.pieces = std::move(farthest->pieces);
  return {.board = with_cars_moved(board, layout), .moves = farthest->moves};
}

/// Moves a wall, or takes away a car or two and parks others. Empty if they find no room.
std::optional<std::string> altered(std::string board, bool keeps_cars, Random& random) {
  if (random.one_in(6) && remove_wall(board, random)) {
    add_wall(board, random);
    return board;
  }
  const int change = keeps_cars ? 0 : random.pick({-1, 0, 0, 1, 1});
  const int cars = std::max(1, count_cars(board) + change);
  for (int removals = random.between(change > 0 ? 0 : 1, 2); removals > 0; --removals) {
    remove_car(board, random);
  }
  while (count_cars(board) < cars) {
    if (!add_car(board, random)) {
      return std::nullopt;
    }
  }
  return board;
}

/// Climbs from layout to layout until the goal, or until `effort` steps bring no new best. The
/// longer it is stuck, the easier a layout it accepts.
RatedBoard hill_climb(RatedBoard current, int goal, int effort, bool keeps_cars, Random& random) {
  constexpr int stalls_per_move_lost = 25;
  // Small clusters are cheap and hold most hard boards, so the size limit rises slowly.
  const std::uint64_t most_positions = 1000 + (static_cast<std::uint64_t>(effort) / 2);
  RatedBoard best = current;
  int stalled = 0;
  for (int steps_since_best = 0; steps_since_best < effort && best.moves < goal;
       ++steps_since_best) {
    const std::optional<std::string> board = altered(current.board, keeps_cars, random);
    RatedBoard next = board ? hardest_in_cluster(*board, most_positions) : RatedBoard{};
    const int slack = ++stalled / stalls_per_move_lost;
    if (next.moves > 0 && next.moves + slack >= current.moves) {
      if (next.moves != current.moves) {
        stalled = 0;
      }
      current = std::move(next);
    }
    if (current.moves > best.moves) {
      best = current;
      steps_since_best = 0;
    }
  }
  return best;
}

/// From some layouts no hard board can be reached, so it restarts, each time with more effort.
std::string board_needing(int goal, const Plan& plan, Request& request) {
  const bool keeps_cars = request.number || request.fixed(cars_field);
  // More effort finds harder boards, but fails later. Changing a limit in this file
  // changes the board that a seed gives.
  constexpr int first_effort = 400;
  constexpr int most_effort = 8000;
  int record = 0;
  for (int effort = first_effort; effort < most_effort; effort += effort / 8) {
    RatedBoard start = best_of(request.by_size(2, 2, 12), plan, request.random);
    const RatedBoard found = hill_climb(std::move(start), goal, effort, keeps_cars, request.random);
    if (found.moves >= goal) {
      return found.board;
    }
    record = std::max(record, found.moves);
  }
  throw UsageError{concat("--min-moves: the hardest board found needs ", counted(record, "move"),
                          ", not ", goal, "; ask for fewer, or try another seed")};
}

std::string make_line(Plan plan, const std::string& letters, Request& request) {
  // docs/puzzles.md states these.
  constexpr std::array<Range, 3> moves_by_difficulty{{{6, 10}, {11, 19}, {20, 1000}}};
  const Range moves =
      moves_by_difficulty[static_cast<std::size_t>(request.difficulty.value_or(Difficulty::hard))];
  const auto goal = static_cast<int>(
      request.difficulty ? moves.least : request.fixed(min_moves_field).value_or(0));
  // Hard boards are crowded, and a crowded board has a small cluster to search.
  const Range usual = goal > 0 ? Range{12, 13} : request.by_size<Range>({2, 5}, {7, 11}, {12, 13});
  plan.cars = request.choose_main<int>(cars_field, usual);
  std::string line = board_needing(goal, plan, request);
  if (request.difficulty) {
    const Instance puzzle{.board = board_from(line)};
    NamedPuzzle named = require_valid(puzzle);
    named.puzzle = sliding_pieces::with_moves_left(named, routes_of(named, moves_of(solve(puzzle))),
                                                   moves.most);
    line = with_cars_moved(line, named);
  }
  rename_cars(line, letters);
  return line;
}

std::string letters_in_order() {
  return "BCDEFGHIJKLMNOPQRSTUVWXYZ";
}

Instance plain_board(Request& request) {
  return {.board = board_from(make_line({}, letters_in_order(), request))};
}

Instance walled_board(Request& request) {
  const Plan plan{.walls = request.random.between(1, 2)};
  return {.board = board_from(make_line(plan, letters_in_order(), request))};
}

Instance unusual_board(Request& request) {
  std::string letters = letters_in_order();
  request.random.shuffle(letters);
  Plan plan;
  plan.walls = request.random.below(3);
  plan.target_row = request.random.below(side);
  plan.target_length = request.random.pick({2, 2, 3});
  std::string line = make_line(plan, letters, request);
  // A reader could take an X in the usual row of the exit for the red car.
  const int usual_row = Plan{}.target_row;
  if (plan.target_row != usual_row &&
      line.substr(index_of({usual_row, 0}), side).find("XX") != std::string::npos) {
    std::ranges::replace(line, 'X', letters[letters.find_first_not_of(line)]);
  }
  std::ranges::replace(line, vacant, request.random.pick({vacant, '.'}));
  return {.board = board_from(line)};
}

constexpr std::array<Shape<Instance>, 3> shapes{{
    {"plain", "cars alone, as in the boxed game", plain_board},
    {"walls", "one or two walls", walled_board},
    {"unusual", "any letters, dots for empty cells, and a long target or one in another row",
     unusual_board},
}};

}  // namespace

Generator<Instance> generator() {
  return {.shapes = shapes, .main_dimension = cars_field, .settable = settable_fields};
}

}  // namespace quod::rush
