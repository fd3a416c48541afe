#include "web/puzzles.hpp"

#include <array>
#include <utility>

#include "core/solving/cells.hpp"
#include "families/paths/tool/reader.hpp"
#include "problems/capture/tool/format.hpp"
#include "problems/capture/tool/options.hpp"
#include "problems/snake/tool/brought.hpp"
#include "puzzles/blocks/tool/format.hpp"
#include "puzzles/rush/rules.hpp"
#include "puzzles/rush/tool/format.hpp"

namespace quod::web {
namespace {

Rows rows_from(const auto& grid, const auto& spell) {
  Rows rows(grid.rows());
  for_each_cell(grid, [&](Cell cell) { rows[cell.row].emplace_back(spell(grid[cell])); });
  return rows;
}

std::string spelling_of(const numbered::Square& square) {
  const std::string blank = square.missing ? "x" : ".";
  return concat(square.clue != 0 ? concat(square.clue) : blank, square.wall_below ? "_" : "",
                square.wall_right ? "|" : "");
}

Rows go_rows(const Grid<capture::Point>& board) {
  return rows_from(board, [](capture::Point point) { return concat(static_cast<int>(point)); });
}

/// The page shows a game in its own colours, and keeps the turn apart.
void describe_go_board(const Call& call, FieldEncoder& reply) {
  if (!capture::looks_like_sgf(call.input)) {
    reply("cells", go_rows(go_position_in(call).board));
    return;
  }
  TextSource source{call.input, "input"};
  Scanner in{source, Rules::tolerant, call.warn};
  const capture::SgfPosition position = capture::read_sgf_with(call.options, in);
  reply("cells", go_rows(position.board));
  reply("colour", std::string{position.is_white_to_play ? "white" : "black"});
}

}  // namespace

numbered::Puzzle path_puzzle_in(const Call& call) {
  return call.first([&](Scanner& in) {
    const numbered::Rule rule =
        call.slug() == "zip" ? numbered::Rule::in_order : numbered::Rule::by_step;
    if (call.slug() != "snake") {
      return numbered::read_puzzle({rule, call.slug() == "hidato"}, in, call.options);
    }
    const Grid<snake::Square> board = snake::read_brought(call.options, in).board;
    numbered::Puzzle puzzle{rule, {board.rows(), board.columns()}};
    for_each_cell(
        board, [&](Cell cell) { puzzle.board[cell].missing = board[cell] == snake::Square::hole; });
    return puzzle;
  });
}

sliding_pieces::NamedPuzzle sliding_puzzle_in(const Call& call) {
  return call.first([&](Scanner& in) {
    return call.slug() == "rush"
               ? rush::require_valid(rush::Format::read_with(call.options, in))
               : blocks::require_valid(blocks::Format::read_with(call.options, in));
  });
}

capture::Instance go_position_in(const Call& call) {
  std::string text;
  call.first_dataset()->write(text);
  TextSource source{text};
  Scanner in{source, Rules::tolerant};
  capture::Instance position = capture::Format::read(in);
  position.stones =
      static_cast<int>(call.options.integer(capture::stones_option).value_or(position.stones));
  return position;
}

Rows position_rows(const block_search::Puzzle& position, const std::vector<std::string>& names) {
  Rows rows =
      rows_from(position.walls, [](std::uint8_t kind) { return std::array{".", "#", "-1"}[kind]; });
  for (std::size_t piece = 0; piece < names.size(); ++piece) {
    for (const Cell cell : position.pieces[piece].cells) {
      rows[cell.row][cell.column] = names[piece];
    }
  }
  return rows;
}

void describe_board(const Call& call, FieldEncoder& reply) {
  if (call.slug() == "capture") {
    describe_go_board(call, reply);
  } else if (call.slug() == "snake") {
    reply("cells", rows_from(path_puzzle_in(call).board, [](const numbered::Square& square) {
            return square.missing ? "." : "#";
          }));
  } else if (call.slug() == "blocks" || call.slug() == "rush") {
    const sliding_pieces::NamedPuzzle named = sliding_puzzle_in(call);
    reply("cells", position_rows(named.puzzle, named.names));
    if (named.exit) {
      reply("target", named.names.front());
      reply("exit", std::string{rush::exit_words[static_cast<std::size_t>(*named.exit)]});
      return;
    }
    Rows goal = rows_from(named.puzzle.walls, [](std::uint8_t /*kind*/) { return "."; });
    for (std::size_t index = 0; index < named.names.size(); ++index) {
      const block_search::Piece& piece = named.puzzle.pieces[index];
      for (const Cell cell : piece.goal ? sliding_pieces::goal_cells(piece) : std::vector<Cell>{}) {
        goal[cell.row][cell.column] = named.names[index];
      }
    }
    reply("goal", goal);
  } else {
    reply("cells", rows_from(path_puzzle_in(call).board, spelling_of));
  }
}

std::string shuffled_tiles(int side, int steps, Random& random) {
  Grid<std::string> tiles{side, side};
  int number = 0;
  for_each_cell(tiles, [&](Cell cell) { tiles[cell] = concat(++number % (side * side)); });
  const std::string goal = joined(sliding_pieces::rows_of(tiles), "\n");
  for (Cell gap{side - 1, side - 1}, before = gap; steps > 0;) {
    if (const Cell next = random.pick(neighbours(gap)); tiles.contains(next) && next != before) {
      std::swap(tiles[gap], tiles[next]);
      before = std::exchange(gap, next);
      --steps;
    }
  }
  return concat(joined(sliding_pieces::rows_of(tiles), "\n"), "\n\n", goal, '\n');
}

}  // namespace quod::web
