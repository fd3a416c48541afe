#include <gmock/gmock.h>

#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "generated/cubic_tool.hpp"
#include "problems/cubic/tool/camera.hpp"
#include "problems/cubic/tool/unfolding.hpp"
#include "quod/cubic.hpp"
#include "support/certificates.hpp"

namespace quod::cubic {
namespace {

using testing::HasSubstr;

Instance lone_cube() {
  return {.side = 1, .cubes = {true}, .from = {0, 0, 0}, .to = {1, 1, 1}};
}

std::string objection(const Instance& colony, std::optional<double> length,
                      const std::vector<RationalPoint>& path) {
  return verify(colony, {.length = length, .witness = Witness{path}}).reason;
}

TEST(CubicCertificate, ForgedPathsAreRejected) {
  const Instance cube = lone_cube();
  const RationalPoint start{{0, 0, 0}};
  const RationalPoint middle{{2, 1, 0}, 2};
  const RationalPoint goal{{1, 1, 1}};
  constexpr std::int64_t huge = std::numeric_limits<std::int64_t>::max();
  EXPECT_EQ(objection(cube, std::sqrt(5), {start, middle, goal}), "");
  EXPECT_THAT(objection(cube, 2.236, {start, middle, goal}), HasSubstr("length is 2.2360680"));
  EXPECT_THAT(objection(cube, std::nan(""), {start, middle, goal}), HasSubstr("finite"));
  EXPECT_THAT(objection(cube, std::nullopt, {start, middle, goal}), HasSubstr("yet one is given"));
  EXPECT_THAT(objection(cube, std::sqrt(3), {start, goal}), HasSubstr("holds points 1 and 2"));
  EXPECT_THAT(objection(cube, 0, {}), HasSubstr("start at (0, 0, 0)"));
  EXPECT_THAT(objection(cube, 0, {goal}), HasSubstr("start at (0, 0, 0)"));
  EXPECT_THAT(objection(cube, 0, {start}), HasSubstr("end at (1, 1, 1)"));
  EXPECT_THAT(objection(cube, 1, {start, {{0, 0, 0}, 0}}),
              HasSubstr("point 2 needs a denominator"));
  EXPECT_THAT(objection(cube, 1, {start, {{0, 0, 0}, huge}}), HasSubstr("needs a denominator"));
  EXPECT_THAT(objection(cube, 1, {start, {{huge, 0, 0}}}), HasSubstr("outside the box"));
}

TEST(CubicCertificate, PathMayNotRunBetweenCubesOrThroughTheAir) {
  const Instance full{2, std::vector<bool>(8, true), {1, 0, 0}, {1, 1, 2}};
  EXPECT_THAT(objection(full, 1, {{{1, 0, 0}}, {{1, 1, 1}}}), HasSubstr("no exposed square"));
  Instance notched{2, std::vector<bool>(8, true), {1, 0, 0}, {0, 1, 0}};
  notched.cubes[0] = false;
  EXPECT_THAT(objection(notched, std::sqrt(2), {{{1, 0, 0}}, {{0, 1, 0}}}),
              HasSubstr("no exposed square"));
}

TEST(CubicCertificate, LargerSolidsVerifyAndUnfoldToTheirLength) {
  for (const Shape<Instance>& shape : generator().shapes) {
    for (int side = 3; side <= 12; ++side) {
      Request request{
          .random = Random{static_cast<std::uint64_t>(side)}, .size = Size::max, .number = side};
      const Instance colony = shape.make(request);
      const Solution solution = solve_with_witness(colony);
      ASSERT_EQ(solution.length, solve(colony).length);
      ASSERT_GE(verify(colony, solution).proof, side <= 5 ? Proof::complete : Proof::feasible);
      double unfolded = 0;
      for (const cubic::Run& run : runs_of(solution.witness.value_or(Witness{}))) {
        unfolded += run.length();
      }
      ASSERT_NEAR(unfolded, solution.length.value_or(0), 1e-9) << shape.name << side;
    }
  }
}

TEST(CubicCertificate, CameraSeesOnlyTheNearSide) {
  const Camera camera{Place{1, 0.6, 0.5}};
  EXPECT_TRUE(camera.sees(lone_cube(), {1, 0.5, 0.5}));
  EXPECT_FALSE(camera.sees(lone_cube(), {0, 0.5, 0.5}));
  EXPECT_EQ(camera.normal_at(lone_cube(), camera.project({0.5, 1, 0.5})), 1U);
}

TEST(CubicCertificate, ExplainsAndDrawsEachKindOfAnswer) {
  const std::string joined_up = "0 0 0 1 1 1\n#\n0 0 0 0 0 0\n";
  const std::string sealed =
      "0 0 0 1 1 1\n###\n###\n###\n###\n#.#\n###\n###\n###\n###\n0 0 0 0 0 0\n";
  const std::string same = "1 1 1 1 1 1\n#\n0 0 0 0 0 0\n";
  EXPECT_THAT(test::explained("cubic", joined_up), HasSubstr("√5, the diagonal of 2 x 1"));
  EXPECT_THAT(test::explained("cubic", sealed), HasSubstr("leads from (0, 0, 0) to (1, 1, 1)"));
  EXPECT_THAT(test::explained("cubic", same), HasSubstr("The two points are the same."));
  EXPECT_THAT(test::drawn("cubic", joined_up), HasSubstr("√(2² + 1²) ≈ 2.24"));
  EXPECT_THAT(test::drawn("cubic", sealed), HasSubstr("no path joins"));
  EXPECT_THAT(test::drawn("cubic", same), HasSubstr("0.0000 long"));
  EXPECT_EQ(test::verified("cubic", sealed, test::certified("cubic", sealed)), "complete\n");
}

}  // namespace
}  // namespace quod::cubic
