#include "families/paths/tool/reader.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "core/solving/cells.hpp"
#include "core/text/numbers.hpp"
#include "core/text/text.hpp"
#include "core/text/utf8.hpp"

namespace quod::numbered {

namespace {

/// In the order of `neighbours`.
constexpr std::string_view arrows = "^>v<";

/// Whether the rows that the first line announces are there, and what follows is no further row.
bool is_whole(std::span<const TextLine> lines, Scanner& in) {
  const std::optional<SizeLine> size = lines.empty() ? std::nullopt : lines[0].as_size();
  if (in.strict() || !size || size->rows != std::ssize(lines) - 1) {
    return false;
  }
  // Where rows have two cells, one more would turn the header into a row.
  if (size->columns != 2 && in.source().is_typed() && in.would_wait()) {
    return true;
  }
  constexpr std::size_t enough_to_tell = 200;
  return !in.at_end() && !may_be_row(in.peek_line(enough_to_tell));
}

bool is_hole_mark(std::string_view text) {
  return text == "-2" || (!text.empty() && text.find_first_not_of("xX") == std::string_view::npos);
}

/// Turns the cells of a grid into squares.
class SquareReader {
 public:
  SquareReader(Variant variant, bool takes_progress, Scanner& in, const Options& given)
      : is_zip_{variant.rule == Rule::in_order},
        takes_progress_{takes_progress},
        reader_{in,
                given,
                {.longest_side = longest_side,
                 .has_walls = is_zip_,
                 .suffixes = is_zip_ ? arrows : "?"}},
        grid_{reader_.read(take_grid_lines(in, longest_side))},
        progress_{.puzzle = {.rule = variant.rule, .board = {grid_.rows(), grid_.columns()}},
                  .entries = {grid_.rows(), grid_.columns()}} {
    progress_.puzzle.board.has_diagonals = variant.has_diagonals;
  }

  Progress read() && {
    for_each_cell(grid_, [&](Cell cell) { read_cell(cell); });
    read_bars();
    find_holes();
    const Puzzle& puzzle = progress_.puzzle;
    if (const std::optional<Flaw> flaw = flaw_of(puzzle)) {
      if (is_zip_ || !takes_progress_ || cells_of(puzzle.board).empty()) {
        reader_.fail_at(grid_[flaw->cell].place, flaw->cause);
      }
    } else {
      doubt_single_row();
    }
    follow_arrows();
    reader_.report();
    return std::move(progress_);
  }

 private:
  Board& board() { return progress_.puzzle.board; }

  void read_cell(Cell cell) {
    std::string_view text = grid_[cell].text;
    if (is_zip_ && text.ends_with('_') && !text.starts_with('_')) {
      board()[cell].wall_below = true;
      text.remove_suffix(1);
    }
    if (is_zip_ && takes_progress_ && !text.empty() && arrows.find(text.back()) < arrows.size()) {
      arrows_[cell] = neighbours(cell)[arrows.find(text.back())];
      text.remove_suffix(1);
      if (text.empty()) {
        return;
      }
    }
    const bool is_entry = !is_zip_ && takes_progress_ && text.ends_with('?') && is_digit(text[0]);
    text.remove_suffix(is_entry ? 1 : 0);
    if (reader_.is_named(empty_option, text)) {
      return;
    }
    if (reader_.is_named(hole_option, text) || is_hole_mark(text)) {
      board()[cell].missing = true;
    } else if (const std::string_view mark = text == "#" ? text : empty_mark_of(text);
               !mark.empty()) {
      blanks_[std::string{mark}].push_back(cell);
    } else {
      (is_entry ? progress_.entries[cell] : board()[cell].clue) = number_in(text, grid_[cell]);
    }
  }

  int number_in(std::string_view text, const TextCell& cell) {
    constexpr int most = longest_side * longest_side;
    if (!is_digit(text.front()) || !is_numeral(text)) {
      std::string_view advice;
      if (text.find_first_of("?^>v<") != std::string_view::npos && !takes_progress_) {
        advice = "only --hint reads a player's marks";
      } else if (text.ends_with('_')) {
        advice = "this puzzle has no walls";
      }
      reader_.fail_expecting("a cell (a number, `.` or `x`)", cell, advice);
    }
    const int number = parse_number<int>(text).value_or(most + 1);
    if (number > most) {
      reader_.fail_expecting(concat("a number of at most ", most), cell);
    }
    return number;
  }

  /// Bars between all the cells only separate them.
  void read_bars() {
    const std::vector<Cell> barred = cells_where(grid_, std::mem_fn(&TextCell::is_before_bar));
    const auto is_inner = [&](Cell cell) { return cell.column + 1 < grid_.columns(); };
    const auto inner = std::ranges::find_if(barred, is_inner);
    if (inner != barred.end() && std::ranges::count_if(barred, is_inner) ==
                                     std::int64_t{grid_.rows()} * (grid_.columns() - 1)) {
      if (is_zip_) {
        reader_.assume("the bars separate the cells, and are not walls");
      }
    } else if (is_zip_) {
      std::ranges::for_each(barred, [&](Cell cell) { board()[cell].wall_right = true; });
    } else if (inner != barred.end()) {
      reader_.fail_at(grid_[*inner].place,
                      "expected bars between all cells or none: this puzzle has no walls");
    }
  }

  [[nodiscard]] std::vector<std::string> blank_marks() const {
    std::vector<std::string> marks;
    marks.reserve(blanks_.size());
    for (const auto& [mark, cells] : blanks_) {
      marks.push_back(mark);
    }
    return marks;
  }

  /// Whether the largest number is the last one if the cells with these marks are missing.
  bool fits_without(std::span<const std::string> marks) {
    auto cells = std::ssize(cells_of(board()));
    for (const std::string& mark : marks) {
      cells -= std::ssize(blanks_.at(mark));
    }
    return !is_zip_ && cells == std::ranges::max(board().values(), {}, &Square::clue).clue;
  }

  std::vector<std::string> marks_that_fit_as_holes() {
    std::vector<std::string> marks = blank_marks();
    std::erase_if(marks, [&](const std::string& mark) { return !fits_without({&mark, 1}); });
    return marks;
  }

  void make_holes(std::span<const std::string> marks) {
    for (const std::string& mark : marks) {
      reader_.assume(concat('`', mark, "` is a missing cell (--hole and --empty decide)"));
      for (const Cell cell : blanks_.at(mark)) {
        board()[cell].missing = true;
      }
      blanks_.erase(mark);
    }
  }

  [[nodiscard]] Place first_blank() const { return grid_[blanks_.begin()->second.front()].place; }

  [[nodiscard]] std::string doubt_of_marks() const {
    return concat("expected one mark for a cell to fill, found `", joined(blank_marks(), "` and `"),
                  "`, which may also mean a missing cell: name the missing ones with "
                  "--hole MARK, or the others with --empty MARK");
  }

  /// Of several kinds of blank cell, some may stand for the missing ones.
  void find_holes() {
    const bool has_named_empty = reader_.options().has(empty_option);
    const bool has_named_hole = reader_.options().has(hole_option);
    const std::vector<std::string> marks = blank_marks();
    if (has_named_empty && fits_without(marks)) {
      make_holes(marks);
    } else if (!has_named_hole && (marks.size() > 1 || blanks_.contains("#") || has_named_empty)) {
      choose_hole_mark(marks);
    }
    if (blanks_.size() > 1 && !fits_without({}) && !are_alike(blank_marks())) {
      reader_.refuse_doubt(first_blank(), doubt_of_marks());
      reader_.assume(concat('`', joined(blank_marks(), "` and `"),
                            "` are all empty cells (--hole names a mark for missing ones)"));
    }
  }

  /// People mix `.` and `0` freely, so only the numbers can cast doubt on those two.
  bool are_alike(const std::vector<std::string>& marks) {
    return marks == std::vector<std::string>{".", "0"} && marks_that_fit_as_holes().empty();
  }

  void choose_hole_mark(const std::vector<std::string>& marks) {
    const bool has_hash = blanks_.contains("#");
    // These three are the usual marks of an empty cell in Zip and Numbrix.
    const bool are_usual =
        !board().has_diagonals && std::ranges::all_of(marks, [](std::string_view mark) {
          return mark == "." || mark == "0" || mark == "-1";
        });
    std::vector<std::string> holes;
    if (has_hash && marks.size() > 1 && !blanks_.contains(".")) {
      holes = {"#"};
    } else if (!are_usual) {
      holes = marks_that_fit_as_holes();
    }
    if (holes.size() == 1) {
      make_holes(holes);
    } else if (has_hash || (!fits_without({}) && marks.size() > 1 && !are_usual)) {
      reader_.fail_at(first_blank(), doubt_of_marks());
    }
  }

  /// A list of 81 numbers is more likely a square than a row.
  void doubt_single_row() {
    const std::optional<int> side = side_if_flattened(grid_);
    if (side > 2 && !reader_.options().has(width_option) && !reader_.has_stated_size()) {
      const std::string square = concat("--width ", *side, " reads it as a square");
      reader_.refuse_doubt(grid_[{}].place,
                           concat("expected rows, found one list of ", grid_.columns(), " cells: ",
                                  square, ", and --width ", grid_.columns(), " as one row"));
      reader_.assume(concat("the board is one row (", square, ')'));
    }
  }

  void follow_arrows() {
    if (arrows_.empty()) {
      return;
    }
    progress_.drawn = {numbered_cells(board()).front()};
    while (const auto arrow = arrows_.extract(progress_.drawn.back())) {
      progress_.drawn.push_back(arrow.mapped());
    }
    if (!arrows_.empty()) {
      reader_.fail_expecting("only arrows on one path from the 1", grid_[arrows_.begin()->first]);
    }
  }

  bool is_zip_;
  bool takes_progress_;
  GridReader reader_;
  TextGrid grid_;
  Progress progress_;
  std::map<std::string, std::vector<Cell>> blanks_;  // By their mark.
  std::map<Cell, Cell> arrows_;
};

}  // namespace

std::vector<TextLine> take_grid_lines(Scanner& in, int most_rows) {
  // A list may give each cell a line of its own, and each bracket too.
  constexpr std::size_t most_lines = std::size_t{longest_side} * (longest_side + 3);
  constexpr std::size_t most_bytes = std::size_t{1} << 22U;
  std::vector<TextLine> lines;
  for (std::size_t bytes = 0; !is_whole(lines, in) && !in.at_end() && !at_fence(in);) {
    TextLine line = take_line(in);
    bytes += line.text.size();
    if (bytes > most_bytes || lines.size() == most_lines) {
      in.fail_at(line.start, concat("expected at most ", most_rows, " rows, found more"));
    }
    // Read as a row, the line could hold no number above that of a board two cells wide.
    if (const std::optional<SizeLine> size = lines.empty() ? line.as_size() : std::nullopt;
        size && !size->is_one_side && std::max(size->rows, size->columns) > 2 * most_rows) {
      in.fail_at(line.start, concat("expected a height and a width from 1 to ", most_rows,
                                    ", found ", in_quotes(line.content())));
    }
    if (!is_table_rule(line.text)) {
      lines.push_back(std::move(line));
    }
  }
  // At a terminal, the grid may be whole while more could still be typed.
  if (!lines.empty() && !in.strict() && !in.would_wait()) {
    lines.back().blank_below = blank_lines_ahead(in);
  }
  return lines;
}

Puzzle read_puzzle(Variant variant, Scanner& in, const Options& given) {
  return SquareReader{variant, false, in, given}.read().puzzle;
}

Progress read_progress(Variant variant, Scanner& in, const Options& given) {
  return SquareReader{variant, true, in, given}.read();
}

bool may_be_row(std::string_view line) {
  const auto is_no_cell = [](char byte) {
    return (is_letter(byte) && byte != 'x' && byte != 'X' && byte != 'v') || (byte & 0x80) != 0;
  };
  bool has_word = false;
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t,;|[](){}"));
    if (word.starts_with('.') || word == "0" || word == "-1" || word == "x" || word == "X" ||
        word == "None" || word == "null") {
      return true;
    }
    has_word = has_word || (count_characters(word) > 1 && std::ranges::any_of(word, is_no_cell));
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
  }
  return !has_word || is_digit(line.front());
}

}  // namespace quod::numbered
