#include "problems/automaton/rules.hpp"

#include <utility>

#include "core/solving/preconditions.hpp"

namespace quod::automaton {
namespace {

void require_within(const Field& field, std::uint64_t value) {
  if (std::cmp_less(value, field.accepted.least) || std::cmp_greater(value, field.accepted.most)) {
    throw InvalidInstance{concat("expected ", describe(field, field.accepted), ", found ", value)};
  }
}

}  // namespace

void require_valid(const Instance& row) {
  require_within(cell_count_field, row.cells.size());
  require_within(modulus_field, row.modulus);
  require_within(below(row.modulus, left_field), row.rule.left);
  require_within(below(row.modulus, centre_field), row.rule.centre);
  require_within(below(row.modulus, right_field), row.rule.right);
  require_within(steps_field, row.steps);
  const Field residue_field = below(row.modulus, cell_field);
  for (const Residue cell : row.cells) {
    require_within(residue_field, cell);
  }
}

}  // namespace quod::automaton
