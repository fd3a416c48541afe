#include "search/clue_paths/layout.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace quod::clue_paths {
namespace {

constexpr Side lower_right_side = 5;
constexpr Side lower_left_side = 6;

bool is_connected(const Layout& layout) {
  std::vector<bool> seen(layout.size());
  std::vector<Node> found{0};
  seen[0] = true;
  for (std::size_t index = 0; index < found.size(); ++index) {
    for (const Node next : layout.neighbours[found[index]]) {
      if (next != absent && !seen[next]) {
        seen[next] = true;
        found.push_back(next);
      }
    }
  }
  return found.size() == seen.size();
}

bool colours_fit(const Layout& layout) {
  // Whether the path can have this colour at its first step.
  const auto can_start_on = [&](int colour) {
    int alike = 0;
    for (Node node = 0; node < layout.size(); ++node) {
      if (layout.colour(node) == colour) {
        ++alike;
      }
    }
    const auto can_be_step = [&](Node node, int step) {
      return (layout.colour(node) == colour) == (step % 2 == 1);
    };
    if (alike != (layout.size() + 1) / 2) {
      return false;
    }
    if (layout.rule == Rule::in_order) {
      return can_be_step(layout.clued.front(), 1) &&
             can_be_step(layout.clued.back(), layout.size());
    }
    return std::ranges::all_of(layout.clued,
                               [&](Node node) { return can_be_step(node, layout.clues[node]); });
  };
  return can_start_on(0) || can_start_on(1);
}

bool distances_fit(const Layout& layout) {
  std::int64_t total = 0;
  for (std::size_t index = 1; index < layout.clued.size(); ++index) {
    const Node from = layout.clued[index - 1];
    const Node to = layout.clued[index];
    const int distance = layout.distance(from, to);
    if (layout.rule == Rule::by_step && distance > layout.clues[to] - layout.clues[from]) {
      return false;
    }
    total += distance;
  }
  return total < layout.size();
}

bool obeys_clues(const Layout& layout, const Route& route) {
  const bool in_order = layout.rule == Rule::in_order;
  int step = 0;
  int met = 0;
  for (const Node node : route) {
    ++step;
    if (layout.clues[node] != 0) {
      ++met;
      if (layout.clues[node] != (in_order ? met : step)) {
        return false;
      }
    }
  }
  return !in_order || (layout.clues[route.front()] != 0 && layout.clues[route.back()] != 0);
}

}  // namespace

Layout::Layout(const Puzzle& puzzle)
    : rule{puzzle.rule}, has_diagonals{puzzle.board.has_diagonals} {
  const Grid<Square>& board = puzzle.board;
  Grid<Node> nodes{board.rows(), board.columns(), absent};
  std::vector<int> given;
  const auto join = [&](Cell earlier, Side side, Node node) {
    if (!board.contains(earlier) || board[earlier].missing ||
        (side == right_side && board[earlier].wall_right) ||
        (side == lower_side && board[earlier].wall_below)) {
      return;
    }
    neighbours[nodes[earlier]][side] = node;
    neighbours[node][opposite(side)] = nodes[earlier];
  };
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      const Cell cell{row, column};
      if (board[cell].missing) {
        continue;
      }
      nodes[cell] = size();
      cells.push_back(cell);
      given.push_back(board[cell].clue);
      neighbours.push_back(all_absent);
      join({row, column - 1}, right_side, nodes[cell]);
      join({row - 1, column}, lower_side, nodes[cell]);
      if (has_diagonals) {
        join({row - 1, column - 1}, lower_right_side, nodes[cell]);
        join({row - 1, column + 1}, lower_left_side, nodes[cell]);
      }
    }
  }
  set_clues(std::move(given));
}

int Layout::distance(Node from, Node to) const {
  const int rows = std::abs(cells[from].row - cells[to].row);
  const int columns = std::abs(cells[from].column - cells[to].column);
  return has_diagonals ? std::max(rows, columns) : rows + columns;
}

void Layout::set_clues(std::vector<int> clue_by_node) {
  clues = std::move(clue_by_node);
  clued.assign(cells.size() + 1, absent);
  for (Node node = 0; node < size(); ++node) {
    if (clues[node] != 0) {
      clued[clues[node]] = node;
    }
  }
  std::erase(clued, absent);
}

bool Layout::is_plausible() const {
  return (has_diagonals || colours_fit(*this)) && distances_fit(*this) && is_connected(*this);
}

Route Layout::follow(Node start, std::span<const Sides> used) const {
  Route route;
  Node previous = absent;
  for (Node node = start; node != absent;) {
    route.push_back(node);
    Node next = absent;
    for (const Side side : sides()) {
      if (has(used[node], side) && neighbours[node][side] != previous) {
        next = neighbours[node][side];
      }
    }
    previous = std::exchange(node, next == start ? absent : next);
  }
  return route;
}

std::vector<Route> Layout::solutions_along(std::span<const Sides> used) const {
  std::vector<Route> solutions;
  for (Node node = 0; node < size(); ++node) {
    if (has(used[node], end_side)) {
      Route route = follow(node, used);
      if (route.size() == cells.size() && obeys_clues(*this, route)) {
        solutions.push_back(std::move(route));
      }
    }
  }
  return solutions;
}

}  // namespace quod::clue_paths
