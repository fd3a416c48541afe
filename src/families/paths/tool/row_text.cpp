#include "families/paths/tool/row_text.hpp"

#include <algorithm>
#include <utility>

#include "core/text/text.hpp"
#include "core/text/utf8.hpp"

namespace quod::numbered {

namespace {

class RowParser {
 public:
  RowParser(const Line& line, Rule rule, bool compact, const Scanner& in)
      : line_{&line}, rule_{rule}, compact_{compact}, in_{&in} {}

  Row parse() && {
    while (!rest().empty()) {
      if (is_separator(next()) || is_bracket(next())) {
        take_punctuation();
      } else if (next() == '|') {
        take_wall();
        if (!row_.squares.empty()) {
          row_.squares.back().wall_right = true;
        }
      } else {
        take_cell();
      }
    }
    row_.places.push_back(line_->place(index_));
    return std::move(row_);
  }

 private:
  [[nodiscard]] std::string_view rest() const {
    return std::string_view{line_->text}.substr(index_);
  }
  [[nodiscard]] char next() const { return rest().empty() ? ' ' : rest().front(); }

  [[noreturn]] void fail(std::string_view expected, std::string_view hint = "") const {
    if (next() == '#') {
      expected = "a cell";
      hint = ": write `.` for a cell to fill or `x` for a missing one";
    }
    const std::string found = next() == '\r'
                                  ? "a carriage return (lines end with LF alone)"
                                  : in_quotes(rest().substr(0, first_character(rest()).length));
    in_->fail_at(line_->place(index_), concat("expected ", expected, ", found ", found, hint));
  }

  void take_punctuation() {
    // A spreadsheet writes an empty cell as two commas. Skipping it would shift the rest of the
    // row.
    if (next() == ',' && after_comma_) {
      fail("a cell", ": write `.` for an empty cell between two commas");
    }
    after_comma_ = next() == ',' || (after_comma_ && !is_bracket(next()));
    ++index_;
  }

  void take_wall() {
    if (rule_ == Rule::by_step) {
      fail("a cell", ": Numbrix has no walls, so put only spaces or commas between cells");
    }
    ++index_;
  }

  void take_cell() {
    if (row_.squares.size() == longest_side) {
      fail(concat("the end of the row after at most ", longest_side, " cells"));
    }
    row_.places.push_back(line_->place(index_));
    Square square = take_content();
    if (next() == '_') {
      take_wall();
      square.wall_below = true;
    }
    if (!compact_ && !is_separator(next()) && !is_bracket(next()) && next() != '|') {
      fail("a space or a comma after a cell");
    }
    row_.squares.push_back(square);
    after_comma_ = false;
  }

  Square take_content() {
    if (is_digit(next())) {
      return {.clue = take_number()};
    }
    if (!compact_ && rest().starts_with("-1") && (rest().size() == 2 || !is_digit(rest()[2]))) {
      index_ += 2;
      return {};
    }
    const bool missing = next() == 'x' || next() == 'X';
    if (!missing && next() != '.') {
      const std::string_view about_walls =
          rule_ == Rule::in_order ? ": a wall's `_` goes straight after the cell above it"
                                  : ": Numbrix has no walls, and an empty cell is `.`";
      fail("a cell (a number, `.` or `x`)", next() == '_' ? about_walls : "");
    }
    ++index_;
    return {.missing = missing};
  }

  int take_number() {
    constexpr int most = longest_side * longest_side;
    const std::string_view digits =
        rest().substr(0, compact_ ? 1 : rest().find_first_not_of("0123456789"));
    int number = 0;
    for (const char digit : digits) {
      number = std::min((10 * number) + (digit - '0'), most + 1);
    }
    if (number > most) {
      in_->fail_at(line_->place(index_),
                   concat("expected a number of at most ", most, ", found ", in_quotes(digits)));
    }
    index_ += digits.size();
    return number;
  }

  const Line* line_;
  Rule rule_;
  bool compact_;
  const Scanner* in_;
  std::size_t index_ = 0;
  bool after_comma_ = false;
  Row row_;
};

}  // namespace

Row parse_row(const Line& line, Rule rule, bool compact, const Scanner& in) {
  return RowParser{line, rule, compact, in}.parse();
}

}  // namespace quod::numbered
