// The moves from which a problem builds its shrinking.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>

#include "quod/grid.hpp"

namespace quod {

/// Holds the simplest instance known to show a fault. A candidate replaces it only if the
/// candidate is valid, no longer as text, new, and shows the same fault. So an edit need not keep
/// the instance valid, as long as the format can still write it.
template <typename Instance>
class Reducer {
 public:
  Reducer(Instance start, std::function<bool(const Instance&)> is_taken)
      : best_{std::move(start)}, is_taken_{std::move(is_taken)} {}

  /// A successful attempt replaces it, so keep no reference into it across one.
  [[nodiscard]] const Instance& best() const { return best_; }

  /// Offers a copy of the best after edit(Instance&), and says whether it was taken.
  template <typename Edit>
  bool attempt(const Edit& edit) {
    Instance candidate = best_;
    edit(candidate);
    const bool taken = is_taken_(candidate);
    if (taken) {
      best_ = std::move(candidate);
    }
    return taken;
  }

  /// Offers edit(Instance&, first, length) on runs of count(best()) items, from the longest to
  /// single ones and from the back. The edit may remove its run, or simplify it in place.
  template <typename Count, typename Edit>
  void edit_runs(const Count& count, const Edit& edit) {
    // Where the items resist removal, the rest of the effort is better spent on other moves.
    constexpr std::size_t most_runs = 96;
    const auto items = [&] { return static_cast<std::size_t>(count(best_)); };
    for (std::size_t length = items(); length > 0 && items() <= most_runs * length; length /= 2) {
      for (std::size_t end = items(); end > 0;) {
        const std::size_t first = end - std::min(end, length);
        attempt([&](Instance& candidate) { edit(candidate, first, end - first); });
        end = std::min(first, items());
      }
    }
  }

  /// Removes what it can from the vector that list(instance) refers to.
  template <typename List>
  void drop_items(const List& list) {
    edit_runs([&](Instance& instance) { return std::invoke(list, instance).size(); },
              [&](Instance& instance, std::size_t first, std::size_t length) {
                auto& items = std::invoke(list, instance);
                const auto start = items.begin() + static_cast<std::ptrdiff_t>(first);
                items.erase(start, start + static_cast<std::ptrdiff_t>(length));
              });
  }

  /// Offers set(Instance&, value) for values between `current` and `target`, the nearest to the
  /// target first, and then by bisection.
  template <typename Set>
  void approach(std::int64_t current, std::int64_t target, const Set& set) {
    const std::int64_t direction = current < target ? -1 : 1;
    std::int64_t distance = (current - target) * direction;
    const auto offer = [&](std::int64_t nearer) {
      const bool taken = nearer >= 0 && nearer < distance && attempt([&](Instance& candidate) {
                           set(candidate, target + (direction * nearer));
                         });
      if (taken) {
        distance = nearer;
      }
      return taken;
    };
    // Faults are seldom monotone in a number, so the simplest values each get a try of their own.
    constexpr std::int64_t simplest = 4;
    for (std::int64_t nearer = 0; nearer < simplest; ++nearer) {
      offer(nearer);
    }
    for (std::int64_t refused = simplest - 1; distance - refused > 1;) {
      const std::int64_t middle = refused + ((distance - refused) / 2);
      if (!offer(middle)) {
        refused = middle;
      }
    }
    offer(distance - 2);
  }

  /// Moves the integer that number(instance) refers to toward the target.
  template <typename Number>
  void lower(const Number& number, std::int64_t target = 0) {
    approach(static_cast<std::int64_t>(std::invoke(number, best_)), target,
             [&](Instance& instance, std::int64_t value) {
               auto& held = std::invoke(number, instance);
               held = static_cast<std::remove_reference_t<decltype(held)>>(value);
             });
  }

  /// Removes what rows and columns it can from the Grid that board(instance) refers to.
  template <typename Board>
  void drop_rows_and_columns(const Board& board) {
    for (const bool across : {true, false}) {
      edit_runs(
          [&](Instance& instance) {
            const auto& grid = std::invoke(board, instance);
            return across ? grid.rows() : grid.columns();
          },
          [&](Instance& instance, std::size_t first, std::size_t length) {
            const Cell start{static_cast<int>(first), static_cast<int>(first)};
            const Cell gap{across ? static_cast<int>(length) : 0,
                           across ? 0 : static_cast<int>(length)};
            close_up(std::invoke(board, instance), start, gap);
          });
    }
  }

 private:
  /// Removes gap.row rows from start.row on, and gap.column columns from start.column on.
  template <typename Value>
  static void close_up(Grid<Value>& grid, Cell start, Cell gap) {
    Grid<Value> rest{grid.rows() - gap.row, grid.columns() - gap.column};
    for (int row = 0; row < rest.rows(); ++row) {
      for (int column = 0; column < rest.columns(); ++column) {
        rest[{row, column}] = grid[{row < start.row ? row : row + gap.row,
                                    column < start.column ? column : column + gap.column}];
      }
    }
    grid = std::move(rest);
  }

  Instance best_;
  std::function<bool(const Instance&)> is_taken_;
};

}  // namespace quod
