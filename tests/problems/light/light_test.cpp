#include "quod/light.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "generated/light_tool.hpp"
#include "problems/light/choice.hpp"
#include "problems/light/parallel_search.hpp"
#include "problems/light/search.hpp"
#include "support/problems.hpp"

namespace quod::light {
namespace {

using testing::HasSubstr;

bool hides(Balloon balloon, Point lamp, Point target = {}) {
  return solve({.balloons = {balloon}, .lamps = {{lamp, 1}}, .target = target}).illumination == 0;
}

TEST(Light, OnlyTheSurfaceHides) {
  EXPECT_FALSE(hides({{5, 0, 0}, 6}, {10, 0, 0}));
  EXPECT_TRUE(hides({{0, 0, 0}, 6}, {10, 0, 0}));
  EXPECT_TRUE(hides({{9, 0, 0}, 6}, {10, 0, 0}));
  EXPECT_TRUE(hides({{5, 1, 0}, 2}, {10, 0, 0}));
}

TEST(Light, BalloonsBeyondTheEndsAreHarmless) {
  EXPECT_FALSE(hides({{-3, 0, 0}, 2}, {10, 0, 0}));
  EXPECT_FALSE(hides({{13, 0, 0}, 2}, {10, 0, 0}));
}

TEST(Light, AnEndOnTheSurfaceIsHiddenAndValid) {
  EXPECT_TRUE(hides({{2, 0, 0}, 2}, {10, 0, 0}));
  EXPECT_EQ(test::strict_refusal("light", "1 1 1\n2 0 0 2\n10 0 0 1\n0 0 0\n0 0 0\n"), "");
}

TEST(Light, GrazesAreExactAtTheLargestCoordinates) {
  constexpr int far = 1'000'000'000;
  EXPECT_TRUE(hides({{1, 1, 0}, far}, {far, far, far}, {-far, -far, far}));
  EXPECT_FALSE(hides({{1, 1, 0}, far - 1}, {far, far, far}, {-far, -far, far}));
  EXPECT_TRUE(hides({{far, far, far - 1}, 1}, {far, far, far}, {-far, -far, -far}));
  EXPECT_FALSE(hides({{far, far, far - 2}, 1}, {far, far, far}, {-far, -far, -far}));
}

TEST(Light, ScalingASceneOnlyDimsIt) {
  for (const Shape<Instance>& shape : generator().shapes) {
    for (const int scale : {4, 9, 2'000'000}) {
      Request request{.random = Random{static_cast<std::uint64_t>(scale)}};
      Instance scene = shape.make(request);
      const double before = brute(scene).illumination;
      const auto scaled = [&](Point point) {
        return Point{point.x * scale, point.y * scale, point.z * scale};
      };
      scene.target = scaled(scene.target);
      for (Balloon& balloon : scene.balloons) {
        balloon = {scaled(balloon.centre), balloon.radius * scale};
      }
      for (Lamp& lamp : scene.lamps) {
        lamp.place = scaled(lamp.place);
      }
      EXPECT_NEAR(solve(scene).illumination * scale * scale, before, before * 1e-12) << shape.name;
    }
  }
}

/// Lights what it can after each way to remove balloons.
Gain best_by_removals(const std::vector<LampSet>& shadows, std::span<const Gain> gains,
                      int removals) {
  Gain best = 0;
  for (unsigned removed = 0; removed < 1U << shadows.size(); ++removed) {
    if (std::popcount(removed) != removals) {
      continue;
    }
    LampSet dark = 0;
    for (std::size_t balloon = 0; balloon < shadows.size(); ++balloon) {
      dark |= (removed & only(balloon)) == 0 ? shadows[balloon] : 0;
    }
    Gain gain = 0;
    for (std::size_t lamp = 0; lamp < gains.size(); ++lamp) {
      gain += (dark & only(lamp)) == 0 ? gains[lamp] : 0;
    }
    best = std::max(best, gain);
  }
  return best;
}

TEST(Light, SearchAgreesWithTryingEveryRemoval) {
  Random random{1};
  for (int round = 0; round < 300; ++round) {
    std::vector<Gain> gains(random.near_ends<std::size_t>(13, 64));
    std::vector<LampSet> shadows(12);
    const Gain spread = random.pick({1, 4, 1000});
    for (std::size_t lamp = 0; lamp < gains.size(); ++lamp) {
      gains[lamp] = 5 + random.below(spread);
      for (int count = random.below(4); count > 0; --count) {
        shadows[random.below(shadows.size())] |= only(lamp);
      }
    }
    const int removals = random.between(0, 12);
    const Branch whole = every_choice(shadows, gains.size(), removals);
    const Choice choice = choose_lamps(whole, gains, {});
    ASSERT_EQ(choose_lamps_in_parallel(whole, gains, {.threads = 3}), choice) << round;
    ASSERT_EQ(choice.gain, best_by_removals(shadows, gains, removals)) << round;
    ASSERT_LE(std::ranges::count_if(shadows, [&](LampSet set) { return (set & choice.lit) != 0; }),
              removals);
  }
}

/// Each balloon hides two neighbours on a ring, so the cheapest sets are its arcs.
Branch ring_of_lamps(std::size_t lamps, std::int32_t removals) {
  std::vector<LampSet> shadows(lamps);
  for (std::size_t lamp = 0; lamp < lamps; ++lamp) {
    shadows[lamp] = only(lamp) | only((lamp + 1) % lamps);
  }
  return every_choice(shadows, lamps, removals);
}

TEST(Light, TheGreatestOfEqualSetsWinsInAnyOrderOfSearch) {
  const std::vector<Gain> gains(24, 7);
  const Branch whole = ring_of_lamps(gains.size(), 11);
  const Choice top_arc{.gain = 70, .lit = 0xFFC000};
  EXPECT_EQ(choose_lamps(whole, gains, {}), top_arc);
  // A search that was given another arc must not prune this one.
  LampSearch search{gains};
  search.learn({.gain = 70, .lit = 0x3FF});
  search.add(whole);
  search.explore(1'000'000, {});
  EXPECT_EQ(search.best(), top_arc);
}

TEST(Light, GivesTheSameWitnessOnAnyNumberOfThreads) {
  Random random{2};
  for (const Gain spread : {1, 3, 100}) {
    std::vector<Gain> gains(28);
    std::ranges::generate(gains, [&] { return 1000 + random.below(spread); });
    std::ranges::sort(gains);
    std::vector<LampSet> shadows(150);
    for (LampSet& hidden : shadows) {
      for (int count = 0; count < 4; ++count) {
        hidden |= only(random.below(gains.size()));
      }
    }
    // Lamps 8 to 15 are out of reach, which keeps the tables small and the test quick.
    shadows.insert(shadows.end(), 200, 0xFF00);
    const Branch whole = every_choice(shadows, gains.size(), 115);
    LampSearch first_round{gains};
    first_round.add(whole);
    first_round.explore(2 * branches_per_round, {});
    ASSERT_FALSE(first_round.is_done()) << "too easy to be shared";

    const Choice alone = choose_lamps(whole, gains, {});
    for (const unsigned threads : {1U, 2U, 3U, 8U}) {
      EXPECT_EQ(choose_lamps_in_parallel(whole, gains, {.threads = threads}), alone) << threads;
    }
    const Budget tight{.memory_bytes = LampSearch::bytes_for(whole), .threads = 8};
    EXPECT_EQ(choose_lamps_in_parallel(whole, gains, tight), alone);
  }
}

TEST(Light, CountsPastSixteenBits) {
  Instance scene{.balloons = std::vector<Balloon>(65'537, {{5, 0, 0}, 1}),
                 .lamps = {{{10, 0, 0}, 300}, {{0, 1, 0}, 1}},
                 .target = {},
                 .removals = 65'536};
  EXPECT_EQ(solve(scene).illumination, 1);
  ++scene.removals;
  EXPECT_EQ(solve(scene).illumination, 4);
  EXPECT_THROW((void)solve(scene, {.memory_bytes = 100'000}), OutOfBudget);
}

TEST(Light, OnlyValidateMindsCloseCalls) {
  // A tangent; a surface 0.005 short of the nearer end; one 0.005 short of the farther end.
  for (const std::string balloon : {"5 2 0 2", "-100 1 0 100", "-90 1 0 100"}) {
    const std::string input = "1 1 1\n" + balloon + "\n10 0 0 100\n0 0 0\n0 0 0\n";
    EXPECT_EQ(test::solved("light", input), "1.00000000\n");
    EXPECT_THAT(test::strict_refusal("light", input),
                HasSubstr("2:1: dataset 1: expected no close calls"));
  }
  // This one is 0.0102 short.
  EXPECT_EQ(test::strict_refusal("light", "1 1 1\n-49 1 0 49\n10 0 0 1\n0 0 0\n0 0 0\n"), "");
}

TEST(Light, RefusesWhatHasNoAnswer) {
  EXPECT_THAT(test::refusal("light", "1 1 1\n9 9 9 1\n1 2 3 5\n1 2 3\n0 0 0\n"),
              HasSubstr("3:1: dataset 1: expected every lamp away from the target"));
  EXPECT_THAT(test::refusal("light", "1 65 1\n"), HasSubstr("the number of lamps M (1 to 64)"));
  EXPECT_THAT(test::strict_refusal("light", "1 1 2\n"), HasSubstr("removals R (only 1)"));
  EXPECT_THROW((void)solve({}), InvalidInstance);
  EXPECT_THROW(hides({{}, 0}, {1, 0, 0}), InvalidInstance);
  EXPECT_THROW(hides({{}, 1}, {1'000'000'001, 0, 0}), InvalidInstance);
}

}  // namespace
}  // namespace quod::light
