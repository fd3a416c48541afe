#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "families/paths/tool/pictures.hpp"

namespace quod::numbered {

namespace {

/// Draws one path, or none, in as much of the board as fits.
class BoardTextDrawer {
 public:
  BoardTextDrawer(const Puzzle& puzzle, const AnswerView& view, const Path& path, int most_rows)
      : board_{&puzzle.board},
        view_{&view},
        steps_{steps_of(puzzle.board, path)},
        numbers_{numbers_shown(puzzle, path)},
        digits_{concat(std::ranges::max(numbers_.values())).size()},
        rows_{std::min(board_->rows(), most_rows)},
        columns_{
            std::min(board_->columns(), static_cast<int>(TextPicture::most_columns / pitch()))} {
    const auto marks = view.marked.values();
    const auto first_mark = static_cast<int>(std::ranges::max_element(marks) - marks.begin());
    origin_ = {std::clamp((first_mark / board_->columns()) - 2, 0, board_->rows() - rows_),
               std::clamp((first_mark % board_->columns()) - 2, 0, board_->columns() - columns_)};
  }

  void add_to(TextPicture& picture) const {
    const std::size_t top = picture.rows().size();
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) {
        const Cell cell{origin_.row + row, origin_.column + column};
        const std::size_t line = top + (2 * static_cast<std::size_t>(row));
        const std::size_t place = (static_cast<std::size_t>(column) * pitch()) + digits_ - 1;
        put_links(picture, cell, line, place);
      }
      for (int column = 0; column < columns_; ++column) {
        put_cell(picture, {origin_.row + row, origin_.column + column},
                 top + (2 * static_cast<std::size_t>(row)),
                 (static_cast<std::size_t>(column) * pitch()) + digits_ - 1);
      }
    }
    if (rows_ < board_->rows() || columns_ < board_->columns()) {
      picture.row(concat("(rows ", origin_.row + 1, " to ", origin_.row + rows_, ", columns ",
                         origin_.column + 1, " to ", origin_.column + columns_, ')'),
                  Ink::muted);
    }
  }

 private:
  [[nodiscard]] std::size_t pitch() const { return digits_ + 3; }

  [[nodiscard]] bool is_linked(Cell cell, Cell next) const {
    return has_cell(*board_, cell) && has_cell(*board_, next) &&
           std::abs(steps_[cell] - steps_[next]) == 1;
  }
  [[nodiscard]] bool is_walled(Cell cell, Cell next) const {
    return has_cell(*board_, cell) && has_cell(*board_, next) && wall_between(*board_, cell, next);
  }

  void put_links(TextPicture& picture, Cell cell, std::size_t line, std::size_t place) const {
    if (const Cell right{cell.row, cell.column + 1}; right.column < origin_.column + columns_) {
      for (std::size_t offset = 1; offset < pitch() && is_linked(cell, right); ++offset) {
        picture.put(line, place + offset, "─", Ink::answer);
      }
      if (is_walled(cell, right)) {
        picture.put(line, place + 2, "#");
      }
    }
    if (const Cell below{cell.row + 1, cell.column}; below.row < origin_.row + rows_) {
      if (is_linked(cell, below)) {
        picture.put(line + 1, place, "│", Ink::answer);
      } else if (is_walled(cell, below)) {
        picture.put(line + 1, place, "#");
      }
      const Cell right{cell.row, cell.column + 1};
      const bool falls = is_linked(cell, {below.row, right.column});
      const bool rises = is_linked(below, right);
      if (board_->has_diagonals && (falls || rises)) {
        const std::string_view one = falls ? "╲" : "╱";
        picture.put(line + 1, place + 2, falls && rises ? "╳" : one, Ink::answer);
      }
    }
  }

  [[nodiscard]] std::string_view glyph_of(Cell cell) const {
    // By the sides that the path crosses: 1 above, 2 right, 4 below, 8 left.
    constexpr std::array<std::string_view, 13> glyphs{".", "", "",  "└", "", "│", "┌",
                                                      "",  "", "┘", "─", "", "┐"};
    if (!has_cell(*board_, cell)) {
      return "x";
    }
    std::size_t sides = 0;
    std::size_t side = 1;
    for (const Cell next : neighbours(cell)) {
      if (is_linked(cell, next)) {
        sides += side;
      }
      side *= 2;
    }
    return view_->chequered && colour_sign(cell) < 0 ? ":" : glyphs[sides];
  }

  /// `place` is the column of a number's last digit.
  void put_cell(TextPicture& picture, Cell cell, std::size_t line, std::size_t place) const {
    if (numbers_[cell] != 0) {
      const std::string number = concat(numbers_[cell]);
      picture.put(line, place + 1 - number.size(), number,
                  (*board_)[cell].clue != 0 ? Ink::accent : Ink::none);
    } else {
      picture.put(line, place, glyph_of(cell), steps_[cell] != 0 ? Ink::answer : Ink::muted);
    }
    if (view_->marked[cell] != 0) {
      picture.put(line, place + 1, "*", Ink::alert);
    }
  }

  const Board* board_;
  const AnswerView* view_;
  Grid<int> steps_;
  Grid<int> numbers_;
  std::size_t digits_;
  int rows_;
  int columns_;
  Cell origin_;
};

std::string key_of(const Board& board, const AnswerView& view) {
  std::vector<std::string> items;
  if (std::ranges::any_of(board.values(), &Square::wall_right) ||
      std::ranges::any_of(board.values(), &Square::wall_below)) {
    items.emplace_back("# a wall");
  }
  if (std::ranges::any_of(board.values(), &Square::missing)) {
    items.emplace_back("x no cell");
  }
  if (view.chequered) {
    items.emplace_back(". light   : shaded");
  }
  if (!view.mark_meaning.empty()) {
    items.push_back(concat("* ", view.mark_meaning));
  }
  return joined(items, "   ");
}

}  // namespace

Explanation explain_answer(const Puzzle& puzzle, const Solution& solution) {
  constexpr int rows_alone = 30;
  constexpr int rows_in_pair = 14;
  const AnswerView view = view_of(puzzle, solution);
  TextPicture picture;
  if (solution.other_path.empty()) {
    BoardTextDrawer{puzzle, view, solution.path, rows_alone}.add_to(picture);
  } else {
    picture.row("The first:");
    BoardTextDrawer{puzzle, view, solution.path, rows_in_pair}.add_to(picture);
    picture.row().row("The second:");
    BoardTextDrawer{puzzle, view, solution.other_path, rows_in_pair}.add_to(picture);
  }
  if (const std::string key = key_of(puzzle.board, view); !key.empty()) {
    picture.row().row(key, Ink::muted);
  }
  return {.answer = concat("For this puzzle ", view.verdict, '.'),
          .reasons = {view.reason},
          .picture = picture};
}

}  // namespace quod::numbered
