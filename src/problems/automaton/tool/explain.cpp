#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>
#include <string>

#include "core/text/text.hpp"
#include "generated/automaton_tool.hpp"
#include "picture/explanation.hpp"
#include "problems/automaton/tool/history.hpp"

namespace quod::automaton {
namespace {

std::string worked_step(const Instance& row) {
  const std::size_t cell = row.cells.size() / 2;
  const Residue left = cell > 0 ? row.cells[cell - 1] : 0;
  const Residue right = cell + 1 < row.cells.size() ? row.cells[cell + 1] : 0;
  const Instance three{.modulus = row.modulus,
                       .rule = row.rule,
                       .steps = 1,
                       .cells = {left, row.cells[cell], right}};
  return concat("A step turns each cell into ", row.rule.left, " * left + ", row.rule.centre,
                " * itself + ", row.rule.right, " * right, modulo ", row.modulus,
                ", with 0 beyond the ends. Counting from 1, cell ", cell + 1, " holds ",
                row.cells[cell], " between ", left, " and ", right, ", so one step makes it ",
                solve(three).cells[1], '.');
}

std::string how_to_get_there(const Instance& row) {
  if (row.steps == 0) {
    return "No step is taken, so the row stays as it is.";
  }
  if (row.steps <= 2 * row.cells.size()) {
    return concat("With only ", counted(row.steps, "step"),
                  " to take, it is quickest to run the rule as it stands.");
  }
  return concat(
      "The rule is linear, so the effect of 2k steps is that of k steps, squared. Following the "
      "binary digits of ",
      row.steps, " takes ", counted(std::bit_width(row.steps) - 1, "squaring"),
      " instead of that many steps.");
}

std::string padded(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

TextPicture text_picture_of(const Instance& row, const Solution& solution) {
  constexpr std::size_t room = 76;
  constexpr std::size_t most_steps = 16;
  const std::size_t width = concat(' ', row.modulus - 1).size();
  const std::size_t time_width = std::max<std::size_t>(concat(row.steps).size(), 4);
  const History history = history_of(row, solution, room / width, most_steps);
  const std::size_t shown = history.snapshots.front().cells.size();
  TextPicture picture;
  picture.row(concat(padded("step", time_width), " | cells ", history.first_cell + 1, " to ",
                     history.first_cell + shown, " of ", row.cells.size()),
              Ink::muted);
  for (const Snapshot& snapshot : history.snapshots) {
    if (snapshot.after_gap) {
      picture.row(padded("...", time_width) + " |", Ink::muted);
    }
    const bool last = snapshot.time == row.steps;
    picture.row(padded(concat(snapshot.time), time_width) + " |", Ink::muted);
    for (const Residue cell : snapshot.cells) {
      picture.add(padded(cell == 0 ? "." : concat(cell), width), last ? Ink::answer : Ink::none);
    }
    picture.add(last ? "  <- answer" : "", Ink::answer);
  }
  picture.row().row(". is 0", Ink::muted);
  return picture;
}

}  // namespace

Explanation explain(const Instance& row, const Solution& solution) {
  constexpr std::size_t most_listed = 12;
  const std::size_t listed = std::min(solution.cells.size(), most_listed);
  return {.answer = concat("After ", counted(row.steps, "step"), " the row ",
                           listed < solution.cells.size() ? "begins " : "is ",
                           joined(std::span{solution.cells}.first(listed), " "), '.'),
          .reasons = {worked_step(row), how_to_get_there(row)},
          .picture = text_picture_of(row, solution)};
}

}  // namespace quod::automaton
