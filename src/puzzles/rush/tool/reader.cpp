// Gives the cells of a board their meaning, and decides which car must leave by which side.
#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "puzzles/rush/rules.hpp"
#include "puzzles/rush/tool/board_line.hpp"
#include "puzzles/rush/tool/board_text.hpp"
#include "puzzles/rush/tool/format.hpp"

namespace quod::rush {
namespace {

using sliding_pieces::empty_name;
using sliding_pieces::wall_name;

class BoardReader {
 public:
  BoardReader(const Options& given, Scanner& in)
      : given_{&given},
        in_{&in},
        reader_{in, given, {.longest_side = block_search::longest_side}},
        text_{read_board_text(in, reader_)},
        picture_{text_.cells.rows(), text_.cells.columns()} {}

  Instance read() && {
    read_cells();
    if (const std::optional<CellFault> fault = fault_in_cars(picture_)) {
      reader_.fail_at(text_.cells[fault->cell].place, fault->cause);
    }
    cars_ = sliding_pieces::pieces_in(picture_);
    if (const auto cars = std::ssize(cars_);
        text_.cars && text_.cars != cars && text_.cars != cars - 1) {
      reader_.assume(
          concat("the count of ", *text_.cars, " cars is wrong, since there are ", cars));
    }
    find_gap_in_frame();
    Instance puzzle{.board = {}, .question = question_in<Question>(*given_), .target = target()};
    puzzle.exit = exit_for(puzzle.target);
    reader_.report();
    puzzle.board = std::move(picture_);
    return puzzle;
  }

 private:
  void read_cells() {
    const auto is_small_car = [](const TextCell& cell) {
      return cell.text.size() == 1 && cell.text >= "a" && cell.text <= "z" && cell.text != "o" &&
             cell.text != "x";
    };
    const std::span<const TextCell> cells = text_.cells.values();
    const bool has_small_cars = std::ranges::count_if(cells, is_small_car) > 1;
    const bool o_is_a_car = has_small_cars && std::ranges::count(cells, ".", &TextCell::text) > 0;
    for_each_cell(picture_, [&](Cell cell) {
      const TextCell& written = text_.cells[cell];
      const std::string& text = written.text;
      const bool is_named_car = given_->text(car_option) == text;
      if (reader_.is_named(hole_option, text) || text == wall_name) {
        picture_[cell] = wall_name;
      } else if (reader_.is_named(empty_option, text) ||
                 (!is_named_car && text != "*" &&
                  (!empty_mark_of(text).empty() || (text == "o" && !o_is_a_car)))) {
        picture_[cell] = text == "o" ? "" : empty_name;
      } else if (text == "x" && !is_named_car) {
        if (has_small_cars) {
          reader_.fail_at(
              written.place,
              "expected no `x` among cars in small letters, where it may be a car, a wall or an "
              "empty cell: give --car x, --hole x or --empty x");
        }
        picture_[cell] = wall_name;
      } else if (sliding_pieces::is_valid_name(text)) {
        picture_[cell] = text;
      } else {
        reader_.fail_expecting("`.`, `o`, `x` or a car's ASCII name", written);
      }
    });
  }

  /// A board may be drawn with a wall all round it, but for the exit.
  void find_gap_in_frame() {
    std::vector<Cell> gaps =
        cells_where(picture_, [](const std::string& name) { return name != wall_name; });
    const Cell last{picture_.rows() - 1, picture_.columns() - 1};
    std::erase_if(gaps, [&](Cell cell) {
      return cell.row > 0 && cell.column > 0 && cell.row < last.row && cell.column < last.column;
    });
    if (text_.exit || text_.is_one_line || gaps.size() != 1) {
      return;
    }
    const Cell gap = gaps.front();
    const Place place = text_.cells[gap].place;
    if (gap.column == 0 || gap.column == last.column) {
      text_.exit = {gap.column == 0 ? Exit::left : Exit::right, gap.row, place};
    } else {
      text_.exit = {gap.row == 0 ? Exit::up : Exit::down, gap.column, place};
    }
  }

  [[nodiscard]] Place place_of(const std::string& car) const {
    return text_.cells[cars_.at(car).front()].place;
  }

  /// The cars that lie along the row or column.
  [[nodiscard]] std::vector<std::string> cars_in_lane(bool is_row, int lane) const {
    std::vector<std::string> names;
    for (const auto& [name, cells] : cars_) {
      if (is_horizontal(cells) == is_row && (is_row ? cells[0].row : cells[0].column) == lane) {
        names.push_back(name);
      }
    }
    return names;
  }

  [[nodiscard]] bool is_horizontal_car(const std::string& name) const {
    return cars_.contains(name) && is_horizontal(cars_.at(name));
  }

  /// Of the names that red cars usually have, those among these.
  static std::vector<std::string> likely_targets(std::vector<std::string> names) {
    std::erase_if(names, [](const std::string& name) {
      return name.size() != 1 || std::string_view{"AXRPr*"}.find(name[0]) == std::string_view::npos;
    });
    return names;
  }

  [[noreturn]] void fail_to_choose(Place place, std::string_view doubt) {
    reader_.fail_at(
        place, concat("expected one car that must leave, found ", doubt, ": name it with --car"));
  }

  std::string target() {
    if (const std::optional<std::string> named = given_->text(car_option)) {
      if (!cars_.contains(*named)) {
        reader_.fail_at(text_.cells[{}].place, concat("expected the target car ", in_quotes(*named),
                                                      " on the board, found none"));
      }
      return *named;
    }
    if (!text_.exit) {
      return target_without_exit();
    }
    const std::vector<std::string> names =
        cars_in_lane(is_horizontal(text_.exit->side), text_.exit->lane);
    const std::vector<std::string> likely = names.size() == 1 ? names : likely_targets(names);
    if (likely.size() != 1) {
      reader_.fail_at(text_.exit->place,
                      names.empty() ? "expected a car that points at this exit, found none"
                                    : concat("expected one car that points at this exit, found ",
                                             joined(names, " and "), ": name it with --car"));
    }
    for (const std::string red : {"X", "P"}) {
      if (likely_targets(likely).empty() && cars_.contains(red)) {
        fail_to_choose(text_.exit->place, concat('`', likely.front(),
                                                 "` in line with this exit, and not `", red, '`'));
      }
    }
    if (names.size() > 1 || likely_targets(likely).empty()) {
      reader_.assume(concat("car ", likely.front(), " must leave (--car decides)"));
    }
    return likely.front();
  }

  /// The boxed game's cards have the cars A to K and the trucks O to R, beside the red X.
  [[nodiscard]] bool has_letters_of_the_cards() const {
    return cars_.size() > 4 && std::ranges::all_of(cars_, [](const auto& car) {
             return car.second.size() == 2 ? car.first <= "K" || car.first == "X"
                                           : car.first >= "O" && car.first <= "R";
           });
  }

  std::string target_without_exit() {
    const std::vector<std::string> in_exit_row = cars_in_lane(true, (picture_.rows() - 1) / 2);
    const std::vector<std::string> likely = likely_targets(in_exit_row);
    const auto is_likely = [&](std::string_view name) {
      return std::ranges::count(likely, name) > 0;
    };
    if (!is_horizontal_car("A")) {
      const bool is_plain = likely.size() == 1 && (likely[0] == "X" || !cars_.contains("X"));
      if (!is_plain && !is_horizontal_car("X")) {
        fail_to_choose(cars_.contains("A") ? place_of("A") : text_.cells[{}].place,
                       "no horizontal car `A` or `X`");
      }
      if (!is_plain) {
        doubt_target("X", in_exit_row);
      }
      return assumed(is_plain ? likely[0] : "X");
    }
    // Puzzles seldom put a second car in the target's lane.
    const bool shares_its_row = cars_in_lane(true, cars_.at("A")[0].row).size() > 1;
    if (!in_->strict() && !is_likely("A") && is_likely("X") &&
        (!text_.is_one_line || has_letters_of_the_cards() || shares_its_row)) {
      return assumed("X");
    }
    const auto red = std::ranges::find_if(likely, [&](const std::string& name) {
      return name == "X" || (!is_likely("A") && cars_.at(name).size() == 2);
    });
    if (red != likely.end() && !text_.is_one_line && !in_->strict()) {
      fail_to_choose(place_of(*red),
                     concat("both `A` and `", *red, "`, which is in the row of the exit"));
    }
    return is_likely("A") ? "A" : target_off_the_row(in_exit_row);
  }

  /// On one line, Fogleman's notation makes `A` the red car in any row, unless `X` has its place.
  std::string target_off_the_row(std::vector<std::string> rivals) {
    if (text_.is_one_line) {
      std::erase_if(rivals, [](const std::string& name) { return name != "X"; });
    } else if (is_horizontal_car("X")) {
      rivals.insert(rivals.begin(), "X");
    }
    doubt_target("A", rivals);
    return rivals.empty() || in_->strict() ? "A" : assumed("A");
  }

  void doubt_target(const std::string& usual, const std::vector<std::string>& rivals) {
    const auto rival =
        std::ranges::find_if(rivals, [&](const std::string& name) { return name != usual; });
    if (rival != rivals.end()) {
      reader_.refuse_doubt(place_of(*rival),
                           concat("expected one car that must leave, found that it may be `", usual,
                                  "` or `", *rival, "`: name it with --car"));
    }
  }

  std::string assumed(const std::string& car) {
    reader_.assume(concat("car ", car, " must leave (--car decides)"));
    return car;
  }

  Exit exit_for(const std::string& car) {
    const std::vector<Cell>& cells = cars_.at(car);
    Exit exit = text_.exit ? text_.exit->side : Exit::right;
    if (const std::optional<std::string> word = given_->text(exit_option)) {
      exit = static_cast<Exit>(std::ranges::find(exit_words, *word) - exit_words.begin());
    } else if (text_.exit &&
               (is_horizontal(exit) ? cells[0].row : cells[0].column) != text_.exit->lane) {
      reader_.fail_at(text_.exit->place,
                      concat("expected the exit in line with car ", in_quotes(car),
                             ", found it elsewhere; --exit gives a side"));
    }
    if (is_horizontal(exit) != is_horizontal(cells)) {
      reader_.fail_at(
          place_of(car),
          concat("expected the target ", in_quotes(car), " to be ",
                 is_horizontal(exit) ? "horizontal, found it vertical: give --exit up or down"
                                     : "vertical, found it horizontal: give --exit left or right"));
    }
    return exit;
  }

  const Options* given_;
  Scanner* in_;
  GridReader reader_;
  BoardText text_;
  Picture picture_;
  std::map<std::string, std::vector<Cell>> cars_;
};

}  // namespace

Instance Format::read_with(const Options& given, Scanner& in) {
  return BoardReader{given, in}.read();
}

}  // namespace quod::rush
