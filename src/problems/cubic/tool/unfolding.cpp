#include "problems/cubic/tool/unfolding.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <numeric>

#include "core/text/text.hpp"

namespace quod::cubic {
namespace {

Point rounded_down(const Place& place) {
  return {static_cast<int>(place[0]), static_cast<int>(place[1]), static_cast<int>(place[2])};
}

// A run with coprime legs a >= b crosses a + b - 1 squares, and leaves the first at b / a.
Run run_through(std::span<const RationalPoint> points) {
  const auto along = static_cast<std::int32_t>(points[1].denominator);
  Run run{.from = rounded_down(place_of(points.front())),
          .to = rounded_down(place_of(points.back())),
          .legs = {along, static_cast<std::int32_t>(points.size()) - along}};
  for (std::size_t index = 1; index < points.size(); ++index) {
    const Place middle = between(place_of(points[index - 1]), place_of(points[index]), 0.5);
    const auto is_whole = [](double part) { return part == std::floor(part); };
    if (std::ranges::count_if(middle, is_whole) > 1) {
      run.legs = {1, 0};
    } else {
      const auto normal = std::ranges::find_if(middle, is_whole) - middle.begin();
      run.squares.push_back({rounded_down(middle), static_cast<std::size_t>(normal)});
    }
  }
  return run;
}

}  // namespace

Place place_of(const RationalPoint& point) {
  Place place{};
  std::ranges::transform(point.numerators, place.begin(), [&](std::int64_t numerator) {
    return static_cast<double>(numerator) / static_cast<double>(point.denominator);
  });
  return place;
}

Place place_of(Point point) {
  return place_of(RationalPoint{.numerators = {point.x, point.y, point.z}});
}

Place between(const Place& from, const Place& to, double part) {
  Place place{};
  std::ranges::transform(from, to, place.begin(),
                         [&](double start, double end) { return start + ((end - start) * part); });
  return place;
}

std::string coordinates(Point point) {
  return concat('(', point.x, ", ", point.y, ", ", point.z, ')');
}

double Run::length() const {
  return std::sqrt(squared_length(legs.along, legs.across));
}

std::string Run::exact_length() const {
  const auto square = static_cast<std::int64_t>(squared_length(legs.along, legs.across));
  return square == 1 ? "1" : concat("√", square);
}

std::vector<Offset> Run::cells() const {
  std::vector<Offset> all(squares.size());
  for (std::size_t index = 1; index < all.size(); ++index) {
    Offset cell = all[index - 1];
    ++(is_flatter({cell.along + 1, cell.across + 1}, legs) ? cell.across : cell.along);
    all[index] = cell;
  }
  return all;
}

std::vector<Run> runs_of(const Witness& witness) {
  std::vector<Run> runs;
  std::size_t start = 0;
  for (std::size_t end = 1; end < witness.path.size(); ++end) {
    if (witness.path[end].denominator == 1) {
      runs.push_back(run_through(std::span{witness.path}.subspan(start, end - start + 1)));
      start = end;
    }
  }
  return runs;
}

std::vector<std::size_t> longest_runs(std::span<const Run> runs, std::size_t most) {
  std::vector<std::size_t> indices(runs.size());
  std::iota(indices.begin(), indices.end(), std::size_t{0});
  std::ranges::stable_sort(indices, std::greater{},
                           [&](std::size_t index) { return runs[index].length(); });
  indices.resize(std::min(most, indices.size()));
  std::ranges::sort(indices);
  return indices;
}

}  // namespace quod::cubic
