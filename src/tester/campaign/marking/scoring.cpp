#include "tester/campaign/marking/scoring.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/text/numbers.hpp"

namespace quod::tester {

namespace {

using Rule = ScoreNode::Rule;

struct NodeResult {
  bool passed = false;
  bool passed_every_test = false;
  double points = 0;
};

double combined(Rule rule, const std::vector<double>& points) {
  if (points.empty()) {
    return 0;
  }
  const double sum = std::reduce(points.begin(), points.end());
  switch (rule) {
    case Rule::least:
      return std::ranges::min(points);
    case Rule::most:
      return std::ranges::max(points);
    case Rule::average:
      return sum / static_cast<double>(points.size());
    default:
      return sum;
  }
}

class Scorer {
 public:
  Scorer(const ScoreNode& root, const std::function<TestResult(const std::string&)>& result_of)
      : root_{&root}, result_of_{&result_of} {
    index(root);
  }

  Score run() {
    Score score{.points = result_of(*root_).points};
    for (const ScoreNode* group : groups_with_tests_) {
      const auto known = results_.find(group);
      score.groups.push_back({group->name, known != results_.end() ? known->second.points : 0});
    }
    if (score.groups.size() == 1) {
      score.groups.clear();
    }
    return score;
  }

 private:
  void index(const ScoreNode& group) {
    groups_[group.name] = &group;
    if (group.name != "sample" &&
        std::ranges::count(group.parts, Rule::test, &ScoreNode::rule) > 0) {
      groups_with_tests_.push_back(&group);
    }
    for (const ScoreNode& part : group.parts) {
      if (part.rule != Rule::test) {
        index(part);
      }
    }
  }

  NodeResult result_of(const ScoreNode& node) {
    if (node.rule == Rule::test) {
      return test_result(node);
    }
    // A group that needs itself, by way of others, finds this entry and so fails.
    if (results_.try_emplace(&node).second) {
      results_[&node] = group_result(node);
    }
    return results_[&node];
  }

  [[nodiscard]] NodeResult test_result(const ScoreNode& test) const {
    const auto [passed, award] = (*result_of_)(test.name);
    double points = passed ? test.points : test.points_if_failed;
    if (test.takes_award && award.points) {
      points = *award.points;
    } else if (test.takes_award && award.share) {
      points = test.points * *award.share;
    }
    return {.passed = passed, .passed_every_test = passed, .points = points};
  }

  NodeResult group_result(const ScoreNode& group) {
    for (const std::string& name : group.needs) {
      if (groups_.contains(name) && !result_of(*groups_.at(name)).passed_every_test) {
        return {};
      }
    }
    NodeResult whole{.passed_every_test = true};
    std::vector<double> points;
    std::size_t passed = 0;
    for (const ScoreNode& part : group.parts) {
      const NodeResult result = result_of(part);
      points.push_back(result.points);
      passed += result.passed ? 1 : 0;
      whole.passed_every_test = whole.passed_every_test && result.passed_every_test;
      if (!result.passed && (group.stops_at_failure || group.passing == ScoreNode::Passing::all)) {
        break;
      }
    }
    whole.passed = passed == points.size() || group.passing == ScoreNode::Passing::always ||
                   (passed > 0 && group.passing == ScoreNode::Passing::any);
    whole.points = whole.passed ? combined(group.rule, points) : 0;
    return whole;
  }

  const ScoreNode* root_;
  const std::function<TestResult(const std::string&)>* result_of_;
  std::map<std::string, const ScoreNode*> groups_;
  std::vector<const ScoreNode*> groups_with_tests_;
  std::map<const ScoreNode*, NodeResult> results_;
};

}  // namespace

ScoreNode all_or_nothing(std::string name, double points, const std::vector<std::string>& tests) {
  ScoreNode group{.name = std::move(name), .rule = Rule::least};
  for (const std::string& test : tests) {
    group.parts.push_back({.name = test, .points = points});
  }
  return group;
}

Score score_of(const ScoreNode& root,
               const std::function<TestResult(const std::string& test)>& result_of) {
  return Scorer{root, result_of}.run();
}

std::string spelled_points(double points) {
  return without_trailing_zeros({points, 6});
}

}  // namespace quod::tester
