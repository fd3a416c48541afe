#include "families/paths/tool/format.hpp"

#include <algorithm>

#include "core/contract/certificate_codec.hpp"
#include "core/text/text.hpp"
#include "families/paths/hints.hpp"

namespace quod::numbered {

void write_board(const Board& board, std::string& out) {
  std::size_t width = 1;
  bool has_walls = false;
  for (const Square& square : board.values()) {
    width = std::max(width, concat(square.clue).size());
    has_walls = has_walls || square.wall_right || square.wall_below;
  }
  append(out, board.rows(), ' ', board.columns(), '\n');
  for (int row = 0; row < board.rows(); ++row) {
    std::string line;
    for (int column = 0; column < board.columns(); ++column) {
      const Square& square = board[{row, column}];
      const std::string text =
          square.clue > 0 ? concat(square.clue) : concat(square.missing ? 'x' : '.');
      append(line, std::string(width - text.size(), ' '), text);
      if (has_walls) {
        append(line, square.wall_below ? '_' : ' ', square.wall_right ? '|' : ' ');
      }
      line += ' ';
    }
    append(out, line.substr(0, line.find_last_not_of(' ') + 1), '\n');
  }
}

Advice advice_for(const Progress& progress, const Budget& budget) {
  Hint hint = progress.puzzle.rule == Rule::in_order
                  ? hint_for_drawn_path(progress.puzzle, progress.drawn, budget)
                  : hint_for_entries(progress.puzzle, progress.entries, budget);
  FieldEncoder write;
  write("kind", hint.kind);
  if (hint.number != 0) {
    write("cell", hint.cell);
    write("number", hint.number);
  }
  return {.text = std::move(hint.text), .fields = std::move(write.members)};
}

}  // namespace quod::numbered
