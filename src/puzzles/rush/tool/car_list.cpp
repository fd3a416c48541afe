#include <algorithm>
#include <array>
#include <vector>

#include "core/input/framing.hpp"
#include "core/solving/cells.hpp"
#include "core/text/numbers.hpp"
#include "core/text/strings.hpp"
#include "puzzles/rush/rules.hpp"
#include "puzzles/rush/tool/board_line.hpp"
#include "puzzles/rush/tool/board_text.hpp"

namespace quod::rush {
namespace {

enum class Column : std::uint8_t { name, orientation, column, row, length };

/// What a heading may begin with, by Column. A single letter must be the whole heading.
constexpr std::array<std::array<std::string_view, 4>, 5> headings{{{"car", "name", "id", "vehicle"},
                                                                   {"orient", "dir", "axis", "o"},
                                                                   {"col", "x", "x", "c"},
                                                                   {"row", "y", "y", "r"},
                                                                   {"len", "size", "l", "l"}}};

struct ListedCar {
  TextCell name;
  Cell first;
  Cell last;
};

class CarList {
 public:
  CarList(const TextRows& rows, GridReader& reader) : reader_{&reader} {
    const std::vector<TextCell>& header = rows.front().cells;
    for (std::size_t kind = 0; kind < headings.size(); ++kind) {
      const auto found = std::ranges::find_if(header, [&](const TextCell& cell) {
        const std::string text = lower_case(cell.text);
        return std::ranges::any_of(headings[kind], [&](std::string_view word) {
          return word.size() == 1 ? text == word
                                  : text.starts_with(word) && !text.starts_with("colo");
        });
      });
      if (found == header.end()) {
        reader.fail_at(header.front().place,
                       concat("expected the columns `car,orientation,col,row,length`, found no `",
                              headings[kind].front(), "...`"));
      }
      columns_[kind] = static_cast<std::size_t>(found - header.begin());
    }
    for (const TextRow& line : std::span{rows}.subspan(1)) {
      if (line.cells.size() != header.size()) {
        reader.fail_at(line.end, concat("expected ", header.size(),
                                        " fields, as in the header, found ", line.cells.size()));
      }
      add(line);
    }
    if (cars_.empty()) {
      reader.fail_at(rows.front().end, "expected a car under the header, found none");
    }
  }

  TextGrid board() {
    int base = 1;
    int side = 0;
    for (const ListedCar& car : cars_) {
      base = std::min({base, car.first.row, car.first.column});
      side = std::max({side, car.last.row, car.last.column});
    }
    side += 1 - base;
    const std::optional<std::int64_t> width = reader_->options().integer(width_option);
    // The boxed game's board may have an empty last row and column.
    side = static_cast<int>(width.value_or(std::max(side, rush::side)));
    reader_->assume(
        concat("rows and columns count from ", base,
               width ? "" : concat(", on a board of side ", side, " (--width decides)")));
    if (side > block_search::longest_side) {
      reader_->fail_at(
          cars_.front().name.place,
          concat("expected a side of at most ", block_search::longest_side, ", found ", side));
    }
    TextGrid grid{side, side, TextCell{".", cars_.front().name.place}};
    for (const ListedCar& car : cars_) {
      for (int down = car.first.row; down <= car.last.row; ++down) {
        for (int across = car.first.column; across <= car.last.column; ++across) {
          const Cell cell{down - base, across - base};
          if (!grid.contains(cell) || grid[cell].text != ".") {
            reader_->fail_at(car.name.place,
                             concat("expected room for car ", in_quotes(car.name.text), ", found ",
                                    grid.contains(cell) ? in_quotes(grid[cell].text) : "the edge",
                                    " at ", place_name(cell)));
          }
          grid[cell] = car.name;
        }
      }
    }
    return grid;
  }

 private:
  void add(const TextRow& line) {
    using enum Column;
    const auto field = [&](Column kind) -> const TextCell& {
      return line.cells[columns_[static_cast<std::size_t>(kind)]];
    };
    const auto number = [&](Column kind, int least) {
      const int value = parse_number<int>(field(kind).text).value_or(-1);
      if (value < least || value > block_search::longest_side) {
        reader_->fail_expecting(concat("a number from ", least, " to ", block_search::longest_side),
                                field(kind));
      }
      return value;
    };
    const std::string way = lower_case(field(orientation).text);
    if (!way.starts_with('h') && !way.starts_with('v')) {
      reader_->fail_expecting("`H` or `V`", field(orientation));
    }
    const auto has_the_name = [&](const ListedCar& car) {
      return car.name.text == field(name).text;
    };
    if (field(name).text.empty() || std::ranges::any_of(cars_, has_the_name)) {
      reader_->fail_expecting("a name that no other car has", field(name));
    }
    ListedCar car{.name = field(name), .first = {number(row, 0), number(column, 0)}, .last = {}};
    car.last = car.first;
    (way.starts_with('h') ? car.last.column : car.last.row) += number(length, 2) - 1;
    cars_.push_back(car);
  }

  GridReader* reader_;
  std::array<std::size_t, headings.size()> columns_{};
  std::vector<ListedCar> cars_;
};

}  // namespace

bool is_car_list_header(std::string_view line) {
  const std::string lower = lower_case(line);
  const auto has = [&](std::string_view word) { return lower.find(word) != std::string::npos; };
  return (has("orient") || has("dir") || has("axis")) && (has("len") || has("size"));
}

TextGrid read_car_list(std::vector<TextLine> lines, Scanner& in, GridReader& reader) {
  constexpr std::size_t most_cars = block_search::longest_side * block_search::longest_side / 2;
  while (!in.at_end() && !at_fence(in) && !is_car_list_header(in.peek_line(longest_heading))) {
    if (lines.size() > most_cars) {
      in.fail_at(in.next_place(), concat("expected at most ", most_cars, " cars, found more"));
    }
    lines.push_back(take_line(in));
  }
  std::erase_if(lines, [](const TextLine& line) { return is_table_rule(line.text); });
  TextRows rows = reader.split(lines);
  std::erase_if(rows, [](const TextRow& line) {
    return std::ranges::all_of(line.cells, &std::string::empty, &TextCell::text);
  });
  if (rows.empty()) {
    in.fail_at(in.next_place(), "expected a list of cars, found none");
  }
  return CarList{rows, reader}.board();
}

}  // namespace quod::rush
