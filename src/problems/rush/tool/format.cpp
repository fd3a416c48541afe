#include "problems/rush/tool/format.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/compare.hpp"
#include "core/text/numbers.hpp"
#include "core/text/text.hpp"
#include "core/text/utf8.hpp"
#include "families/sliding_pieces/tool/answers.hpp"
#include "problems/rush/rules.hpp"

namespace quod::rush {
namespace {

constexpr Range any_moves{-1, std::numeric_limits<std::int64_t>::max()};
constexpr Range any_cluster{0, any_moves.most};
constexpr Field stated_moves{"", "a database line's number of moves", any_moves, any_moves};
constexpr Field stated_cluster{"", "a database line's cluster size", any_cluster, any_cluster};

/// A board's characters, and where each stands in the input.
struct PlacedBoard {
  std::string symbols;
  std::vector<Place> places;
};

/// Reads a word of known symbols onto the board, and returns its length.
std::size_t read_cells(Scanner& in, std::string_view what, PlacedBoard& board) {
  const std::string_view word = in.word(what);
  const auto known =
      static_cast<std::size_t>(std::ranges::find_if_not(word, is_symbol) - word.begin());
  if (known < word.size()) {
    const std::string_view rest = word.substr(known);
    in.fail_at(in.place(known), concat("expected ", symbols_in_words, " in ", what, ", found ",
                                       in_quotes(rest.substr(0, first_character(rest).length))));
  }
  board.symbols += word.substr(0, area);
  for (Place place = in.place(); board.places.size() < board.symbols.size();
       ++place.column, ++place.offset) {
    board.places.push_back(place);
  }
  return word.size();
}

void read_later_rows(Scanner& in, PlacedBoard& board) {
  for (int row = 2; row <= side; ++row) {
    in.end_line();
    const std::string what = concat("row ", row, " of the board");
    if (const std::size_t length = read_cells(in, what, board); length != side) {
      in.fail_at(in.place(std::min<std::size_t>(length, side)),
                 concat("expected ", side, " characters in ", what, ", found ", length));
    }
  }
}

std::string read_board(Scanner& in, bool may_be_rows) {
  PlacedBoard board;
  const std::size_t length = read_cells(in, "a board", board);
  if (length == side && may_be_rows) {
    read_later_rows(in, board);
  } else if (length != area) {
    in.fail_at(in.place(std::min(length, area)),
               concat("expected a board of 36 characters", may_be_rows ? " or a row of 6" : "",
                      ", found ", counted(length, "character")));
  }
  if (const std::optional<BoardFault> fault = fault_in_cars(board.symbols)) {
    in.fail_at(board.places[fault->index], fault->cause);
  }
  return board.symbols;
}

std::string read_database_line(Scanner& in) {
  in.integer(stated_moves);
  std::string board = read_board(in, false);
  // Otherwise the next line's number of moves would be taken for this one's cluster size.
  if (const Place end = in.place(area); in.next_place().line != end.line) {
    in.fail_at(end, concat("expected ", stated_cluster.meaning, ", found the end of the line"));
  }
  in.integer(stated_cluster);
  return board;
}

Mismatch fault_in_written_moves(const Instance& puzzle, std::int64_t length, Scanner& text) {
  std::vector<Move> moves;
  while (std::ssize(moves) < length) {
    const std::string_view token = next_output_token(text);
    const std::optional<Move> move = parse_move(token);
    if (!move) {
      return expected_but_found(
          concat("move ", moves.size() + 1, " of ", length, ", such as `A+2`"), token);
    }
    moves.push_back(*move);
  }
  return fault_in_moves(puzzle.board, moves);
}

}  // namespace

bool may_be_board(std::string_view line) {
  line = line.substr(0, line.find_last_not_of(" \t") + 1);
  const std::string_view first_word = line.substr(0, line.find_first_of(" \t"));
  const auto is_cell_like = [](char byte) { return is_letter(byte) || byte == '.'; };
  if (static_cast<std::size_t>(std::ranges::count_if(first_word, is_cell_like)) >= area / 2) {
    return true;
  }
  const bool is_numbered =
      first_word != line && is_numeral(line.substr(line.find_last_of(" \t") + 1));
  return !is_numbered && 2 * std::ranges::count_if(line, is_symbol) >= std::ssize(line);
}

Instance Format::read_with(const Options& given, Scanner& in) {
  Instance puzzle{.board = is_numeral(in.peek()) ? read_database_line(in) : read_board(in, true),
                  .question = question_in<Question>(given)};
  in.end_line();
  return puzzle;
}

void Format::write(const Instance& puzzle, std::string& out) {
  append(out, puzzle.board, '\n');
}

void Format::write_answer(const Solution& solution, std::string& out) {
  if (solution.positions) {
    append(out, *solution.positions, '\n');
    return;
  }
  append(out, solution.length.value_or(-1));
  for (const Move move : moves_of(solution)) {
    append(out, ' ', spelled(move));
  }
  out += '\n';
}

Solution Format::blank_solution(const Instance& puzzle) {
  return puzzle.question == Question::count ? Solution{.positions = 0} : Solution{};
}

Mismatch Format::judge(const Instance& puzzle, Scanner& output, Scanner& right) {
  return sliding_pieces::judge_answer(puzzle.question == Question::count, "move", output, right,
                                      [&](std::int64_t length, Scanner& text) {
                                        return fault_in_written_moves(puzzle, length, text);
                                      });
}

}  // namespace quod::rush
