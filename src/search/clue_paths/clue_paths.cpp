#include "search/clue_paths/clue_paths.hpp"

#include <algorithm>
#include <optional>
#include <ranges>
#include <utility>

#include "core/solving/limits.hpp"
#include "core/text/text.hpp"
#include "search/clue_paths/layout.hpp"
#include "search/clue_paths/local_search.hpp"
#include "search/clue_paths/search.hpp"
#include "search/hamilton/hamilton.hpp"
#include "search/path_count/path_count.hpp"

namespace quod::clue_paths {
namespace {

Layout lay_out(const Puzzle& puzzle, const Budget& budget) {
  constexpr std::uint64_t bytes_per_square = 64;
  checkpoint(budget);
  require_memory(budget, puzzle.board.values().size() * bytes_per_square);
  return Layout{puzzle};
}

// The same question for hamilton and path_count, if it needs no inner clue, wall or diagonal.
std::optional<hamilton::Task> as_plain_task(const Puzzle& puzzle, const Layout& layout) {
  if (layout.has_diagonals) {
    return std::nullopt;
  }
  hamilton::Task task{.open = {puzzle.board.rows(), puzzle.board.columns()}};
  const int last =
      layout.rule == Rule::in_order ? static_cast<int>(layout.clued.size()) : layout.size();
  for (Node node = 0; node < layout.size(); ++node) {
    const Cell cell = layout.cells[node];
    const Square& square = puzzle.board[cell];
    const auto is_open = [&](Cell other) {
      return puzzle.board.contains(other) && !puzzle.board[other].missing;
    };
    if ((square.wall_right && is_open({cell.row, cell.column + 1})) ||
        (square.wall_below && is_open({cell.row + 1, cell.column})) ||
        (square.clue > 1 && square.clue < last)) {
      return std::nullopt;
    }
    task.open[cell] = 1;
    if (square.clue != 0) {
      (square.clue == 1 ? task.from : task.to) = cell;
    }
  }
  return task;
}

std::vector<Path> plain_solutions(const hamilton::Task& task, std::size_t most,
                                  const Budget& budget) {
  const auto first = hamilton::find_path(task, budget);
  if (!first) {
    return {};
  }
  std::vector<Path> paths{*first};
  if (most > 1 && !task.from && !task.to) {
    paths.emplace_back(first->rbegin(), first->rend());
  } else if (most > 1) {
    if (auto second = hamilton::find_other_path(task, *first, budget)) {
      paths.push_back(std::move(*second));
    }
  }
  return paths;
}

/// About how many pairs of a cell and a number the exact methods must consider. A Zip has no such
/// pairs, and counts as a Numbrix of the same difficulty for them.
std::uint64_t estimated_placements(const Layout& layout) {
  const std::uint64_t cells = layout.cells.size();
  std::uint64_t placements = layout.rule == Rule::in_order ? 5 * cells : 0;
  for (const std::uint64_t size : leg_sizes(layout)) {
    const std::uint64_t of_one_colour = std::min(cells / 2, 1 + (size * size / 6));
    placements +=
        size * (layout.has_diagonals ? std::min(cells, 4 * of_one_colour) : of_one_colour);
  }
  return placements;
}

/// Whether the clues leave each cell few numbers, as those of a puzzle with one solution do.
bool is_tight(const Layout& layout, std::uint64_t placements) {
  constexpr std::uint64_t most_placements_per_cell = 60;
  return placements <= most_placements_per_cell * layout.cells.size();
}

/// Local search and SAT take turns of growing length, and add to the routes already known.
void add_routes_in_turns(const Layout& layout, std::uint64_t placements, std::size_t most,
                         const Budget& budget, std::vector<Route>& routes) {
  // The first turn is about as long as SAT takes to build its model and to simplify it. A tight
  // puzzle's model is quicker, and local search seldom finds one of its few solutions.
  const std::uint64_t steps_per_placement = is_tight(layout, placements) ? 250 : 1000;
  const std::uint64_t steps_per_conflict = is_tight(layout, placements) ? 1000 : 5000;
  const auto add = [&](const Route& route) {
    if (std::ranges::find(routes, route) == routes.end()) {
      routes.push_back(route);
    }
  };
  LocalSearch local{layout, budget};
  std::optional<SatSearch> exact;
  for (std::uint64_t steps = steps_per_placement * (1 + placements);; steps *= 2) {
    for (std::optional<Route> route;
         routes.size() < most && !layout.clued.empty() && (route = local.next(steps));) {
      add(*route);
    }
    if (routes.size() >= most) {
      return;
    }
    if (!exact) {
      exact.emplace(layout, budget);
    }
    while (const auto more = exact->next(steps / steps_per_conflict)) {
      std::ranges::for_each(*more, add);
      if (more->empty() || routes.size() >= most) {
        return;
      }
    }
    if (budget.on_progress) {
      budget.on_progress(concat(counted(routes.size(), "solution"), " after about ",
                                2 * steps / 1'000'000, " million steps"));
    }
  }
}

std::vector<Route> some_routes(const Layout& layout, std::size_t most, const Budget& budget) {
  // Depth-first search settles a puzzle with one solution at once, or seldom does. It settles no
  // looser puzzle of bench/sweep sooner than local search.
  constexpr std::uint64_t least_steps = 1'000'000;
  constexpr std::uint64_t steps_per_cell = 2'000;
  const std::uint64_t placements = estimated_placements(layout);
  SearchResult result{.is_decided = false};
  if (is_tight(layout, placements)) {
    const std::uint64_t steps = least_steps + (steps_per_cell * layout.cells.size());
    result = search(layout, {.solutions = most, .steps = steps}, budget);
  }
  if (!result.is_decided) {
    add_routes_in_turns(layout, placements, most, budget, result.routes);
  }
  return std::move(result.routes);
}

/// Local search needs a clue, so it first tries a start in the first node. Gives two routes or
/// none.
std::vector<Route> routes_without_clues(const Layout& layout, const Budget& budget) {
  constexpr std::uint64_t steps_per_cell = 10'000;
  Layout started = layout;
  std::vector<int> clues = layout.clues;
  clues.front() = 1;
  started.set_clues(std::move(clues));
  if (const auto route = LocalSearch{started, budget}.next(steps_per_cell * layout.cells.size())) {
    return {*route, {route->rbegin(), route->rend()}};
  }
  return some_routes(layout, 2, budget);
}

std::string doubled(std::string decimal) {
  int carry = 0;
  for (char& digit : std::views::reverse(decimal)) {
    const int sum = (2 * (digit - '0')) + carry;
    digit = static_cast<char>('0' + (sum % 10));
    carry = sum / 10;
  }
  return carry == 0 ? decimal : "1" + decimal;
}

}  // namespace

std::vector<Path> some_solutions(const Puzzle& puzzle, std::size_t most, const Budget& budget) {
  const Layout layout = lay_out(puzzle, budget);
  if (layout.size() == 1) {
    return {layout.cells};
  }
  if (!layout.is_plausible()) {
    return {};
  }
  if (const auto task = as_plain_task(puzzle, layout)) {
    return plain_solutions(*task, most, budget);
  }
  const std::vector<Route> routes = layout.clued.empty() ? routes_without_clues(layout, budget)
                                                         : some_routes(layout, most, budget);
  std::vector<Path> paths(std::min(most, routes.size()));
  for (std::size_t index = 0; index < paths.size(); ++index) {
    for (const Node node : routes[index]) {
      paths[index].push_back(layout.cells[node]);
    }
  }
  return paths;
}

std::string count_solutions(const Puzzle& puzzle, const Budget& budget) {
  const Layout layout = lay_out(puzzle, budget);
  if (layout.size() == 1) {
    return "1";
  }
  if (!layout.is_plausible()) {
    return "0";
  }
  if (const auto task = as_plain_task(puzzle, layout)) {
    const std::string count = path_count::count_paths(*task, budget);
    return layout.clued.empty() ? doubled(count) : count;
  }
  // Only the search lists them all, but SAT is quicker to show that there are fewer than two.
  const std::size_t few = some_solutions(puzzle, 2, budget).size();
  return std::to_string(few < 2 ? few : search(layout, {}, budget).count);
}

}  // namespace quod::clue_paths
