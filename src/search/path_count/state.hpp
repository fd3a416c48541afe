// How paths cross the frontier between the swept cells and the rest, and how one more cell changes
// that.
#pragma once

#include <bit>
#include <cstdint>

namespace quod::path_count {

/// Two bits for each edge that crosses the frontier, from the left, then a flag for each end of
/// the path that has been placed. At a cell in column c, slots c and c + 1 hold the edges from the
/// left and from above; afterwards they hold the edges down and to the right. It does not matter
/// from which side a lone edge enters the next cell, so it is always kept in the first slot.
using State = std::uint64_t;

/// What a slot holds. Pieces of path cannot cross, so their two ends nest like brackets.
namespace plug {
constexpr State none = 0;
constexpr State opening = 1;
constexpr State closing = 2;
constexpr State tail = 3;  // The piece leads to an end of the whole path.
constexpr State mask = 3;
}  // namespace plug

constexpr int widest_frontier = 30;
constexpr State low_slot_bits = 0x1555555555555555;
constexpr State first_end = State{1} << 62U;
constexpr State second_end = State{1} << 63U;
constexpr State both_ends = first_end | second_end;
/// The state before the first cell, and the only one possible after the last.
constexpr State blank_state = 0;

/// The rules at one open cell.
struct Step {
  State end_flags = 0;          // An end here takes one of these flags that is still free.
  std::uint8_t shift = 0;       // The place in a State of this cell's first slot.
  std::uint8_t next_shift = 0;  // The same for the next open cell.
  bool ends_row = false;        // No open cell follows in this row.
  bool may_pass = true;         // False at a fixed end.
  bool open_below = false;
  bool open_right = false;
  bool completes_path = false;  // Only at the last cell may the solution close.
  bool completes_cycle = false;
};

/// The edges that a cell sends on to later cells.
struct Exits {
  bool down = false;
  bool right = false;
};

constexpr int most_moves = 3;

/// The place of the partner of a bracket that stood at `shift`, among the `others`.
inline int partner_of(State bracket, int shift, State others) {
  const State before = (State{1} << shift) - 1;
  State brackets = (others ^ (others >> 1U)) & low_slot_bits;
  brackets &= bracket == plug::opening ? ~before : before;
  for (int depth = 1;;) {
    const int place =
        bracket == plug::opening ? std::countr_zero(brackets) : 63 - std::countl_zero(brackets);
    depth += ((others >> place) & plug::mask) == bracket ? 1 : -1;
    if (depth == 0) {
      return place;
    }
    brackets ^= State{1} << place;
  }
}

/// The state as the next open cell sees it.
inline State for_next_cell(State state, const Step& step) {
  if (step.ends_row) {
    state = (state & both_ends) | ((state & ~both_ends) << 2U);
  }
  const State entering = (state >> step.next_shift) & 15U;
  const State lone = (entering & plug::mask) == plug::none ? entering : 0;
  return state ^ ((lone | (lone >> 2U)) << step.next_shift);
}

/// Calls visit(next state, exits) for each way to cover the step's cell.
template <typename Visit>
void for_each_move(State state, const Step& step, const Visit& visit) {
  const int shift = step.shift;
  const State first = (state >> shift) & plug::mask;
  const State second = (state >> (shift + 2)) & plug::mask;
  const State others = state & ~(State{15} << shift);
  const State free_flags = step.end_flags & ~state;
  const State end_flag = free_flags & (~free_flags + 1);

  const auto go_on = [&](State rest, State piece) {
    if (step.open_below) {
      visit(for_next_cell(rest | (piece << shift), step), Exits{.down = true});
    }
    if (step.open_right) {
      visit(for_next_cell(rest | (piece << (shift + 2)), step), Exits{.right = true});
    }
  };
  // The piece that entered as `bracket` stops here, so its far end gets a new label.
  const auto relabel = [&](State rest, State bracket, State label) {
    const int place = partner_of(bracket, shift, others);
    visit(for_next_cell((rest & ~(plug::mask << place)) | (label << place), step), Exits{});
  };
  const auto complete_if = [&](bool allowed) {
    if (allowed) {
      visit(blank_state, Exits{});
    }
  };

  if (first == plug::none) {
    if (step.may_pass && step.open_below && step.open_right) {
      const State corner = plug::opening | (plug::closing << 2U);
      visit(for_next_cell(others | (corner << shift), step), Exits{.down = true, .right = true});
    }
    if (end_flag != 0) {
      go_on(others | end_flag, plug::tail);
    }
  } else if (second == plug::none) {
    if (step.may_pass) {
      go_on(others, first);
    }
    if (end_flag != 0 && first == plug::tail) {
      complete_if(step.completes_path);
    } else if (end_flag != 0) {
      relabel(others | end_flag, first, plug::tail);
    }
  } else if (!step.may_pass) {
    return;
  } else if (first == plug::tail && second == plug::tail) {
    complete_if(step.completes_path);
  } else if (first == plug::tail || second == plug::tail) {
    relabel(others, first & second, plug::tail);
  } else if (first == second) {
    relabel(others, first, first);
  } else if (first == plug::closing) {
    visit(for_next_cell(others, step), Exits{});
  } else {
    complete_if(step.completes_cycle);
  }
}

}  // namespace quod::path_count
