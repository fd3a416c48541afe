#include "problems/automaton/tool/format.hpp"

#include <cstdint>

#include "core/text/text.hpp"
#include "problems/automaton/rules.hpp"

namespace quod::automaton {

Instance Format::read(Scanner& in) {
  Instance row;
  const auto count = in.integer<std::size_t>(cell_count_field);
  row.modulus = in.integer<std::uint64_t>(modulus_field);
  row.rule.left = in.integer<Residue>(below(row.modulus, left_field));
  row.rule.centre = in.integer<Residue>(below(row.modulus, centre_field));
  row.rule.right = in.integer<Residue>(below(row.modulus, right_field));
  row.steps = in.integer<std::uint64_t>(steps_field);
  in.end_line();
  row.cells.reserve(in.room_for(count));
  in.append_integers(row.cells, below(row.modulus, cell_field), count);
  in.end_line();
  return row;
}

void Format::write(const Instance& row, std::string& out) {
  append(out, row.cells.size(), ' ', row.modulus, ' ', row.rule.left, ' ', row.rule.centre, ' ',
         row.rule.right, ' ', row.steps, '\n');
  append_line(out, row.cells);
}

void Format::write_answer(const Solution& solution, std::string& out) {
  append_line(out, solution.cells);
}

}  // namespace quod::automaton
