#pragma once

#include <compare>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "quod/errors.hpp"

namespace quod {

/// A place on a grid, counted from 0 at the top left.
struct Cell {
  int row = 0;
  int column = 0;

  friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

/// A rectangle of values, stored row by row.
template <typename Value>
class Grid {
 public:
  Grid() = default;

  /// Throws InvalidInstance if a side is negative.
  Grid(int rows, int columns, const Value& fill = {})
      : rows_{rows}, columns_{columns}, values_(area(rows, columns), fill) {}

  /// Throws InvalidInstance unless there are exactly rows * columns values.
  Grid(int rows, int columns, std::vector<Value> values)
      : rows_{rows}, columns_{columns}, values_{std::move(values)} {
    if (values_.size() != area(rows, columns)) {
      throw InvalidInstance{"a grid needs exactly rows * columns values"};
    }
  }

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
  }

  /// The cell must be inside the grid.
  [[nodiscard]] const Value& operator[](Cell cell) const { return values_[index(cell)]; }
  [[nodiscard]] Value& operator[](Cell cell) { return values_[index(cell)]; }

  [[nodiscard]] std::span<const Value> values() const { return values_; }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  static std::size_t area(int rows, int columns) {
    if (rows < 0 || columns < 0) {
      throw InvalidInstance{"a grid's sides cannot be negative"};
    }
    return static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns);
  }

  [[nodiscard]] std::size_t index(Cell cell) const {
    return (static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(columns_)) +
           static_cast<std::size_t>(cell.column);
  }

  int rows_ = 0;
  int columns_ = 0;
  std::vector<Value> values_;
};

}  // namespace quod
