// A parallel projection of the scene onto a panel.
#pragma once

#include <vector>

#include "picture/scene.hpp"
#include "problems/light/geometry.hpp"
#include "quod/light.hpp"

namespace quod::light {

class View {
 public:
  /// Looks from where the rays lie farthest apart, and frames the lamps, the target and those of
  /// the `featured` balloons that are not much larger.
  View(const Instance& scene, const std::vector<BalloonIndex>& featured);

  [[nodiscard]] Spot size() const { return size_; }
  [[nodiscard]] Spot spot_of(Point point) const;
  [[nodiscard]] double radius_of(const Balloon& balloon) const { return balloon.radius * scale_; }
  [[nodiscard]] bool holds(Spot spot, double margin = 0) const;
  /// The parts of a balloon's outline that lie in the frame.
  [[nodiscard]] std::vector<std::vector<Spot>> arcs_of(const Balloon& balloon) const;

 private:
  void turn_to(double azimuth, double tilt);
  [[nodiscard]] double clarity(const Instance& scene) const;
  void frame(const Instance& scene, const std::vector<BalloonIndex>& featured);

  Point target_;
  Offset<double> right_;
  Offset<double> up_;
  double scale_ = 1;
  Spot origin_;
  Spot size_;
};

}  // namespace quod::light
