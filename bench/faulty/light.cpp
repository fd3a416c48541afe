// Gives each lamp the set of balloons that hide it, and tries every set of lamps.
#include <algorithm>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <string_view>
#include <vector>

#include "solution.hpp"

namespace faulty::light {
namespace {

constexpr std::size_t most_balloons = 2000;
constexpr std::size_t most_lamps = 15;
using Balloons = std::bitset<most_balloons>;

struct Vector {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t z = 0;

  Vector operator-(const Vector& other) const { return {x - other.x, y - other.y, z - other.z}; }
  [[nodiscard]] std::int64_t dot(const Vector& other) const {
    return (x * other.x) + (y * other.y) + (z * other.z);
  }
};

/// A balloon with its radius, or a lamp with its brightness.
struct Item {
  Vector place;
  std::int64_t size = 0;
};

std::vector<Item> read_items(std::size_t count) {
  std::vector<Item> items(count);
  for (Item& item : items) {
    std::cin >> item.place.x >> item.place.y >> item.place.z >> item.size;
  }
  return items;
}

bool hides(const Item& balloon, Vector lamp, Vector target, std::string_view fault) {
  const Vector to_target = target - balloon.place;
  const Vector to_lamp = lamp - balloon.place;
  const Vector ray = lamp - target;
  const std::int64_t target_excess = to_target.dot(to_target) - (balloon.size * balloon.size);
  const std::int64_t lamp_excess = to_lamp.dot(to_lamp) - (balloon.size * balloon.size);
  if (target_excess < 0 && lamp_excess < 0) {
    return fault == "solid-balloons";
  }
  if (target_excess <= 0 || lamp_excess <= 0) {
    return fault != "end-on-skin" || (target_excess != 0 && lamp_excess != 0);
  }
  const std::int64_t along = to_target.dot(ray);
  if (along >= 0 || (to_lamp.dot(ray) <= 0 && fault != "ray-for-segment")) {
    return false;
  }
  const std::int64_t discriminant = (along * along) - (target_excess * ray.dot(ray));
  return (fault == "overflow" ? static_cast<std::int32_t>(discriminant) : discriminant) >= 0;
}

struct Search {
  std::vector<Balloons> hiding = std::vector<Balloons>(most_lamps);
  std::vector<double> light;
  std::size_t removals = 0;
  bool in_floats = false;

  /// The depth is at most the 15 lamps.
  [[nodiscard]] double best_from(std::size_t lamp, const Balloons& removed) const {
    if (lamp == light.size()) {
      return 0;
    }
    const Balloons more = removed | hiding[lamp];
    const double with = more.count() <= removals ? light[lamp] + best_from(lamp + 1, more) : 0;
    const double best = more == removed ? with : std::max(with, best_from(lamp + 1, removed));
    return in_floats ? static_cast<float>(best) : best;
  }
};

void run(std::string_view fault) {
  Search search;
  search.in_floats = fault == "float";
  std::cout << std::fixed << std::setprecision(8);
  for (std::size_t balloon_count = 0, lamp_count = 0;
       std::cin >> balloon_count >> lamp_count >> search.removals && balloon_count > 0;) {
    const std::vector<Item> balloons = read_items(balloon_count);
    const std::vector<Item> lamps = read_items(lamp_count);
    Vector target;
    std::cin >> target.x >> target.y >> target.z;
    balloon_count = std::min(balloon_count, most_balloons - (fault == "balloon-2000-lost" ? 1 : 0));
    lamp_count = std::min(lamp_count, most_lamps - (fault == "lamp-15-lost" ? 1 : 0));
    search.removals -= fault == "fewer-than-r" ? 1 : 0;
    search.light.resize(lamp_count);
    for (std::size_t lamp = 0; lamp < lamp_count; ++lamp) {
      const Vector ray = lamps[lamp].place - target;
      search.light[lamp] =
          static_cast<double>(lamps[lamp].size) / static_cast<double>(ray.dot(ray));
      if (fault != "sets-not-cleared") {
        search.hiding[lamp].reset();
      }
      for (std::size_t balloon = 0; balloon < balloon_count; ++balloon) {
        search.hiding[lamp][balloon] = hides(balloons[balloon], lamps[lamp].place, target, fault);
      }
    }
    std::cout << search.best_from(0, {}) << '\n';
  }
}

}  // namespace

Solution solution() {
  return {.faults = {{"solid-balloons", "2 1 1\n0 0 0 2\n0 0 0 2\n0 0 1 1\n0 0 0\n0 0 0\n"},
                     {"end-on-skin", "2 1 1\n0 0 1 1\n0 0 1 1\n0 0 3 1\n0 0 0\n0 0 0\n"},
                     {"ray-for-segment", "2 1 1\n0 0 3 1\n0 0 3 1\n0 0 1 1\n0 0 0\n0 0 0\n"},
                     {"fewer-than-r", "1 1 1\n0 0 0 1\n0 0 2 1\n0 0 0\n0 0 0\n"},
                     {"float", "1 1 1\n0 0 0 9\n1 1 1 12289\n0 0 0\n0 0 0\n"},
                     {"overflow", ""},
                     {"sets-not-cleared",
                      "2 1 1\n0 0 0 1\n0 0 0 1\n0 0 2 1\n0 0 0\n"
                      "1 1 1\n0 0 0 1\n0 0 2 1\n0 0 0\n0 0 0\n"},
                     {"lamp-15-lost",
                      "1 15 1\n0 0 0 9\n0 0 1 1\n0 0 1 1\n0 0 1 1\n0 0 1 1\n0 0 1 1\n0 0 1 1\n"
                      "0 0 1 1\n0 0 1 1\n0 0 1 1\n0 0 1 1\n0 0 1 1\n0 0 1 1\n0 0 1 1\n0 0 1 1\n"
                      "0 0 1 1\n0 0 0\n0 0 0\n"},
                     {"balloon-2000-lost", ""}},
          .run = run};
}

}  // namespace faulty::light
