// Fills a window cell by cell in every way, keeping only what crosses the border between the
// filled cells and the rest.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "problems/snake/rules.hpp"
#include "problems/snake/verify_obstruction.hpp"

namespace quod::snake {
namespace {

/// What crosses the border at one place: nothing, the left or right end of a strand, or a strand
/// whose other end has left the window. Strands cannot cross, so their ends nest like brackets.
enum class Plug : std::uint8_t { none, left, right, loose };

/// Just before the cell in column c, place c is the step from its left and c + 1 that from above.
/// Just after, place c is its step down and c + 1 its step to the right.
struct Border {
  static constexpr int most_columns = 31;
  std::uint64_t bits = 0;

  [[nodiscard]] Plug at(int place) const { return static_cast<Plug>((bits >> (2 * place)) & 3U); }
  void set(int place, Plug plug) {
    bits ^= (static_cast<std::uint64_t>(at(place)) ^ static_cast<std::uint64_t>(plug))
            << (2 * place);
  }
  /// The strand's other end, if that is on the border.
  [[nodiscard]] std::optional<int> partner(int place) const {
    if (at(place) != Plug::left && at(place) != Plug::right) {
      return std::nullopt;
    }
    const int direction = at(place) == Plug::left ? 1 : -1;
    for (int depth = direction; depth != 0;) {
      place += direction;
      depth += (at(place) == Plug::left ? 1 : 0) - (at(place) == Plug::right ? 1 : 0);
    }
    return place;
  }
  /// Makes two places the ends of one strand. An empty one is outside the window.
  void connect(std::optional<int> one, std::optional<int> other) {
    if (one && other) {
      set(std::min(*one, *other), Plug::left);
      set(std::max(*one, *other), Plug::right);
    } else if (one || other) {
      set(one ? *one : *other, Plug::loose);
    }
  }
};

/// Each body cell's number of body neighbours outside the window; empty for a hole.
using Exits = Grid<std::optional<int>>;

/// Turned so that its rows are the shorter side.
Exits exits_of(const Grid<Square>& board, Cell first, Cell last) {
  const int height = last.row - first.row + 1;
  const int width = last.column - first.column + 1;
  demand(std::min(height, width) <= Border::most_columns, "a window is too large to check");
  Exits exits{std::max(height, width), std::min(height, width)};
  for_each_cell(exits, [&](Cell place) {
    const Cell offset = width > height ? Cell{place.column, place.row} : place;
    const Cell cell{first.row + offset.row, first.column + offset.column};
    if (is_body(board, cell)) {
      exits[place] = static_cast<int>(std::ranges::count_if(neighbours(cell), [&](Cell next) {
        return is_body(board, next) && !lies_between(next, first, last);
      }));
    }
  });
  return exits;
}

/// Adds the border after each way to give the cell two steps.
void fill_cell(const Exits& exits, Cell cell, Border border, std::vector<std::uint64_t>& filled) {
  if (border.at(cell.column) == Plug::left && border.at(cell.column + 1) == Plug::right) {
    return;  // It would close a loop.
  }
  // The far ends of the two halves of the strand through the cell, first those that come in.
  std::array<std::optional<int>, 2> ends{};
  int entering = 0;
  for (const int place : {cell.column, cell.column + 1}) {
    if (border.at(place) != Plug::none) {
      ends[entering++] = border.partner(place);
    }
  }
  border.set(cell.column, Plug::none);
  border.set(cell.column + 1, Plug::none);
  const auto ways_to = [&](Cell next) { return exits.contains(next) && exits[next] ? 1 : 0; };
  for (int down = 0; down <= ways_to({cell.row + 1, cell.column}); ++down) {
    for (int right = 0; right <= ways_to({cell.row, cell.column + 1}); ++right) {
      const int leaving = 2 - entering - down - right;
      if (leaving < 0 || leaving > exits[cell].value_or(0)) {
        continue;
      }
      std::array chosen = ends;
      if (down == 1) {
        chosen[entering] = cell.column;
      }
      if (right == 1) {
        chosen[entering + down] = cell.column + 1;
      }
      Border next = border;
      next.connect(chosen[0], chosen[1]);
      filled.push_back(next.bits);
    }
  }
}

}  // namespace

void demand_window_needs_end(const Grid<Square>& board, Cell first, Cell last,
                             const Budget& budget) {
  // Bounds the time that a certificate can cost; certificate.md states it.
  constexpr std::size_t most_effort = 20'000'000;
  const Exits exits = exits_of(board, first, last);
  std::vector<std::uint64_t> borders{0};
  std::size_t effort = 0;
  for_each_cell(exits, [&](Cell cell) {
    effort += borders.size();
    demand(effort <= most_effort, "a window is too large to check");
    checkpoint(budget);
    if (exits[cell]) {
      // The old list, and a new one of up to 4 borders for each, in a vector that doubles.
      constexpr std::uint64_t bytes_per_border = (1 + (4 * 2)) * sizeof(Border);
      require_memory(budget, borders.size() * bytes_per_border);
      std::vector<std::uint64_t> filled;
      for (const std::uint64_t bits : borders) {
        fill_cell(exits, cell, {bits}, filled);
      }
      std::ranges::stable_sort(filled);
      filled.erase(std::ranges::unique(filled).begin(), filled.end());
      borders = std::move(filled);
    }
    if (cell.column + 1 == exits.columns()) {
      std::ranges::for_each(borders, [](std::uint64_t& bits) { bits <<= 2U; });
    }
  });
  demand(borders.empty(), "the window from ", place_name(first), " to ", place_name(last),
         " can be filled without an end");
}

}  // namespace quod::snake
