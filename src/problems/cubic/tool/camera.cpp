#include "problems/cubic/tool/camera.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

#include "problems/cubic/solid.hpp"

namespace quod::cubic {
namespace {

double dot(const Place& one, const Place& other) {
  return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

Place cross(const Place& one, const Place& other) {
  return {(one[1] * other[2]) - (one[2] * other[1]), (one[2] * other[0]) - (one[0] * other[2]),
          (one[0] * other[1]) - (one[1] * other[0])};
}

Place scaled(const Place& place, double factor) {
  return between({}, place, factor);
}

Place normalised(const Place& direction) {
  return scaled(direction, 1 / std::sqrt(dot(direction, direction)));
}

/// Walks the ray from cell to cell. Returns the axis across which it enters a cube, if it does.
std::optional<std::size_t> first_hit(const Instance& colony, const Place& start,
                                     const Place& heading) {
  // A ray that starts on a face belongs to the cell that it heads into.
  constexpr double nudge = 1e-7;
  std::array<int, 3> cell{};
  Place next_wall{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    cell[axis] = static_cast<int>(std::floor(start[axis] + (nudge * heading[axis])));
    next_wall[axis] = (cell[axis] + (heading[axis] > 0 ? 1 : 0) - start[axis]) / heading[axis];
  }
  std::size_t axis = 0;
  while (!has_cube(colony, {cell[0], cell[1], cell[2]})) {
    axis = static_cast<std::size_t>(std::ranges::min_element(next_wall) - next_wall.begin());
    cell[axis] += heading[axis] > 0 ? 1 : -1;
    next_wall[axis] += 1 / std::abs(heading[axis]);
    if (heading[axis] > 0 ? cell[axis] >= colony.side : cell[axis] < 0) {
      return std::nullopt;
    }
  }
  return axis;
}

/// The length in view, by samples. What is foreshortened counts for less.
double length_shown(const Instance& colony, std::span<const RationalPoint> path,
                    const Camera& camera) {
  double shown = 0;
  for (std::size_t index = 1; index < path.size(); index += 1 + (path.size() / 200)) {
    const Place from = place_of(path[index - 1]);
    const Place to = place_of(path[index]);
    const Spot flat = camera.project(to) - camera.project(from);
    const double weight =
        std::hypot(flat.x, flat.y) + std::hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]);
    for (const double part : {0.1, 0.3, 0.5, 0.7, 0.9}) {
      if (camera.sees(colony, between(from, to, part))) {
        shown += weight;
      }
    }
  }
  return shown;
}

}  // namespace

Camera::Camera(const Place& to_eye)
    : to_eye_{normalised(to_eye)},
      right_{normalised(cross({0, 0, to_eye[2]}, to_eye))},
      down_{cross(right_, to_eye_)} {}

void Camera::frame(const Instance& colony, Spot corner, Spot size) {
  constexpr double far = std::numeric_limits<double>::infinity();
  Spot low{far, far};
  Spot high{-far, -far};
  for_each_point(colony.side, [&](Point cube) {
    if (has_cube(colony, cube)) {
      const Place centre{cube.x + 0.5, cube.y + 0.5, cube.z + 0.5};
      const Spot spot{dot(centre, right_), dot(centre, down_)};
      low = {std::min(low.x, spot.x), std::min(low.y, spot.y)};
      high = {std::max(high.x, spot.x), std::max(high.y, spot.y)};
    }
  });
  const auto cube_extent = [](const Place& axis) {
    return std::abs(axis[0]) + std::abs(axis[1]) + std::abs(axis[2]);
  };
  scale_ = std::min(size.x / (high.x - low.x + cube_extent(right_)),
                    size.y / (high.y - low.y + cube_extent(down_)));
  origin_ = corner + size * 0.5 - (low + high) * (scale_ / 2);
}

Spot Camera::project(const Place& place) const {
  return origin_ + Spot{dot(place, right_), dot(place, down_)} * scale_;
}

double Camera::nearness(const Place& place) const {
  return dot(place, to_eye_);
}

bool Camera::sees(const Instance& colony, const Place& place) const {
  return !first_hit(colony, place, to_eye_);
}

std::optional<std::size_t> Camera::normal_at(const Instance& colony, Spot spot) const {
  const Spot flat = (spot - origin_) * (1 / scale_);
  const double half = colony.side / 2.0;
  const double outside = nearness({half, half, half}) + colony.side;
  Place start{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    start[axis] = (flat.x * right_[axis]) + (flat.y * down_[axis]) + (outside * to_eye_[axis]);
  }
  return first_hit(colony, start, scaled(to_eye_, -1));
}

Camera best_camera(const Instance& colony, std::span<const RationalPoint> path) {
  // None is along a diagonal of the lattice, where corners would hide each other.
  constexpr std::array<Place, 4> slants{
      {{1, 0.62, 0.57}, {0.62, 1, 0.57}, {1, 0.57, 0.87}, {0.57, 1, 0.87}}};
  Camera best{slants[0]};
  double most = 0;
  for (const Place& slant : slants) {
    for_each_point(2, [&](Point flip) {
      const Camera camera{Place{slant[0] * (1 - (2 * flip.x)), slant[1] * (1 - (2 * flip.y)),
                                slant[2] * (1 - (2 * flip.z))}};
      if (const double shown = length_shown(colony, path, camera); shown > most * 1.001) {
        most = shown;
        best = camera;
      }
    });
  }
  return best;
}

}  // namespace quod::cubic
