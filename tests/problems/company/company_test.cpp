#include "quod/company.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "generated/company_tool.hpp"
#include "problems/company/conflicts.hpp"
#include "support/problems.hpp"

namespace quod::company {
namespace {

using testing::HasSubstr;
using enum Relation;

std::size_t prefix_of(Group groups, std::vector<Constraint> constraints) {
  return solve({.group_count = groups, .constraints = std::move(constraints)}).longest_prefix;
}

Instance generated(const Shape<Instance>& shape, std::uint64_t seed, Group groups, int count) {
  const std::vector<Setting> settings{{.symbol = "m", .value = count}};
  Request request{
      .random = Random{seed}, .size = Size::max, .number = groups, .settings = settings};
  return shape.make(request);
}

TEST(Company, StopsAtTheFirstConflict) {
  EXPECT_EQ(prefix_of(3, {{equal, 0, 1}, {unequal, 0, 1}, {subset, 0, 2}, {subset, 1, 2}}), 1);
}

TEST(Company, DisjointGroupsCanBeEqualButOnlyEmpty) {
  EXPECT_EQ(prefix_of(3, {{equal, 0, 1}, {disjoint, 0, 1}, {unequal, 0, 2}, {overlapping, 0, 2}}),
            3);
}

TEST(Company, GroupsForcedEmptyAreEqual) {
  EXPECT_EQ(
      prefix_of(
          4, {{unequal, 0, 2}, {subset, 0, 1}, {disjoint, 0, 1}, {subset, 2, 3}, {disjoint, 3, 2}}),
      4);
}

TEST(Company, SubsetsInheritDisjointnessButSupersetsDoNot) {
  EXPECT_EQ(prefix_of(4, {{overlapping, 0, 2}, {disjoint, 1, 3}, {subset, 0, 1}, {subset, 2, 3}}),
            3);
  EXPECT_EQ(prefix_of(4, {{overlapping, 0, 2}, {disjoint, 1, 3}, {subset, 0, 1}, {subset, 3, 2}}),
            4);
}

TEST(Company, AVeryLongCycleNeedsNoDeepStack) {
  const Group groups = 100'000;
  std::vector<Constraint> list{{unequal, 5, 77}};
  for (Group group = 0; group < groups; ++group) {
    list.push_back({subset, group, (group + 1) % groups});
  }
  EXPECT_EQ(prefix_of(groups, list), groups);
}

TEST(Company, AConflictIsFoundOnEitherSideOfALongListsOpening) {
  for (const std::size_t place : {1, 1999, 2000, 2001, 31'999}) {
    std::vector<Constraint> list(32'000, {equal, 0, 1});
    list[place] = {unequal, 1, 0};
    EXPECT_EQ(prefix_of(2, list), place);
  }
}

TEST(Company, IdleGroupsCostNothing) {
  const Group last = 999'999'999;
  const Instance company{last + 1, {{subset, 0, last}, {overlapping, 0, 7}, {disjoint, 7, last}}};
  EXPECT_EQ(solve(company, {.memory_bytes = 10'000}).longest_prefix, 2);
}

// Side by side, lists on separate groups first conflict where the earliest of them does.
TEST(Company, ThousandsOfGroupsAgreeWithTheBruteForceOnTheirParts) {
  const Group part_groups = 6;
  Instance whole;
  std::vector<Constraint> breakers;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const auto shapes = generator().shapes;
    const Instance part = generated(shapes[seed % shapes.size()], seed, part_groups, 20);
    const std::size_t held = brute(part).longest_prefix;
    for (std::size_t index = 0; index <= held && index < part.constraints.size(); ++index) {
      const auto [relation, first, second] = part.constraints[index];
      (index < held ? whole.constraints : breakers)
          .push_back({relation, first + whole.group_count, second + whole.group_count});
    }
    whole.group_count += part_groups;
  }
  Random random{1};
  random.shuffle(whole.constraints);
  const std::size_t held = whole.constraints.size();
  EXPECT_EQ(solve(whole).longest_prefix, held);
  whole.constraints.insert(whole.constraints.end(), breakers.begin(), breakers.end());
  EXPECT_EQ(solve(whole).longest_prefix, held);
}

TEST(Company, NarrowBlocksFindWhatOneWideTableDoes) {
  const Budget budget;
  Pacer pacer{budget};
  std::size_t found = 0;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Instance company = generated(generator().shapes.front(), seed, 300, 3000);
    for (Group group = 0; group < 10; ++group) {
      company.constraints[2900 + group] = {subset, group, group + 10};
    }
    const std::vector<Listed> needs = select(company, unequal, overlapping);
    const auto narrow = ConflictFinder{company, 1, pacer}.impossible(needs, 3000);
    const auto wide = ConflictFinder{company, 5, pacer}.impossible(needs, 3000);
    EXPECT_TRUE(std::ranges::equal(narrow, wide, {}, &Listed::position, &Listed::position));
    found += wide.size();
  }
  EXPECT_GT(found, 100);
}

TEST(Company, TheFirstShapeConflictsInItsLastTenth) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Instance company = generated(generator().shapes.front(), seed, 100, 10'000);
    EXPECT_THAT(solve(company).longest_prefix,
                testing::AllOf(testing::Ge(9000), testing::Lt(10'000)));
  }
}

TEST(Company, LibraryChecksItsPreconditions) {
  EXPECT_THROW(prefix_of(2, {}), InvalidInstance);
  EXPECT_THROW(prefix_of(-1, {{subset, 0, 1}}), InvalidInstance);
  EXPECT_THROW(prefix_of(2, {{subset, 0, 2}}), InvalidInstance);
  EXPECT_THROW(prefix_of(2, {{subset, -1, 1}}), InvalidInstance);
  EXPECT_THROW(prefix_of(2, {{subset, 1, 1}}), InvalidInstance);
  EXPECT_THROW(prefix_of(2, {{Relation{6}, 0, 1}}), InvalidInstance);
}

TEST(Company, KeepsToItsMemoryBudget) {
  const Instance company = generated(generator().shapes.front(), 1, 5000, 5000);
  EXPECT_THROW((void)solve(company, {.memory_bytes = 1'000'000}), OutOfBudget);
}

TEST(Company, NamesABadConstraint) {
  EXPECT_THAT(test::refusal("company", "2 1\n6 1 2\n0 0\n"),
              HasSubstr("2:1: expected a constraint's type"));
  EXPECT_THAT(test::refusal("company", "2 1\n1 1 3\n0 0\n"),
              HasSubstr("2:5: expected a group's number"));
  EXPECT_THAT(test::refusal("company", "2 1\n1 2 2\n0 0\n"),
              HasSubstr("2:5: expected a group other than"));
}

TEST(Company, OnlyValidateKeepsToTheContestLimits) {
  const std::string_view many = "101 1\n1 1 101\n0 0\n";
  EXPECT_EQ(test::solved("company", many), "1\n");
  EXPECT_THAT(test::strict_refusal("company", many), HasSubstr("n (2 to 100)"));
}

}  // namespace
}  // namespace quod::company
