#include "problems/snake/obstructions.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/solving/limits.hpp"
#include "families/paths/branch_search.hpp"
#include "problems/snake/rules.hpp"

namespace quod::snake {
namespace {

struct Cuts {
  /// A cell of each connected piece.
  std::vector<Cell> roots{};
  /// The cell whose removal adds the most pieces, and how many it adds.
  Cell best{};
  int gain = 0;
  /// A gate and a cell behind it, for up to three innermost branches with no fixed end. These are
  /// right only if the search starts from a cut cell.
  std::vector<std::vector<Cell>> leaves{};
};

Cuts find_cuts(const Grid<Square>& board, Cell start, std::span<const Cell> ends, Pacer& pacer) {
  Cuts cuts;
  const auto note = [&](const paths::Branch& branch) {
    if (branch.fixed_ends == 0 && !branch.has_branches && cuts.leaves.size() < 3) {
      cuts.leaves.push_back({branch.gate, branch.first});
    }
    // A root has no piece above it, so its first branch adds none.
    const int gain = branch.gate == cuts.roots.back() ? branch.rank - 1 : branch.rank;
    if (gain > cuts.gain) {
      cuts.gain = gain;
      cuts.best = branch.gate;
    }
  };
  const auto can_step = [&](Cell /*from*/, Cell to) { return is_body(board, to); };
  paths::BranchSearch search{board.rows(), board.columns(), false, ends};
  const auto explore = [&](Cell root) {
    if (board[root] == Square::body && !search.has_reached(root)) {
      cuts.roots.push_back(root);
      search.explore(root, can_step, pacer, note);
    }
  };
  explore(start);
  for_each_cell(board, explore);
  return cuts;
}

int ways_from(const Grid<Square>& board, Cell cell) {
  return static_cast<int>(
      std::ranges::count_if(neighbours(cell), [&](Cell next) { return is_body(board, next); }));
}

std::optional<Witness> counting_obstruction(const Instance& snake, Pacer& pacer) {
  const Grid<Square>& board = snake.board;
  const std::vector<Cell> fixed = fixed_ends(snake);
  const std::size_t too_many = free_ends(snake) + 1;
  std::array<int, 2> counts{};
  std::vector<Cell> tips;
  for_each_cell(board, [&](Cell cell) {
    if (board[cell] == Square::body) {
      ++counts[(cell.row + cell.column) % 2];
      if (tips.size() < too_many && ways_from(board, cell) < 2 &&
          std::ranges::count(fixed, cell) == 0) {
        tips.push_back(cell);
      }
    }
    pacer.tick();
  });
  if (std::abs(counts[0] - counts[1]) > (snake.cycle ? 0 : 1)) {
    return Witness{.kind = Obstruction::colours};
  }
  if (snake.to && snake.from == snake.to && counts[0] + counts[1] > 1) {
    return Witness{.kind = Obstruction::same_ends};
  }
  if (tips.size() == too_many) {
    return Witness{.kind = Obstruction::dead_ends, .cells = {tips}};
  }
  tips.insert(tips.begin(), fixed.begin(), fixed.end());
  for (const int colour : {0, 1}) {
    std::vector<Cell> alike = tips;
    std::erase_if(alike, [&](Cell tip) { return (tip.row + tip.column) % 2 != colour; });
    if (std::ssize(alike) > 1 + counts[colour] - counts[1 - colour]) {
      return Witness{.kind = Obstruction::end_colours, .cells = {alike}};
    }
  }
  return std::nullopt;
}

/// Steps to the next rising choice of indices below `count`; false after the last.
bool next_choice(std::vector<std::size_t>& chosen, std::size_t count) {
  for (std::size_t kept = chosen.size(); kept-- > 0;) {
    if (chosen[kept] + chosen.size() - kept < count) {
      std::iota(chosen.begin() + static_cast<std::ptrdiff_t>(kept), chosen.end(), chosen[kept] + 1);
      return true;
    }
  }
  return false;
}

}  // namespace

std::optional<Witness> plain_obstruction(const Instance& snake, const Budget& budget) {
  const Grid<Square>& board = snake.board;
  constexpr std::uint64_t stack_bytes_per_cell = 40;
  require_memory(budget, (std::uint64_t{board.values().size()} * sizeof(int)) +
                             (body_length(board) * stack_bytes_per_cell));
  Pacer pacer{budget};
  const Cuts cuts = find_cuts(board, {}, {}, pacer);
  if (cuts.roots.size() > 1) {
    return Witness{.kind = Obstruction::disconnected, .cells = {{cuts.roots[0], cuts.roots[1]}}};
  }
  if (std::optional<Witness> witness = counting_obstruction(snake, pacer)) {
    return witness;
  }
  if (cuts.gain == 0) {
    return std::nullopt;
  }
  if (std::cmp_greater(1 + cuts.gain, most_pieces_without(snake, {cuts.best}))) {
    return Witness{.kind = Obstruction::cut_cells, .cells = {std::vector{cuts.best}}};
  }
  Cuts rooted = find_cuts(board, cuts.best, fixed_ends(snake), pacer);
  if (rooted.leaves.size() > free_ends(snake)) {
    rooted.leaves.resize(free_ends(snake) + 1);
    return Witness{.kind = Obstruction::branches, .cells = rooted.leaves};
  }
  return std::nullopt;
}

// All cells of a cut but the last are chosen in turn among the junctions and fixed ends; find_cuts
// finds the last.
std::optional<Witness> wide_cut(const Instance& snake, const Budget& budget) {
  const Grid<Square>& board = snake.board;
  // More would find wider cuts, but delay the other kinds of witness.
  constexpr std::size_t most_visits = 500'000;
  std::size_t searches_left = most_visits / board.values().size();
  std::vector<Cell> junctions = fixed_ends(snake);
  for_each_cell(board, [&](Cell cell) {
    if (junctions.size() < searches_left && board[cell] == Square::body &&
        ways_from(board, cell) > 2 && (snake.cycle || (cell != snake.from && cell != snake.to))) {
      junctions.push_back(cell);
    }
  });
  Pacer pacer{budget};
  for (std::size_t size = 1; size <= junctions.size() && searches_left > 0; ++size) {
    std::vector<std::size_t> chosen(size);
    std::iota(chosen.begin(), chosen.end(), 0);
    do {
      Grid<Square> rest = board;
      std::vector<Cell> cut(size);
      for (std::size_t index = 0; index < size; ++index) {
        cut[index] = junctions[chosen[index]];
        rest[cut[index]] = Square::hole;
      }
      const Cuts cuts = find_cuts(rest, {}, {}, pacer);
      if (cuts.gain > 0) {
        cut.push_back(cuts.best);
      }
      if (cuts.roots.size() + cuts.gain > most_pieces_without(snake, cut)) {
        return Witness{.kind = Obstruction::cut_cells, .cells = {cut}};
      }
    } while (--searches_left > 0 && next_choice(chosen, junctions.size()));
  }
  return std::nullopt;
}

}  // namespace quod::snake
