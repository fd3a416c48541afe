#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "generated/automaton_tool.hpp"

namespace quod::automaton {
namespace {

enum class Carry : std::uint8_t { remainder, nonzero, proportion };

void change_modulus(Instance& row, std::uint64_t modulus, Carry carry) {
  const auto carry_over = [&](Residue& value) {
    if (carry == Carry::remainder) {
      value %= modulus;
    } else if (carry == Carry::nonzero) {
      value = std::min(value, modulus - 1);
    } else {
      value = value * modulus / row.modulus;
    }
  };
  carry_over(row.rule.left);
  carry_over(row.rule.centre);
  carry_over(row.rule.right);
  std::ranges::for_each(row.cells, carry_over);
  row.modulus = modulus;
}

/// Some faults survive only if the modulus, the steps and the cells all come down at once.
void try_plain_row(Reducer<Instance>& reducer) {
  constexpr std::uint64_t plain_modulus = 9;
  for (std::size_t count = 1; count <= 3 && reducer.best().modulus > plain_modulus; ++count) {
    reducer.attempt([&](Instance& row) {
      change_modulus(row, plain_modulus, Carry::nonzero);
      row.steps = std::min<std::uint64_t>(row.steps, 2);
      row.cells.resize(std::min(count, row.cells.size()));
    });
  }
}

}  // namespace

void shrink(Reducer<Instance>& reducer) {
  try_plain_row(reducer);
  // Fewer steps make every later run cheaper.
  reducer.lower(&Instance::steps);
  reducer.drop_items(&Instance::cells);
  for (const Carry carry : {Carry::remainder, Carry::nonzero, Carry::proportion}) {
    reducer.approach(static_cast<std::int64_t>(reducer.best().modulus), 1,
                     [&](Instance& row, std::int64_t modulus) {
                       change_modulus(row, static_cast<std::uint64_t>(modulus), carry);
                     });
  }
  for (const Residue most : {0U, 1U, 9U}) {
    reducer.edit_runs([](const Instance& row) { return row.cells.size(); },
                      [&](Instance& row, std::size_t first, std::size_t length) {
                        for (Residue& cell : std::span{row.cells}.subspan(first, length)) {
                          cell = std::min(cell, most);
                        }
                      });
  }
  for (const auto weight : {&Rule::left, &Rule::centre, &Rule::right}) {
    reducer.lower([&](Instance& row) -> Residue& { return row.rule.*weight; });
  }
  constexpr std::size_t few_cells = 12;
  if (reducer.best().cells.size() > few_cells) {
    return;
  }
  for (std::size_t cell = 0; cell < reducer.best().cells.size(); ++cell) {
    reducer.lower([&](Instance& row) -> Residue& { return row.cells[cell]; });
  }
}

}  // namespace quod::automaton
