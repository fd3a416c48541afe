// Gives the cells of a `blocks` file their meaning. statement.md has the rules.
#include <algorithm>
#include <iterator>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/text/numbers.hpp"
#include "core/text/text.hpp"
#include "puzzles/blocks/tool/format.hpp"
#include "puzzles/blocks/tool/text_grids.hpp"
#include "puzzles/blocks/tool/tile_orders.hpp"

namespace quod::blocks {
namespace {

using sliding_pieces::empty_name;
using sliding_pieces::pieces_in;
using sliding_pieces::wall_name;

constexpr std::string_view gate_name = "-1";

/// A cell of the piece that no steps within it lead to from its first cell.
std::optional<Cell> detached_cell(std::span<const Cell> cells) {
  std::set<Cell> unreached{cells.begin(), cells.end()};
  for (std::vector<Cell> pending{cells.front()}; !pending.empty();) {
    const Cell cell = pending.back();
    pending.pop_back();
    if (unreached.erase(cell) > 0) {
      std::ranges::copy(neighbours(cell), std::back_inserter(pending));
    }
  }
  return unreached.empty() ? std::nullopt : std::optional{*unreached.begin()};
}

std::vector<Cell> cells_named(const Picture& picture, std::string_view name) {
  return cells_holding(picture, std::string{name});
}

class PuzzleReader {
 public:
  PuzzleReader(const Options& given, Scanner& in)
      : in_{&in},
        reader_{in, given, {.longest_side = block_search::longest_side}},
        text_{read_grids(in, reader_)},
        start_{names_in(text_.start)},
        goal_{text_.goal ? names_in(*text_.goal)
                         : Picture{start_.rows(), start_.columns(), std::string{empty_name}}} {}

  Instance read(Metric metric, Question question) && {
    if (text_.kind == TextGrids::Kind::level) {
      read_level();
    } else {
      read_grids_and_goal(question);
    }
    const TextGrid& blamed = text_.goal ? *text_.goal : text_.start;
    Instance puzzle{
        .start = start_, .goal = goal_, .metric = metric, .question = question, .gates = gates_};
    if (const std::optional<CellFault> fault = fault_in_goal(puzzle)) {
      reader_.fail_at(blamed[fault->cell].place, fault->cause);
    }
    reader_.report();
    doubt_pieces();
    return puzzle;
  }

 private:
  Picture names_in(const TextGrid& grid) {
    Picture picture{grid.rows(), grid.columns()};
    for_each_cell(grid, [&](Cell cell) {
      const std::string& text = grid[cell].text;
      const std::string_view mark = empty_mark_of(text);
      if (text_.kind == TextGrids::Kind::level && text == " ") {
        picture[cell] = text;
      } else if (reader_.is_named(hole_option, text)) {
        picture[cell] = wall_name;
      } else if (reader_.is_named(empty_option, text) || (mark.size() > 1 && mark != gate_name)) {
        picture[cell] = empty_name;
      } else if (!sliding_pieces::is_valid_name(text)) {
        reader_.fail_expecting("`.`, `#` or a piece's ASCII character", grid[cell]);
      } else if (const std::optional<int> number = parse_number<int>(text)) {
        picture[cell] = concat(*number);
      } else {
        picture[cell] = mark.empty() ? text : std::string{mark};
      }
    });
    return picture;
  }

  void rename(std::string_view name, std::string_view new_name) {
    for (Picture* picture : {&start_, &goal_}) {
      for (const Cell cell : cells_named(*picture, name)) {
        (*picture)[cell] = new_name;
      }
    }
  }

  [[nodiscard]] std::size_t count_of(std::string_view name) const {
    return static_cast<std::size_t>(std::ranges::count(start_.values(), name));
  }

  void read_level() {
    reader_.assume("this is a level of GNOME Klotski: `*` must reach the dots, and `-` is a gate");
    const std::vector<Cell> dots = cells_named(start_, empty_name);
    gates_ = cells_named(start_, "-");
    rename("-", empty_name);
    rename(" ", empty_name);
    place_goal("*", "on the dots",
               [&](std::span<const Cell> cells) { return std::ranges::includes(dots, cells); });
  }

  void read_grids_and_goal(Question question) {
    const bool is_numbers =
        text_.kind == TextGrids::Kind::cells && std::ranges::all_of(start_.values(), is_numeral);
    // As in the sliding bricks of AI courses. Among tiles, a lone -1 is the gap.
    const bool has_numbered_walls =
        is_numbers && count_of("1") > 1 && (count_of(gate_name) > 0 || is_framed_by_ones());
    if (has_numbered_walls) {
      reader_.assume("1 is a wall, 0 is empty, and -1 is a gate");
      rename("1", wall_name);
      rename("0", empty_name);
    } else if (!in_->strict()) {
      find_gap(is_numbers);
    }
    gates_ = cells_named(start_, gate_name);
    rename(gate_name, empty_name);
    if (text_.goal) {
      if (reader_.options().has(goal_option)) {
        reader_.fail_at((*text_.goal)[{}].place, "expected a goal or --goal, found both");
      }
    } else if (has_numbered_walls && !gates_.empty() && count_of("2") > 0) {
      reader_.assume("piece 2 must cover the gates");
      place_goal("2", "over all the gates",
                 [&](std::span<const Cell> cells) { return std::ranges::includes(cells, gates_); });
    } else if (in_->strict() || (!order_tiles(question) && question == Question::solve)) {
      reader_.fail_at(text_.end,
                      "expected a blank line and the goal picture, found the end of the input; "
                      "only tiles numbered from 1 with one gap need no goal");
    }
  }

  [[nodiscard]] bool is_framed_by_ones() const {
    std::vector<Cell> others =
        cells_where(start_, [](const std::string& name) { return name != "1"; });
    return std::ranges::all_of(others, [&](Cell cell) {
      return cell.row > 0 && cell.column > 0 && cell.row + 1 < start_.rows() &&
             cell.column + 1 < start_.columns();
    });
  }

  /// Nothing could move in a box without an empty cell, so some other mark must mean one.
  void find_gap(bool is_numbers) {
    if (count_of(empty_name) > 0) {
      // The goal of a tile puzzle may spell its gap in another way.
      for (const std::string_view mark : {"0", "_"}) {
        if (count_of(mark) == 0 && text_.kind == TextGrids::Kind::cells) {
          rename(mark, empty_name);
        }
      }
      return;
    }
    const std::string largest = is_numbers ? concat(start_.values().size()) : "";
    const bool has_dots = text_.goal && !cells_named(goal_, empty_name).empty();
    for (const std::string_view mark : std::initializer_list<std::string_view>{
             "_", "0", gate_name, "-", "*", "?", "x", "X", largest}) {
      const bool is_usual = mark == "_" || mark == "0";
      if ((count_of(mark) == 1 || (is_usual && count_of(mark) > 1)) &&
          (!has_dots || cells_named(goal_, mark).empty())) {
        if (!is_usual || text_.kind == TextGrids::Kind::pictures) {
          reader_.assume(concat('`', mark, "` is an empty cell (--empty decides)"));
        }
        rename(mark, empty_name);
        return;
      }
    }
  }

  /// Gives the piece the one place that passes the test.
  void place_goal(const std::string& name, std::string_view where, const auto& passes) {
    block_search::Piece piece{.cells = cells_named(start_, name)};
    std::vector<std::vector<Cell>> places;
    for_each_cell(start_, [&](Cell first) {
      piece.goal = first;
      const std::vector<Cell> cells = sliding_pieces::goal_cells(piece);
      const auto is_floor = [&](Cell cell) {
        return start_.contains(cell) && start_[cell] != wall_name;
      };
      if (std::ranges::all_of(cells, is_floor) && passes(cells)) {
        places.push_back(cells);
      }
    });
    if (places.size() != 1) {
      reader_.fail_at(text_.start[piece.cells.front()].place,
                      concat("expected one place for `", name, "` ", where, ", found ",
                             places.size(), ": add a blank line and a picture of the goal"));
    }
    for (const Cell cell : places.front()) {
      goal_[cell] = name;
    }
  }

  /// False unless the start is the tiles from 1 up, and one gap.
  bool order_tiles(Question question) {
    const std::size_t tiles = start_.values().size() - 1;
    if (count_of(empty_name) != 1 || !gates_.empty() || tiles == 0 ||
        !std::ranges::all_of(start_.values(), [](const std::string& name) {
          return name == empty_name || is_numeral(name);
        })) {
      return false;
    }
    std::set<std::int64_t> seen;
    for_each_cell(start_, [&](Cell cell) {
      const std::int64_t number = parse_integer(start_[cell]).value_or(0);
      if (number < 0 || std::cmp_greater(number, tiles) || seen.contains(number)) {
        reader_.fail_expecting(concat("each tile from 1 to ", tiles, " once, or else a goal"),
                               text_.start[cell]);
      }
      seen.insert(number);
    });
    const std::optional<std::string> order = reader_.options().text(goal_option);
    if (!order) {
      if (const auto rival = rival_of_gap_last(start_); rival && question == Question::solve) {
        reader_.refuse_doubt(
            text_.start[{}].place,
            concat("expected a goal, since these tiles may be meant for --goal ", *rival,
                   ": give that, --goal gap-last, or a second grid after a blank line"));
      }
      reader_.assume(concat("the goal is 1 to ", tiles,
                            " in reading order and then the gap (--goal gap-first or spiral, or a "
                            "second grid, gives another)"));
    }
    goal_ = tiles_in_order(start_.rows(), start_.columns(), order.value_or("gap-last"));
    return true;
  }

  /// In quod's own pictures every character is meant, so there a warning is enough.
  void doubt(Cell cell, std::string_view message) {
    if (text_.kind == TextGrids::Kind::cells) {
      reader_.refuse_doubt(text_.start[cell].place,
                           concat(message, " (--guess solves it as it is)"));
    }
    in_->warn_at(text_.start[cell].place, message);
  }

  void doubt_pieces() {
    if (count_of(empty_name) == 0) {
      doubt({}, "no cell is empty, so nothing can move; --empty names the mark of an empty cell");
    }
    for (const auto& [name, cells] : pieces_in(start_)) {
      if (const std::optional<Cell> cell = detached_cell(cells)) {
        doubt(*cell, concat("the cells of `", name,
                            "` do not all touch, but they move as one piece; separate pieces need "
                            "different characters"));
      }
    }
  }

  Scanner* in_;
  GridReader reader_;
  TextGrids text_;
  Picture start_;
  Picture goal_;
  std::vector<Cell> gates_;
};

}  // namespace

Instance Format::read_with(const Options& given, Scanner& in) {
  return PuzzleReader{given, in}.read(static_cast<Metric>(given.word(metric_option)),
                                      question_in<Question>(given));
}

}  // namespace quod::blocks
