// Finds the cells of one board in the text, in any of the forms that statement.md lists.
#pragma once

#include <optional>
#include <string_view>

#include "core/contract/grid_reader.hpp"
#include "quod/rush.hpp"

namespace quod::rush {

struct MarkedExit {
  Exit side = Exit::right;
  int lane = 0;  // The row or the column; negative if the mark is beside none.
  Place place;
};

struct BoardText {
  TextGrid cells;
  std::optional<MarkedExit> exit{};
  /// The notation of Fogleman's database, in which the target is `A` by definition.
  bool is_one_line = false;
  /// What a line after the size says: the cars, with or without the target.
  std::optional<int> cars{};
};

BoardText read_board_text(Scanner& in, GridReader& reader);

/// Whether the line names the columns of a list of cars.
bool is_car_list_header(std::string_view line);

/// `lines` are the header and any rows already taken. The rest go to the next header, or to the
/// end.
TextGrid read_car_list(std::vector<TextLine> lines, Scanner& in, GridReader& reader);

}  // namespace quod::rush
