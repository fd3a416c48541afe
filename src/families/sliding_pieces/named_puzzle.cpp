#include "families/sliding_pieces/named_puzzle.hpp"

#include <algorithm>
#include <utility>

#include "core/solving/cells.hpp"
#include "core/solving/preconditions.hpp"

namespace quod::sliding_pieces {

std::size_t NamedPuzzle::index_of(std::string_view name) const {
  return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

bool is_valid_name(std::string_view name) {
  return std::ranges::all_of(name, [](char c) { return c >= '!' && c <= '~'; });
}

std::map<std::string, std::vector<Cell>> pieces_in(const Picture& picture) {
  std::map<std::string, std::vector<Cell>> pieces;
  for_each_cell(picture, [&](Cell cell) {
    if (!is_empty(picture[cell]) && picture[cell] != wall_name) {
      pieces[picture[cell]].push_back(cell);
    }
  });
  return pieces;
}

NamedPuzzle puzzle_in(const Picture& picture) {
  constexpr Range sides{1, block_search::longest_side};
  require(sides.contains(picture.rows()) && sides.contains(picture.columns()),
          "a picture's sides must be from 1 to ", sides.most);
  NamedPuzzle named{.puzzle = {.walls = {picture.rows(), picture.columns()}, .pieces = {}},
                    .names = {}};
  for_each_cell(picture, [&](Cell cell) {
    named.puzzle.walls[cell] = picture[cell] == wall_name ? block_search::wall_cell : 0;
  });
  for (auto& [name, cells] : pieces_in(picture)) {
    require(is_valid_name(name), "a picture must be made of the characters from `!` to `~`");
    named.names.push_back(name);
    named.puzzle.pieces.push_back({.cells = std::move(cells)});
  }
  return named;
}

std::vector<std::string> rows_of(const Picture& picture) {
  std::size_t width = 0;
  for (const std::string& name : picture.values()) {
    width = std::max(width, name.size());
  }
  std::vector<std::string> rows(picture.rows());
  for_each_cell(picture, [&](Cell cell) {
    rows[cell.row].append(width - picture[cell].size() + (cell.column == 0 ? 0 : 1), ' ');
    rows[cell.row] += picture[cell];
  });
  return rows;
}

}  // namespace quod::sliding_pieces
