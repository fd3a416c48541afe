// The solver's path as a person sees it: straight runs from one lattice point to the next.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "problems/cubic/wedge.hpp"
#include "quod/cubic.hpp"

namespace quod::cubic {

/// A point or a direction in space.
using Place = std::array<double, 3>;

[[nodiscard]] Place place_of(const RationalPoint& point);
[[nodiscard]] Place place_of(Point point);
[[nodiscard]] Place between(const Place& from, const Place& to, double part);

/// "(1, 0, 2)".
[[nodiscard]] std::string coordinates(Point point);

/// A unit square, by its least corner and the axis that it faces along.
struct Square {
  Point corner;
  std::size_t normal = 0;

  friend constexpr bool operator==(const Square&, const Square&) = default;
};

/// The diagonal of a rectangle of unfolded squares, with the longer leg first; or a unit edge.
struct Run {
  Point from;
  Point to;
  Offset legs;
  /// The squares crossed, in order. None for an edge.
  std::vector<Square> squares{};

  [[nodiscard]] double length() const;
  /// "√13", or "1".
  [[nodiscard]] std::string exact_length() const;
  /// Where each of the squares lies in the rectangle.
  [[nodiscard]] std::vector<Offset> cells() const;
};

/// The witness must be the solver's: its points are in lowest terms and its runs are straight.
[[nodiscard]] std::vector<Run> runs_of(const Witness& witness);

/// The indices of the longest runs, rising.
[[nodiscard]] std::vector<std::size_t> longest_runs(std::span<const Run> runs, std::size_t most);

}  // namespace quod::cubic
