// Makes a puzzle: draws a random path, numbers every square, and removes clues for as long as the
// search can show that the path stays the only solution.
#include "search/clue_paths/tool/generate.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <utility>

#include "search/clue_paths/layout.hpp"
#include "search/clue_paths/search.hpp"

namespace quod::clue_paths {
namespace {

Path serpentine(int rows, int columns) {
  Path path;
  for (int row = 0; row < rows; ++row) {
    for (int step = 0; step < columns; ++step) {
      path.push_back({row, row % 2 == 0 ? step : columns - 1 - step});
    }
  }
  return path;
}

// Mansfield's backbite move: an end links to a neighbour, whose old link on that side is cut.
void backbite(Path& path, bool with_diagonals, Random& random) {
  constexpr std::array<Cell, 8> steps{
      {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
  const Cell step = steps[random.below(with_diagonals ? 8 : 4)];
  const auto bite = [&](const auto& begin, const auto& end) {
    const auto bitten =
        std::find(begin, end, Cell{begin->row + step.row, begin->column + step.column});
    if (bitten != end) {
      std::reverse(begin, bitten);
    }
  };
  if (random.one_in(2)) {
    bite(path.begin(), path.end());
  } else {
    bite(path.rbegin(), path.rend());
  }
}

// Each hole is made by removing the last cell of the path, between rounds of random moves.
Path random_path(const Design& design, Random& random) {
  // More moves give a more random path, but each takes linear time.
  constexpr std::size_t moves_per_cell = 60;
  constexpr std::size_t most_cells_moved = 500'000'000;
  constexpr std::size_t cells_per_hole = 12;
  Path path = serpentine(design.rows, design.columns);
  const std::size_t area = path.size();
  const std::size_t moves = std::min(moves_per_cell * area, most_cells_moved / area);
  const std::size_t holes = design.with_holes && area > 2 ? 1 + (area / cells_per_hole) : 0;
  for (std::size_t round = 0; round <= holes; ++round) {
    if (round > 0) {
      path.pop_back();
    }
    for (std::size_t move = 0; move < moves / (holes + 1); ++move) {
      backbite(path, design.with_diagonals, random);
    }
  }
  return path;
}

// Every square of the path has its step as its clue.
Board numbered_board(const Design& design, const Path& path) {
  Board board{design.rows, design.columns, Square{.missing = true}};
  board.has_diagonals = design.with_diagonals;
  int step = 0;
  for (const Cell cell : path) {
    board[cell] = {.clue = ++step};
  }
  return board;
}

void add_walls(Grid<Square>& board, const Path& path, Random& random) {
  std::vector<bool*> unused_edges;
  for (const Cell cell : path) {
    const auto is_unused = [&](Cell other) {
      return board.contains(other) && !board[other].missing &&
             std::abs(board[cell].clue - board[other].clue) != 1;
    };
    if (is_unused({cell.row, cell.column + 1})) {
      unused_edges.push_back(&board[cell].wall_right);
    }
    if (is_unused({cell.row + 1, cell.column})) {
      unused_edges.push_back(&board[cell].wall_below);
    }
  }
  random.shuffle(unused_edges);
  for (bool* wall : std::span{unused_edges}.first((unused_edges.size() + 3) / 4)) {
    *wall = true;
  }
}

// Invariant: with the clues that are shown, the route is the only solution.
class ClueRemover {
 public:
  explicit ClueRemover(const Puzzle& fully_numbered)
      : layout_{fully_numbered}, route_{layout_.clued}, shown_(route_.size(), true) {}

  void remove_clues(Random& random) {
    std::vector<Node> order = route_;
    if (layout_.rule == Rule::in_order) {
      order = {route_.begin() + 1, route_.end() - 1};
    }
    random.shuffle(order);
    // Most clues can go in batches, which saves a large board from a search for each.
    std::span<const Node> rest{order};
    for (std::size_t batch = rest.size() / 4; batch > 1 && has_steps_left();) {
      batch = std::min(batch, rest.size() / 4);
      if (try_hiding(rest.first(batch))) {
        rest = rest.subspan(batch);
      } else {
        std::rotate(order.end() - std::ssize(rest), order.end() - std::ssize(rest.subspan(batch)),
                    order.end());
        batch = batch * 3 / 4;
      }
    }
    for (; !rest.empty() && has_steps_left(); rest = rest.subspan(1)) {
      try_hiding(rest.first(1));
    }
  }

  void write_clues(Grid<Square>& board) {
    renumber();
    for (const Node node : route_) {
      board[layout_.cells[node]].clue = layout_.clues[node];
    }
  }

 private:
  // More steps remove more clues, but take longer. Changing them
  // changes the puzzle that a seed gives.
  static constexpr std::uint64_t steps_per_proof = 400'000;
  static constexpr std::uint64_t extra_steps_per_node = 200;
  static constexpr std::uint64_t steps_in_all = 100'000'000;

  [[nodiscard]] bool has_steps_left() const { return spent_ < steps_in_all; }

  // A large board has many clues to try, so each gets a smaller share of the total. The extra steps
  // always allow a few passes over the board.
  [[nodiscard]] std::uint64_t steps_for_a_proof() const {
    const std::uint64_t nodes = route_.size();
    // Diagonals make most late proofs fail, so they would use up all their steps.
    const std::uint64_t most = layout_.has_diagonals ? steps_per_proof / 4 : steps_per_proof;
    return std::min(most, steps_in_all / nodes) + (extra_steps_per_node * nodes);
  }

  // Updates the layout's clues, and returns the step or the leg of each node on the route.
  std::vector<int> renumber() {
    std::vector<int> clues(route_.size());
    std::vector<int> numbers(route_.size());
    int number = 0;
    for (const Node node : route_) {
      if (shown_[node] || layout_.rule == Rule::by_step) {
        ++number;
      }
      numbers[node] = number;
      clues[node] = shown_[node] ? number : 0;
    }
    layout_.set_clues(std::move(clues));
    return numbers;
  }

  bool try_hiding(std::span<const Node> nodes) {
    for (const Node node : nodes) {
      shown_[node] = false;
    }
    const std::vector<int> numbers = renumber();
    // A second solution must break the one hidden clue, which narrows the search.
    const bool is_single = nodes.size() == 1;
    const SearchLimits limits{.solutions = is_single ? 1U : 2U, .steps = steps_for_a_proof()};
    const Ban ban = is_single ? Ban{nodes.front(), numbers[nodes.front()]} : Ban{};
    const SearchResult result = search(layout_, limits, Budget{}, ban);
    spent_ += result.steps;
    const bool is_unique = result.is_decided && result.count < limits.solutions;
    for (const Node node : nodes) {
      shown_[node] = !is_unique;
    }
    return is_unique;
  }

  Layout layout_;
  Route route_;
  std::vector<bool> shown_;
  std::uint64_t spent_ = 0;
};

}  // namespace

Puzzle make_unique_puzzle(const Design& design, Random& random) {
  if (design.rows < 1 || design.columns < 1 || (design.rows == 1 && design.columns == 1)) {
    throw InvalidInstance{"a puzzle needs at least two squares"};
  }
  const Path path = random_path(design, random);
  Puzzle puzzle{design.rule, numbered_board(design, path)};
  if (design.with_walls && design.rule == Rule::in_order) {
    add_walls(puzzle.board, path, random);
  }
  ClueRemover remover{puzzle};
  remover.remove_clues(random);
  remover.write_clues(puzzle.board);
  return puzzle;
}

}  // namespace quod::clue_paths
