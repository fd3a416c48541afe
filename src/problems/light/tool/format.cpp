#include "problems/light/tool/format.hpp"

#include <cstddef>
#include <cstdint>

#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"
#include "problems/light/rules.hpp"

namespace quod::light {
namespace {

Point read_point(Scanner& in) {
  Point point;
  point.x = in.integer<std::int32_t>(coordinate_field);
  point.y = in.integer<std::int32_t>(coordinate_field);
  point.z = in.integer<std::int32_t>(coordinate_field);
  return point;
}

/// Lines of a point and one more number.
template <typename Thing>
std::vector<Thing> read_things(Scanner& in, std::size_t count, const Field& last_field) {
  std::vector<Thing> things;
  things.reserve(in.room_for(4 * count) / 4);
  for (std::size_t index = 0; index < count; ++index) {
    const Point point = read_point(in);
    things.push_back({point, in.integer<std::int32_t>(last_field)});
    in.end_line();
  }
  return things;
}

void write_point(Point point, std::string& out) {
  append(out, point.x, ' ', point.y, ' ', point.z);
}

}  // namespace

Instance Format::read(Scanner& in) {
  Instance scene;
  const auto balloon_count = in.integer<std::int32_t>(balloon_count_field);
  const auto lamp_count = in.integer<std::size_t>(lamp_count_field);
  Field at_most_all = removals_field;
  at_most_all.contest.most = balloon_count;
  scene.removals = in.integer<std::int32_t>(at_most_all);
  in.end_line();
  scene.balloons = read_things<Balloon>(in, static_cast<std::size_t>(balloon_count), radius_field);
  scene.lamps = read_things<Lamp>(in, lamp_count, brightness_field);
  scene.target = read_point(in);
  in.end_line();
  return scene;
}

void Format::check_guarantees(const Instance& scene) {
  require_valid(scene);
  for (std::size_t balloon = 0; balloon < scene.balloons.size(); ++balloon) {
    for (std::size_t lamp = 0; lamp < scene.lamps.size(); ++lamp) {
      if (is_close_call(scene.balloons[balloon], scene.lamps[lamp].place, scene.target)) {
        throw InvalidLine{1 + balloon, concat("expected no close calls, found that less than 0.01 "
                                              "of radius decides whether balloon ",
                                              balloon + 1, " hides lamp ", lamp + 1)};
      }
    }
  }
}

void Format::write(const Instance& scene, std::string& out) {
  append(out, scene.balloons.size(), ' ', scene.lamps.size(), ' ', scene.removals, '\n');
  for (const Balloon& balloon : scene.balloons) {
    write_point(balloon.centre, out);
    append(out, ' ', balloon.radius, '\n');
  }
  for (const Lamp& lamp : scene.lamps) {
    write_point(lamp.place, out);
    append(out, ' ', lamp.brightness, '\n');
  }
  write_point(scene.target, out);
  out += '\n';
}

void Format::write_answer(const Solution& solution, std::string& out) {
  append(out, Fixed{.value = solution.illumination, .decimals = 8}, '\n');
}

}  // namespace quod::light
