#include "problems/cubic/tool/format.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>

#include "core/text/text.hpp"
#include "problems/cubic/rules.hpp"

namespace quod::cubic {
namespace {

Point read_point(Scanner& in) {
  Point point;
  point.x = in.integer<int>(coordinate_field);
  point.y = in.integer<int>(coordinate_field);
  point.z = in.integer<int>(coordinate_field);
  return point;
}

/// The length of the first row, which is left to be read.
int peek_side(Scanner& in) {
  if (in.strict()) {
    return contest_side;
  }
  const std::int64_t length = std::ssize(in.peek());
  if (length > side_field.accepted.most) {
    in.fail_at(in.next_place(), concat("expected at most ", side_field.accepted.most,
                                       " characters in a row of cubes, found ", length));
  }
  return std::max(1, static_cast<int>(length));
}

}  // namespace

Instance Format::read(Scanner& in) {
  Instance colony;
  colony.from = read_point(in);
  colony.to = read_point(in);
  in.end_line();
  colony.side = peek_side(in);
  for (int row = 0; row < colony.side * colony.side; ++row) {
    for (const char cell : in.row("a row of cubes", colony.side, "#.")) {
      colony.cubes.push_back(cell == '#');
    }
    in.end_line();
  }
  return colony;
}

void Format::check_guarantees(const Instance& colony) {
  require_guarantees(colony);
}

void Format::write(const Instance& colony, std::string& out) {
  append(out, colony.from.x, ' ', colony.from.y, ' ', colony.from.z, ' ');
  append(out, colony.to.x, ' ', colony.to.y, ' ', colony.to.z, '\n');
  for (std::size_t cell = 0; cell < colony.cubes.size(); ++cell) {
    out += colony.cubes[cell] ? '#' : '.';
    if ((cell + 1) % colony.side == 0) {
      out += '\n';
    }
  }
}

void Format::write_answer(const Solution& solution, std::string& out) {
  if (solution.length) {
    append(out, Fixed{.value = *solution.length, .decimals = 10}, '\n');
  } else {
    out += "-1\n";
  }
}

}  // namespace quod::cubic
