#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/solving/limits.hpp"
#include "search/hamilton/graph.hpp"

namespace quod::hamilton {
namespace {

using Block = std::int32_t;
constexpr Block no_block = -1;

/// The biconnected blocks that each cell is in. A cut cell has two.
struct Membership {
  std::vector<std::array<Block, 2>> of_cell;
  Block blocks = 0;

  /// False if that would be its third.
  bool add_to_newest(Vertex cell) {
    const auto free = std::ranges::find(of_cell[cell], no_block);
    if (free != of_cell[cell].end()) {
      *free = blocks - 1;
    }
    return free != of_cell[cell].end();
  }
};

// Hopcroft and Tarjan's depth-first search, with a stack of its own.
std::optional<Membership> find_blocks(const Graph& board, Pacer& pacer) {
  struct Frame {
    Vertex cell = 0;
    Vertex lowest = 0;  // The earliest entry that its subtree adjoins.
    std::uint8_t direction = 0;
  };
  const auto cells = static_cast<std::size_t>(board.cells());
  Membership membership{.of_cell = std::vector(cells, std::array{no_block, no_block})};
  std::vector<Vertex> entry(cells, nowhere);
  std::vector<Vertex> unplaced;
  std::vector<Frame> stack{{}};
  Vertex entered = 0;
  entry[0] = entered++;
  while (stack.size() > 1 || stack.back().direction < 4) {
    pacer.tick();
    if (Frame& top = stack.back(); top.direction < 4) {
      const Vertex next = board.beside(top.cell)[top.direction++];
      if (next != nowhere && entry[next] != nowhere) {
        top.lowest = std::min(top.lowest, entry[next]);
      } else if (next != nowhere) {
        entry[next] = entered++;
        unplaced.push_back(next);
        stack.push_back({.cell = next, .lowest = entry[next]});
      }
      continue;
    }
    const Frame child = stack.back();
    stack.pop_back();
    Frame& parent = stack.back();
    parent.lowest = std::min(parent.lowest, child.lowest);
    if (child.lowest >= entry[parent.cell]) {
      ++membership.blocks;
      bool in_a_chain = membership.add_to_newest(parent.cell);
      for (Vertex cell = nowhere; cell != child.cell; unplaced.pop_back()) {
        pacer.tick();
        cell = unplaced.back();
        in_a_chain = membership.add_to_newest(cell) && in_a_chain;
      }
      if (!in_a_chain) {
        return std::nullopt;
      }
    }
  }
  return entered == board.cells() ? std::optional{std::move(membership)} : std::nullopt;
}

bool may_hold_end(const Part& part, std::optional<Cell> end, Cell cut) {
  return !end || (*end != cut && std::ranges::binary_search(part.cells, *end));
}

/// Turns the chain so that the board's fixed ends lie in its outer parts, if they can.
bool fit_ends(std::vector<Part>& chain, const Part& board) {
  const auto fits = [&] {
    return may_hold_end(chain.front(), board.from, *chain.front().to) &&
           may_hold_end(chain.back(), board.to, *chain.back().from);
  };
  if (!fits()) {
    std::ranges::reverse(chain);
    for (Part& part : chain) {
      std::swap(part.from, part.to);
    }
  }
  chain.front().from = board.from;
  chain.back().to = board.to;
  return fits();
}

}  // namespace

std::optional<std::vector<Part>> split_at_cuts(const Graph& board, const Budget& budget) {
  Pacer pacer{budget};
  const std::optional<Membership> membership = find_blocks(board, pacer);
  if (membership && membership->blocks <= 1) {
    return std::vector{board.part()};
  }
  if (!membership || board.part().cycle) {
    return std::nullopt;
  }
  std::vector<std::vector<Cell>> cells(static_cast<std::size_t>(membership->blocks));
  std::vector cuts(cells.size(), std::array{nowhere, nowhere});
  for (Vertex cell = 0; cell < board.cells(); ++cell) {
    pacer.tick();
    const auto [first, second] = membership->of_cell[cell];
    cells[first].push_back(board.cell(cell));
    if (second == no_block) {
      continue;
    }
    cells[second].push_back(board.cell(cell));
    for (const Block block : {first, second}) {
      if (cuts[block][1] != nowhere) {
        return std::nullopt;
      }
      cuts[block] = {cell, cuts[block][0]};
    }
  }
  std::vector<Part> chain;
  // The search closes a leaf first.
  Block block = 0;
  for (Vertex entrance = nowhere; chain.size() < cells.size();) {
    const Vertex exit = cuts[block][cuts[block][0] == entrance ? 1 : 0];
    const auto cell_of = [&](Vertex cut) {
      return cut == nowhere ? std::nullopt : std::optional{board.cell(cut)};
    };
    chain.push_back(
        {.cells = std::move(cells[block]), .from = cell_of(entrance), .to = cell_of(exit)});
    if (exit != nowhere) {
      block = membership->of_cell[exit][membership->of_cell[exit][0] == block ? 1 : 0];
    }
    entrance = exit;
  }
  return fit_ends(chain, board.part()) ? std::optional{std::move(chain)} : std::nullopt;
}

}  // namespace quod::hamilton
