#include "search/hamilton/hamilton.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/solving/cells.hpp"
#include "core/solving/limits.hpp"
#include "search/hamilton/graph.hpp"
#include "search/hamilton/search.hpp"

namespace quod::hamilton {
namespace {

Graph whole_board(const Task& task, const Budget& budget) {
  constexpr std::uint64_t bytes_per_cell = 100;
  const auto cells = task.open.values().size() -
                     static_cast<std::size_t>(std::ranges::count(task.open.values(), 0));
  require_memory(budget, cells * bytes_per_cell);
  Part part{.cells = {},
            .from = task.cycle ? std::nullopt : task.from,
            .to = task.to,
            .cycle = task.cycle};
  part.cells.reserve(cells);
  Pacer pacer{budget};
  for_each_cell(task.open, [&](Cell cell) {
    if (task.open[cell] != 0) {
      part.cells.push_back(cell);
    }
    pacer.tick();
  });
  return Graph{std::move(part), budget};
}

/// Empty if there is no solution. A cycle needs four cells, and ends can coincide only on one.
std::vector<Part> chain_of(const Task& task, const Budget& budget) {
  const Graph board = whole_board(task, budget);
  const bool too_small = task.cycle && board.cells() < 4;
  const bool same_ends = task.from && task.from == task.to && board.cells() > 1;
  if (too_small || same_ends || !board.colours_fit()) {
    return {};
  }
  return split_at_cuts(board, budget).value_or(std::vector<Part>{});
}

std::optional<Path> path_through(Part part, const Budget& budget) {
  if (part.cells.size() <= 2) {
    if (part.from == part.cells.back() || part.to == part.cells.front()) {
      std::ranges::reverse(part.cells);
    }
    return std::move(part.cells);
  }
  const Graph graph{std::move(part), budget};
  const std::optional<Cover> loop = find_loop(graph, budget);
  return loop ? std::optional{path_of(graph, *loop, budget)} : std::nullopt;
}

Path started_as_asked(Path path, const Task& task) {
  if (task.cycle && task.from) {
    std::ranges::rotate(path, std::ranges::find(path, *task.from));
  }
  return path;
}

}  // namespace

std::optional<Path> find_path(const Task& task, const Budget& budget) {
  Path path;
  for (Part& part : chain_of(task, budget)) {
    const std::optional<Path> stretch = path_through(std::move(part), budget);
    if (!stretch) {
      return std::nullopt;
    }
    // A stretch starts on the cell where the one before it ends.
    if (!path.empty()) {
      path.pop_back();
    }
    path.insert(path.end(), stretch->begin(), stretch->end());
  }
  return path.empty() ? std::nullopt : std::optional{started_as_asked(std::move(path), task)};
}

std::optional<Path> find_other_path(const Task& task, const Path& known, const Budget& budget) {
  const std::vector<Part> chain = chain_of(task, budget);
  Path path = known;
  if (chain.size() > 1 && !std::ranges::binary_search(chain.front().cells, path.front())) {
    std::ranges::reverse(path);
  }
  for (const auto search : {find_nearby_loop, find_other_loop}) {
    std::size_t start = 0;
    for (const Part& part : chain) {
      const std::span stretch = std::span{path}.subspan(start, part.cells.size());
      start += stretch.size() - 1;
      if (stretch.size() <= 2) {
        continue;
      }
      const Graph graph{part, budget};
      if (const std::optional<Cover> other = search(graph, cover_of(graph, stretch), budget)) {
        std::ranges::copy(path_of(graph, *other, budget), stretch.begin());
        return started_as_asked(std::move(path), task);
      }
    }
  }
  return std::nullopt;
}

Obstruction find_obstruction(const Task& task, const Budget& budget) {
  return obstruction_of(whole_board(task, budget), budget);
}

}  // namespace quod::hamilton
