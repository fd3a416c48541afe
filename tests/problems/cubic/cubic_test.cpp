#include "quod/cubic.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "generated/cubic_tool.hpp"
#include "problems/cubic/crossings.hpp"
#include "problems/cubic/estimate.hpp"
#include "problems/cubic/route.hpp"
#include "problems/cubic/solid.hpp"
#include "problems/cubic/tool/brute.hpp"
#include "support/problems.hpp"

namespace quod::cubic {
namespace {

using testing::HasSubstr;

constexpr double rounding = 1e-8;

template <typename HasCube>
Instance box_of(int side, Point from, Point to, const HasCube& is_there) {
  Instance colony{.side = side, .cubes = {}, .from = from, .to = to};
  for_each_point(side, [&](Point cube) { colony.cubes.push_back(is_there(cube)); });
  return colony;
}

Instance box_without(int side, Point from, Point to, const std::vector<Point>& gaps) {
  return box_of(side, from, to, [&](Point cube) { return std::ranges::count(gaps, cube) == 0; });
}

Instance generated(std::string_view shape, std::uint64_t seed, int side) {
  Request request{.random = Random{seed}, .size = Size::max, .number = side};
  const auto shapes = generator().shapes;
  return std::ranges::find(shapes, shape, &Shape<Instance>::name)->make(request);
}

double length_of(const Instance& colony) {
  return solve(colony).length.value_or(-1);
}

/// A file of one dataset, from rows that spaces separate.
std::string file_of(std::string_view points, std::string rows) {
  std::ranges::replace(rows, ' ', '\n');
  return concat(points, '\n', rows, "\n0 0 0 0 0 0\n");
}

TEST(Cubic, CrossesTwoFacesOfAFullBoxOfAnySide) {
  for (const int side : {1, 2, 3, 17, 40}) {
    EXPECT_NEAR(length_of(box_without(side, {0, 0, 0}, {side, side, side}, {})),
                side * std::sqrt(5), rounding);
  }
}

TEST(Cubic, RunsAlongEdgesAndStraightThroughFlatPoints) {
  EXPECT_NEAR(length_of(box_without(9, {0, 0, 9}, {0, 0, 0}, {})), 9, rounding);
  EXPECT_NEAR(length_of(box_without(9, {1, 2, 0}, {7, 6, 0}, {})), std::sqrt(52), rounding);
}

TEST(Cubic, PassesAPinchedPointButNotTheAir) {
  const auto on_diagonal = [](Point cube) { return cube.x == cube.y && cube.y == cube.z; };
  EXPECT_NEAR(length_of(box_of(3, {0, 0, 0}, {3, 3, 3}, on_diagonal)), 3 * std::sqrt(5), rounding);
  const auto at_ends = [&](Point cube) { return on_diagonal(cube) && cube.x != 1; };
  EXPECT_EQ(solve(box_of(3, {0, 0, 0}, {3, 3, 3}, at_ends)).length, std::nullopt);
}

TEST(Cubic, EqualWaysThroughManyPinchedEdgesDoNotMultiply) {
  const auto in_columns = [](Point cube) { return cube.x == cube.y; };
  const Instance columns = box_of(30, {0, 0, 13}, {30, 30, 17}, in_columns);
  EXPECT_NEAR(*solve(columns, {.memory_bytes = 64 << 20}).length, std::hypot(60, 4), rounding);
}

TEST(Cubic, ASpongeNeedsMemoryOnlyInProportionToItsVolume) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const Instance sponge = generated("porous", seed, 40);
    const Solution solution = solve_with_witness(sponge, {.memory_bytes = 200 * volume(40)});
    EXPECT_GE(verify(sponge, solution).proof, Proof::feasible) << seed;
  }
}

// The two searches drop different wedges, and steer by different estimates.
TEST(Cubic, TheWayBackIsAsLongAndNeverBeatsItsEstimate) {
  for (const Shape<Instance>& shape : generator().shapes) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      Instance colony = generated(shape.name, seed, 10);
      const double length = length_of(colony);
      EXPECT_LE(unhindered_length(colony.from, colony.to), length + rounding);
      std::swap(colony.from, colony.to);
      EXPECT_NEAR(length_of(colony), length, rounding) << shape.name << seed;
    }
  }
}

TEST(Cubic, ACrossingThatWinsAtBothEndsMayLoseBetweenThem) {
  const Crossing flat{.behind = 0, .depth = 9, .foot = 0.5, .first = 0, .last = 1};
  const Crossing curved{.behind = 7.95, .depth = 1, .foot = 0.5, .first = 0, .last = 1};
  EXPECT_TRUE(is_no_longer(flat, curved, 0, 0.1));
  EXPECT_TRUE(is_no_longer(flat, curved, 0.9, 1));
  EXPECT_FALSE(is_no_longer(flat, curved, 0, 1));
}

TEST(Cubic, ACrossingIsRefusedOnlyIfOthersCoverAllItsRays) {
  const Crossing half{.behind = 0, .depth = 2, .foot = 0, .first = 0, .last = 0.5};
  const Crossing longer{.behind = 1, .depth = 2, .foot = 0, .first = 0, .last = 1};
  CrossingLog log;
  for (const Vertex other_end : {1, 2}) {
    EXPECT_TRUE(log.admit(0, other_end, half));
    EXPECT_FALSE(log.admit(0, other_end, half));
  }
  EXPECT_TRUE(log.admit(0, 1, longer));
  EXPECT_TRUE(log.admit(2, 0, half));
  EXPECT_FALSE(log.admit(0, 2, longer));
}

TEST(Cubic, AHollowIsReachedOnlyThroughAPinch) {
  EXPECT_NEAR(length_of(box_without(3, {2, 1, 1}, {0, 0, 1}, {{1, 1, 1}, {0, 0, 0}})),
              1 + std::sqrt(2), rounding);
  const std::string sealed = file_of("0 0 0 1 1 1", "### ### ### ### #.# ### ### ### ###");
  EXPECT_EQ(test::solved("cubic", sealed), "-1\n");
  EXPECT_THAT(test::strict_refusal("cubic", sealed), HasSubstr("the only missing cube"));
}

TEST(Cubic, TheLongShapeNeedsSevenths) {
  std::set<std::pair<int, int>> beyond_sixths;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Instance colony = generated("long", seed, 3);
    if (*brute_over_fractions(colony, 6).length > length_of(colony) + rounding) {
      const std::vector<Piece> route = *shortest_route(colony, {});
      for (const Piece& piece : route) {
        beyond_sixths.insert(std::minmax(piece.legs.along, piece.legs.across));
      }
    }
  }
  EXPECT_THAT(beyond_sixths, testing::IsSupersetOf({std::pair{2, 7}, std::pair{4, 7}}));
}

// Magnifying turns each square into many, with flat points and long pinches between them.
TEST(Cubic, AMagnifiedSolidHasTheMagnifiedPath) {
  for (const Shape<Instance>& shape : generator().shapes) {
    for (int scale = 2; scale < 10; ++scale) {
      const Instance small = generated(shape.name, scale, 3);
      const auto grown = [&](Point point) {
        return Point{point.x * scale, point.y * scale, point.z * scale};
      };
      const Instance large = box_of(3 * scale, grown(small.from), grown(small.to), [&](Point cube) {
        return has_cube(small, {cube.x / scale, cube.y / scale, cube.z / scale});
      });
      EXPECT_NEAR(length_of(large), scale * *brute(small).length, rounding) << shape.name << scale;
    }
  }
}

TEST(Cubic, RoutesInLargerBoxesAreJoinedUpAndMatchFineFractions) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Instance colony = generated(seed % 2 == 0 ? "porous" : "winding", seed, 5);
    const std::vector<Piece> route = shortest_route(colony, {}).value();
    Point reached = colony.from;
    int finest = 7;
    for (const Piece& piece : route) {
      EXPECT_EQ(std::exchange(reached, piece.to), piece.from);
      finest = std::max({finest, piece.legs.along, piece.legs.across});
    }
    EXPECT_EQ(reached, colony.to);
    EXPECT_NEAR(length_of(colony), *brute_over_fractions(colony, finest).length, rounding);
  }
}

TEST(Cubic, LibraryChecksItsPreconditions) {
  EXPECT_THROW((void)solve({}), InvalidInstance);
  EXPECT_THROW((void)solve({.side = 2, .cubes = {true}, .from = {}, .to = {}}), InvalidInstance);
  EXPECT_THROW((void)solve(box_without(2, {-1, 0, 0}, {0, 0, 0}, {})), InvalidInstance);
}

TEST(Cubic, KeepsToItsMemoryBudget) {
  const Instance colony = box_without(30, {0, 0, 0}, {30, 30, 30}, {});
  EXPECT_THROW((void)solve(colony, {.memory_bytes = 100'000}), OutOfBudget);
}

TEST(Cubic, NamesWhatItCannotAnswer) {
  EXPECT_THAT(test::refusal("cubic", file_of("0 0 0 1 1 1", "## ## ## ##")),
              HasSubstr("the second point (1, 1, 1) is not on the surface"));
  EXPECT_THAT(test::refusal("cubic", file_of("2 0 0 1 1 1", "#")),
              HasSubstr("the first point (2, 0, 0) is outside the box of side 1"));
  EXPECT_THAT(test::refusal("cubic", file_of("0 0 0 1 0 0", "## ## # ##")),
              HasSubstr("4:2: expected 2 characters"));
  EXPECT_THAT(test::refusal("cubic", file_of("0 0 0 1 0 0", std::string(501, '#'))),
              HasSubstr("2:1: expected at most 500 characters"));
}

TEST(Cubic, OnlyValidateDemandsTheContestsGuarantees) {
  const std::string apart = "#.. .#. ... ... ... ... ... ... ...";
  const std::string joined = "##. ... ... ... ... ... ... ... ...";
  for (const auto& [file, answer, fault] : {
           std::tuple{file_of("1 0 0 0 0 0", "#"), "1.0000000000\n", "expected 3 characters"},
           {file_of("1 0 0 1 2 0", apart), "2.0000000000\n", "joined face to face"},
           {file_of("1 0 0 1 0 0", joined), "0.0000000000\n", "must differ"},
       }) {
    EXPECT_EQ(test::solved("cubic", file), answer);
    EXPECT_THAT(test::strict_refusal("cubic", file), HasSubstr(fault));
  }
  EXPECT_THAT(test::strict_refusal("cubic", file_of("1 0 0 3 3 3", joined)),
              HasSubstr("not on the surface"));
}

}  // namespace
}  // namespace quod::cubic
