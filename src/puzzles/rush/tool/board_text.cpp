#include "puzzles/rush/tool/board_text.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <span>
#include <sstream>
#include <vector>

#include "core/text/numbers.hpp"
#include "puzzles/rush/rules.hpp"
#include "puzzles/rush/tool/board_line.hpp"
#include "puzzles/rush/tool/format.hpp"

namespace quod::rush {
namespace {

constexpr Range any_moves{-1, std::numeric_limits<std::int64_t>::max()};
constexpr Range any_cluster{0, any_moves.most};
constexpr Field stated_moves{"", "a database line's number of moves", any_moves, any_moves};
constexpr Field stated_cluster{"", "a database line's cluster size", any_cluster, any_cluster};

constexpr int least_database_side = 3;

using Lines = std::vector<TextLine>;

bool is_plain_row(std::string_view word) {
  return word.size() == side && std::ranges::all_of(word, is_symbol);
}

/// It is too long for a row.
bool is_board_on_a_line(std::string_view word) {
  return word.size() > block_search::longest_side &&
         word.find_first_of(",;|[(+") == std::string_view::npos;
}

/// The number of moves, the board and the size of its cluster. A small board is as short as a row.
bool at_database_line(Scanner& in) {
  if (!is_numeral(in.peek())) {
    return false;
  }
  if (is_board_on_a_line(in.peek(1))) {
    return true;
  }
  std::istringstream line{std::string{in.peek_line(longest_heading)}};
  const std::vector<std::string> words{std::istream_iterator<std::string>{line}, {}};
  return words.size() == 3 && words[1].size() > side && std::ranges::all_of(words[1], is_symbol) &&
         is_numeral(words[2]);
}

bool is_exit_mark(std::string_view text) {
  return text.size() == 1 && std::string_view{"K^>v<"}.find(text[0]) != std::string_view::npos;
}

TextLine take_word(Scanner& in) {
  const Place start = in.next_place();
  return {.text = std::string{in.word("a board").substr(0, Scanner::longest_token >> 10U)},
          .start = start};
}

/// Boards of six plain rows may follow one another with no blank line, or have blank lines inside.
bool six_rows_are_whole(const Lines& lines, Scanner& in) {
  if (lines.size() != side) {
    return false;
  }
  if (in.would_wait() || in.at_end()) {
    return true;
  }
  if (is_exit_mark(in.peek())) {
    return false;
  }
  return !is_plain_row(in.peek()) || in.next_place().line > lines.back().start.line + 1 ||
         in.peek(side - 1).size() == side;
}

bool is_whole(const Lines& lines, Scanner& in) {
  const auto is_plain = [](const TextLine& line) { return is_plain_row(line.text); };
  const bool are_plain = lines.size() <= side && std::ranges::all_of(lines, is_plain);
  if ((are_plain && six_rows_are_whole(lines, in)) || in.at_end() || at_fence(in) ||
      is_board_on_a_line(in.peek()) || at_database_line(in)) {
    return true;
  }
  const std::string_view last = lines.back().content();
  if (last.ends_with("]]") ||
      (lines.size() == 1 && last.starts_with('[') && last.size() > 2 * area)) {
    return true;
  }
  if (are_plain || lines.size() == 1) {
    return false;
  }
  const std::vector<std::string> between = blank_lines_ahead(in);
  if (!between.empty() && std::ranges::all_of(between, is_tab_row)) {
    return false;  // A spreadsheet's empty rows part nothing.
  }
  // Some files have a blank line after every line.
  const std::uint64_t spacing = lines.back().start.line - lines[lines.size() - 2].start.line;
  const bool is_parted = in.next_place().line - lines.back().start.line > spacing;
  if (const std::optional<SizeLine> size = as_size_line(lines.front().text)) {
    const bool is_followed =
        std::min(size->rows, size->columns) > 2 && as_size_line(in.peek_line(longest_heading));
    return std::ssize(lines) > std::min(size->rows, size->columns) && (is_parted || is_followed);
  }
  return is_parted;
}

Lines take_board_lines(Scanner& in) {
  constexpr std::size_t most_lines =
      std::size_t{block_search::longest_side + 4} * (block_search::longest_side + 4);
  constexpr std::size_t most_bytes = std::size_t{1} << 20U;
  Lines lines;
  std::size_t bytes = 0;
  do {
    // A page may show a board's six rows on one line.
    if (is_plain_row(in.peek()) && !in.strict()) {
      lines.push_back(take_word(in));
    } else {
      lines.push_back(take_line(in));
    }
    bytes += lines.back().text.size();
    if (lines.size() > most_lines || bytes > most_bytes) {
      in.fail_at(lines.back().start,
                 concat("expected at most ", block_search::longest_side, " rows, found more"));
    }
  } while (!is_whole(lines, in));
  if (!in.strict() && !in.would_wait()) {
    lines.back().blank_below = blank_lines_ahead(in);
  }
  std::erase_if(lines, [](const TextLine& line) { return is_table_rule(line.text); });
  return lines;
}

/// Removes the mark, which is a row of its own, or the one extra cell of a row.
std::optional<MarkedExit> take_exit(TextRows& rows) {
  if (rows.size() < 2) {
    return std::nullopt;
  }
  for (const Exit exit : {Exit::up, Exit::down}) {
    const auto outer = exit == Exit::up ? rows.begin() : rows.end() - 1;
    const std::vector<TextCell>& inner = (exit == Exit::up ? outer + 1 : outer - 1)->cells;
    if (outer->cells.size() == 1 && inner.size() > 1 && is_exit_mark(outer->cells[0].text)) {
      const Place place = outer->cells[0].place;
      const auto lane = std::ranges::find_if(inner, [&](const TextCell& cell) {
        return place.column >= cell.place.column &&
               place.column < cell.place.column + cell.text.size();
      });
      const MarkedExit marked{
          exit, lane == inner.end() ? -1 : static_cast<int>(lane - inner.begin()), place};
      rows.erase(outer);
      return marked;
    }
  }
  const auto width_of = [](const TextRow& row) { return row.cells.size(); };
  const auto longest = std::ranges::max_element(rows, {}, width_of);
  std::vector<TextCell>& cells = longest->cells;
  if (std::ranges::count(rows, cells.size() - 1, width_of) + 1 != std::ssize(rows)) {
    return std::nullopt;
  }
  // A car may be called K too. Then only the indent of the other rows tells the side.
  const TextRow& other = longest == rows.begin() ? rows.back() : rows.front();
  const bool is_left = is_exit_mark(cells.front().text) &&
                       (!is_exit_mark(cells.back().text) ||
                        cells.front().place.column < other.cells.front().place.column);
  const auto mark = is_left ? cells.begin() : cells.end() - 1;
  if (!is_exit_mark(mark->text)) {
    return std::nullopt;
  }
  const MarkedExit marked{is_left ? Exit::left : Exit::right,
                          static_cast<int>(longest - rows.begin()), mark->place};
  cells.erase(mark);
  return marked;
}

/// A single row must be a square that was flattened.
std::optional<SizeLine> size_of_list(const TextRow& list, int least_side, GridReader& reader) {
  const auto length = static_cast<int>(list.cells.size());
  const auto root = static_cast<int>(std::lround(std::sqrt(length)));
  if (reader.options().has(width_option)) {
    return std::nullopt;
  }
  if (root < least_side || root * root != length) {
    reader.fail_at(list.cells.size() > area ? list.cells[area].place : list.end,
                   concat("expected a board of 36 characters or several rows, found ",
                          counted(length, "character"), "; --width cuts a line into rows"));
  }
  return SizeLine{root, root};
}

/// A line that is shorter than `least_side` squared is taken to be cut short.
BoardText board_in(std::span<const TextLine> lines, GridReader& reader, int least_side = side) {
  BoardText board;
  std::optional<SizeLine> size = lines.size() > 1 ? as_size_line(lines.front().text) : std::nullopt;
  if (size && size->rows > 10 * block_search::longest_side) {
    size.reset();
  }
  lines = lines.subspan(size ? 1 : 0);
  if (size && lines.size() > 1 && lines.front().content().size() < 3) {
    board.cars = parse_number<int>(lines.front().content());
    lines = lines.subspan(board.cars ? 1 : 0);
  }
  TextRows rows = reader.split(lines);
  if (!rows.empty() && rows[0].cells.size() == 5 &&
      std::ranges::all_of(rows, [](const TextRow& row) {
        return row.cells.size() == 5 && is_numeral(row.cells[2].text) &&
               std::ranges::any_of(row.cells, [](const TextCell& cell) {
                 return cell.text == "H" || cell.text == "V";
               });
      })) {
    reader.fail_at(
        rows[0].cells[0].place,
        "expected a header such as `car,orientation,col,row,length` above a list of cars, "
        "since either number could be the row");
  }
  board.exit = take_exit(rows);
  board.is_one_line = !size && rows.size() == 1;
  const Place end = rows.empty() ? Place{} : rows.back().end;
  if (board.is_one_line) {
    size = size_of_list(rows.front(), least_side, reader);
  }
  board.cells = reader.shaped(std::move(rows), size);
  const int height = board.cells.rows();
  if (!size && height != board.cells.columns() && !reader.options().has(width_option)) {
    if (board.cells.columns() == side && height < side) {
      reader.fail_at(end, concat("expected row ", height + 1,
                                 " of the board, found none: it is cut "
                                 "short, or needs a first line `",
                                 height, " 6`"));
    }
    reader.assume(concat("the board is not square, and ends after ", counted(height, "row")));
  }
  return board;
}

}  // namespace

BoardText read_board_text(Scanner& in, GridReader& reader) {
  if (in.at_end()) {
    in.word("a board");
  }
  const bool is_database_line = at_database_line(in);
  if (is_database_line || is_board_on_a_line(in.peek())) {
    if (is_database_line) {
      in.integer(stated_moves);
    }
    const TextLine word = take_word(in);
    BoardText board = board_in({&word, 1}, reader, is_database_line ? least_database_side : side);
    // Otherwise the next line's number of moves would be taken for this one's cluster size.
    if (is_database_line && in.next_place().line != word.start.line) {
      in.fail_at(word.place(word.text.size()),
                 concat("expected ", stated_cluster.meaning, ", found the end of the line"));
    }
    if (is_database_line) {
      in.integer(stated_cluster);
    }
    in.end_line();
    return board;
  }
  Lines lines = is_car_list_header(in.peek_line(longest_heading)) ? Lines{take_line(in)}
                                                                  : take_board_lines(in);
  const auto header = std::ranges::find_if(lines, is_car_list_header, &TextLine::text);
  if (header == lines.end()) {
    return board_in(lines, reader);
  }
  if (header != lines.begin()) {
    reader.assume(concat("the list of cars starts at its header, on line ", header->start.line));
  }
  return {.cells = read_car_list({header, lines.end()}, in, reader)};
}

bool may_be_board(std::string_view line) {
  line = line.substr(0, line.find_last_not_of(" \t") + 1);
  const std::string_view first_word = line.substr(0, line.find_first_of(" \t"));
  const auto is_cell_like = [](char byte) { return is_letter(byte) || byte == '.'; };
  if (static_cast<std::size_t>(std::ranges::count_if(first_word, is_cell_like)) >= area / 2 ||
      is_car_list_header(line) || line.find_first_of("[|") == 0) {
    return true;
  }
  // A row has repeated letters or marks for empty cells, and a heading of one word seldom has.
  if (first_word == line && (line.find("..") != std::string_view::npos ||
                             (std::ranges::adjacent_find(line) != line.end() && line[0] >= 'a'))) {
    return true;
  }
  const bool is_numbered =
      first_word != line && is_numeral(line.substr(line.find_last_of(" \t") + 1));
  const auto marks = std::ranges::count_if(
      line, [](char byte) { return is_symbol(byte) || byte == '_' || byte == ','; });
  return !is_numbered && 2 * marks >= std::ssize(line);
}

}  // namespace quod::rush
