// A problem's score, from the results of its tests.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "tester/campaign/problem.hpp"

namespace quod::tester {

/// A test, or a group of tests and groups.
struct ScoreNode {
  enum class Rule : std::uint8_t { test, sum, average, least, most };
  /// Which of a group's parts must pass, for it to pass and to score.
  enum class Passing : std::uint8_t { all, any, always };

  std::string name;
  Rule rule = Rule::test;
  /// Of a test: if it passes, unless a checker gives others, and if it fails.
  double points = 0;
  double points_if_failed = 0;
  /// The checker's points or share count. Otherwise only passing does.
  bool takes_award = false;
  Passing passing = Passing::all;
  bool stops_at_failure = false;
  /// The groups that must have passed all their tests.
  std::vector<std::string> needs{};
  std::vector<ScoreNode> parts{};
};

/// A group that gets its points only if all those tests pass.
[[nodiscard]] ScoreNode all_or_nothing(std::string name, double points,
                                       const std::vector<std::string>& tests);

struct TestResult {
  bool passed = false;
  Award award{};
};

struct GroupScore {
  std::string name;
  double points = 0;
};

struct Score {
  double points = 0;
  /// Those that hold tests themselves, where there are several.
  std::vector<GroupScore> groups{};
};

/// It asks only for the tests that can change the score.
[[nodiscard]] Score score_of(const ScoreNode& root,
                             const std::function<TestResult(const std::string& test)>& result_of);

/// With no more than six decimals.
[[nodiscard]] std::string spelled_points(double points);

}  // namespace quod::tester
