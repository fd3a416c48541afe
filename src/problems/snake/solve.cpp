#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "problems/snake/obstructions.hpp"
#include "problems/snake/rules.hpp"
#include "problems/snake/search.hpp"
#include "problems/snake/task.hpp"
#include "quod/snake.hpp"
#include "search/hamilton/hamilton.hpp"
#include "search/path_count/path_count.hpp"

namespace quod::snake {
namespace {

/// Empty if there is none. On a small board the plain search ends before the general one is set up.
hamilton::Path any_path(const Instance& snake, const Budget& budget) {
  // Higher limits skip that set-up more often, but delay hard boards.
  constexpr std::size_t small_area = 64;
  constexpr std::uint64_t most_steps = 2000;
  std::optional<hamilton::Path> path;
  if (free_ends(snake) == 2 && snake.board.values().size() <= small_area) {
    path = search_path(snake.board, most_steps, budget);
  }
  if (!path) {
    path = hamilton::find_path(task_of(snake), budget);
  }
  return std::move(path).value_or(hamilton::Path{});
}

}  // namespace

Solution solve(const Instance& snake, const Budget& budget) {
  require_valid(snake);
  if (snake.question == Question::count) {
    return {.count = plain_obstruction(snake, budget)
                         ? "0"
                         : path_count::count_paths(task_of(snake), budget)};
  }
  Solution solution = solution_of(any_path(snake, budget));
  if (snake.question == Question::unique) {
    solution.uniqueness = Uniqueness::none;
    if (solution.length) {
      solution.other_path = hamilton::find_other_path(task_of(snake), solution.path, budget)
                                .value_or(hamilton::Path{});
      solution.uniqueness = solution.other_path.empty() ? Uniqueness::unique : Uniqueness::multiple;
    }
  }
  return solution;
}

}  // namespace quod::snake
