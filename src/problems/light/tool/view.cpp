#include "problems/light/tool/view.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace quod::light {
namespace {

double length_of(Spot spot) {
  return std::hypot(spot.x, spot.y);
}

}  // namespace

View::View(const Instance& scene, const std::vector<BalloonIndex>& featured)
    : target_{scene.target} {
  constexpr int turns = 12;
  constexpr double step = std::numbers::pi / turns;
  // The view from above comes first, and is replaced only by a clearly better one.
  double best = 0;
  double best_azimuth = 0;
  double best_tilt = 0;
  for (int tilt = 0; tilt < turns; ++tilt) {
    for (int azimuth = 0; azimuth < turns; ++azimuth) {
      turn_to(azimuth * step, tilt * step);
      if (const double score = clarity(scene); score > 1.02 * best) {
        best = score;
        best_azimuth = azimuth * step;
        best_tilt = tilt * step;
      }
    }
  }
  turn_to(best_azimuth, best_tilt);
  frame(scene, featured);
}

void View::turn_to(double azimuth, double tilt) {
  right_ = {std::cos(azimuth), std::sin(azimuth), 0};
  up_ = {-std::sin(azimuth) * std::cos(tilt), std::cos(azimuth) * std::cos(tilt), std::sin(tilt)};
}

// Rewards rays that are little foreshortened, and whose directions stay apart.
double View::clarity(const Instance& scene) const {
  std::vector<Spot> directions;
  directions.reserve(scene.lamps.size());
  for (const Lamp& lamp : scene.lamps) {
    directions.push_back(spot_of(lamp.place) *
                         (1 / std::sqrt(offset<double>(target_, lamp.place).squared())));
  }
  double score = 0;
  for (const Spot& direction : directions) {
    double room = 0.4;
    for (const Spot& other : directions) {
      if (&other != &direction) {
        room = std::min(room, length_of(other - direction));
      }
    }
    score += std::sqrt(length_of(direction)) * (0.4 + room);
  }
  return score;
}

void View::frame(const Instance& scene, const std::vector<BalloonIndex>& featured) {
  constexpr double margin = 40;
  constexpr Spot room{780, 460};
  Spot low;
  Spot high;
  const auto include = [&](Spot spot, double radius) {
    low = {std::min(low.x, spot.x - radius), std::min(low.y, spot.y - radius)};
    high = {std::max(high.x, spot.x + radius), std::max(high.y, spot.y + radius)};
  };
  for (const Lamp& lamp : scene.lamps) {
    include(spot_of(lamp.place), 0);
  }
  const double reach = length_of(high - low);
  for (const BalloonIndex index : featured) {
    if (const Balloon& balloon = scene.balloons[index]; balloon.radius <= reach / 2) {
      include(spot_of(balloon.centre), balloon.radius);
    }
  }
  const Spot extent = high - low;
  scale_ = 1 / std::max(extent.x / room.x, extent.y / room.y);
  size_ = {room.x + (2 * margin), std::max(160.0, extent.y * scale_) + (2 * margin)};
  origin_ = (size_ - (low + high) * scale_) * 0.5;
}

Spot View::spot_of(Point point) const {
  const auto place = offset<double>(target_, point);
  return origin_ + Spot{place.dot(right_), -place.dot(up_)} * scale_;
}

bool View::holds(Spot spot, double margin) const {
  return std::min({spot.x, spot.y, size_.x - spot.x, size_.y - spot.y}) >= margin;
}

std::vector<std::vector<Spot>> View::arcs_of(const Balloon& balloon) const {
  constexpr int pieces = 480;
  const Spot centre = spot_of(balloon.centre);
  const Spot inward = (size_ * 0.5) - centre;
  // From far away, only a narrow angle of the outline can fall in the frame.
  const double sine = length_of(size_) / 2 / std::max(1.0, length_of(inward));
  const double half_angle = sine < 1 ? std::asin(sine) : std::numbers::pi;
  std::vector<std::vector<Spot>> arcs(1);
  for (int piece = 0; piece <= pieces; ++piece) {
    const double angle =
        std::atan2(inward.y, inward.x) + (half_angle * ((2.0 * piece / pieces) - 1));
    const Spot spot = centre + Spot{std::cos(angle), std::sin(angle)} * radius_of(balloon);
    if (holds(spot)) {
      arcs.back().push_back(spot);
    } else if (!arcs.back().empty()) {
      arcs.emplace_back();
    }
  }
  std::erase_if(arcs, [](const std::vector<Spot>& arc) { return arc.size() < 2; });
  return arcs;
}

}  // namespace quod::light
