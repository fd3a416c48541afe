// Looks at the solid from far away, so that parallel edges stay parallel.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "picture/scene.hpp"
#include "problems/cubic/tool/unfolding.hpp"
#include "quod/cubic.hpp"

namespace quod::cubic {

class Camera {
 public:
  /// No part of the direction to the eye may be 0. Seen from below, the solid is turned over.
  explicit Camera(const Place& to_eye);

  /// Scales and shifts the picture so that the solid fills the rectangle.
  void frame(const Instance& colony, Spot corner, Spot size);

  [[nodiscard]] const Place& to_eye() const { return to_eye_; }
  [[nodiscard]] Spot project(const Place& place) const;
  /// Greater for places nearer to the eye.
  [[nodiscard]] double nearness(const Place& place) const;

  [[nodiscard]] bool sees(const Instance& colony, const Place& place) const;
  /// The axis along which the square at this spot of the picture faces, if there is one.
  [[nodiscard]] std::optional<std::size_t> normal_at(const Instance& colony, Spot spot) const;

 private:
  Place to_eye_;
  Place right_{};
  Place down_{};
  double scale_ = 1;
  Spot origin_;
};

/// Of some fixed viewpoints, the one that shows most of the path.
[[nodiscard]] Camera best_camera(const Instance& colony, std::span<const RationalPoint> path);

}  // namespace quod::cubic
