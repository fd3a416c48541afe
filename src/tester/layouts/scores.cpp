#include "tester/layouts/scores.hpp"

#include <algorithm>
#include <map>

#include "core/text/numbers.hpp"
#include "core/text/tokens.hpp"
#include "tester/layouts/icpc.hpp"
#include "tester/layouts/test_files.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

using Rule = ScoreNode::Rule;
using Passing = ScoreNode::Passing;
constexpr double usual_total = 100;

/// The tests' names are paths below data/, and the tests of a group are next to each other.
ScoreNode tree_of_groups(const std::vector<TestSource>& tests) {
  ScoreNode root{.name = "", .rule = Rule::sum};
  for (const TestSource& test : tests) {
    ScoreNode* group = &root;
    fs::path name;
    for (const fs::path& folder : fs::path{test.name}.parent_path()) {
      name /= folder;
      auto part = std::ranges::find_if(group->parts, [&](const ScoreNode& other) {
        return other.rule != Rule::test && other.name == name;
      });
      if (part == group->parts.end()) {
        part = group->parts.insert(part, {.name = name, .rule = Rule::sum});
      }
      group = &*part;
    }
    group->parts.push_back({.name = test.name});
  }
  return root;
}

/// What a testdata.yaml leaves to the groups below it.
struct LegacyGrading {
  std::string on_reject = "break";
  std::string grading = "default";
  std::vector<std::string> flags{};
  double accept_score = 1;
  double reject_score = 0;

  [[nodiscard]] bool has(std::string_view flag) const {
    return std::ranges::count(flags, flag) > 0;
  }
};

double signed_number(const Node& value, double otherwise) {
  const std::optional<double> number = value ? parse_real(value.text()) : otherwise;
  if (!number) {
    value.fail("a number");
  }
  return *number;
}

void take_grader_flags(const LegacyGrading& grading, ScoreNode& group) {
  static const std::map<std::string_view, Rule> rules{
      {"sum", Rule::sum}, {"avg", Rule::average}, {"min", Rule::least}, {"max", Rule::most}};
  for (const std::string& flag : grading.flags) {
    if (rules.contains(flag)) {
      group.rule = rules.at(flag);
    } else if (flag == "always_accept") {
      group.passing = Passing::always;
    } else if (flag == "worst_error" || flag == "first_error") {
      group.passing = Passing::all;
    }
  }
  if (grading.has("accept_if_any_accepted") && group.passing == Passing::all) {
    group.passing = Passing::any;
  }
  if (grading.has("ignore_sample") && group.name.empty()) {
    std::erase_if(group.parts, [](const ScoreNode& part) { return part.name == "sample"; });
  }
}

/// False if the package has a grader of its own.
bool grade_legacy(ScoreNode& group, const LegacyGrading& above, const Parts& parts) {
  const Node own = read_settings(parts.folder / "data" / group.name / "testdata.yaml", parts);
  const LegacyGrading grading{
      .on_reject = own["on_reject"].text(above.on_reject),
      .grading = own["grading"].text(above.grading),
      .flags = own["grader_flags"] ? own["grader_flags"].words() : above.flags,
      .accept_score = signed_number(own["accept_score"], above.accept_score),
      .reject_score = signed_number(own["reject_score"], above.reject_score)};
  take_grader_flags(grading, group);
  group.stops_at_failure = grading.on_reject == "break";
  for (ScoreNode& part : group.parts) {
    if (part.rule == Rule::test) {
      part.points = grading.accept_score;
      part.points_if_failed = grading.reject_score;
      part.takes_award = true;
    } else if (!grade_legacy(part, grading, parts)) {
      return false;
    }
  }
  return grading.grading != "custom";
}

/// For `secret`, or a group in it.
void grade_group(ScoreNode& group, const Parts& parts) {
  const Node own = read_settings(parts.folder / "data" / group.name / "test_group.yaml", parts);
  // The drafts of the format had these keys below `scoring`.
  const Node total = own["scoring"] ? own["scoring"]["score"] : own["max_score"];
  const Node way = own["scoring"] ? own["scoring"]["aggregation"] : own["score_aggregation"];
  const bool is_secret = group.name == "secret";
  const std::string aggregation = way.text(is_secret ? "sum" : "pass-fail");
  if (aggregation != "sum" && aggregation != "min" && aggregation != "pass-fail") {
    way.fail("sum, min or pass-fail");
  }
  const double points =
      total.text() == "unbounded" ? 0 : total.number().value_or(is_secret ? usual_total : 0);
  group.needs = (own["scoring"] ? own["scoring"] : own)["require_pass"].words();
  group.rule = aggregation == "sum" ? Rule::sum : Rule::least;
  group.passing = aggregation == "pass-fail" ? Passing::all : Passing::always;
  const std::function<void(ScoreNode&)> all_worth_total = [&](ScoreNode& node) {
    node.points = points;
    node.rule = node.rule == Rule::test ? Rule::test : Rule::least;
    std::ranges::for_each(node.parts, all_worth_total);
  };
  for (ScoreNode& part : group.parts) {
    if (aggregation == "pass-fail") {
      all_worth_total(part);
    } else if (part.rule != Rule::test) {
      grade_group(part, parts);
    } else {
      part.points =
          aggregation == "sum" ? points / static_cast<double>(group.parts.size()) : points;
      part.takes_award = true;
    }
  }
}

/// `sub1` for `sub1/3.in`, and for `sub1/input/3.txt`.
fs::path subtask_of(const TestSource& test) {
  const fs::path folder = fs::path{test.name}.parent_path();
  return names_inputs_or_answers(folder.filename().string()) ? folder.parent_path() : folder;
}

}  // namespace

std::optional<ScoreNode> icpc_scores(bool is_legacy, Parts& parts) {
  ScoreNode root = tree_of_groups(parts.tests);
  const auto secret = std::ranges::find(root.parts, "secret", &ScoreNode::name);
  if (secret == root.parts.end() || !is_folder(parts.folder / "data/secret")) {
    parts.notes.emplace_back("scores are not computed, since data/secret has no tests");
    return std::nullopt;
  }
  if (!is_legacy) {
    root.passing = Passing::always;
    grade_group(*secret, parts);
  } else if (!grade_legacy(root, {}, parts)) {
    parts.notes.emplace_back("scores are not computed, since the package has a grader of its own");
    return std::nullopt;
  }
  return root;
}

std::optional<ScoreNode> subtasks_of(const Parts& parts) {
  std::vector<fs::path> folders;
  std::map<fs::path, std::vector<std::string>> tests;
  for (const TestSource& test : parts.tests) {
    const fs::path folder = subtask_of(test);
    if (test.is_sample || folder.empty()) {
      continue;
    }
    if (!tests.contains(folder)) {
      folders.push_back(folder);
    }
    tests[folder].push_back(test.name);
  }
  // Tests that lie beside the subtasks' folders, such as kept ones, belong to none.
  std::erase_if(folders, [&](const fs::path& folder) {
    return std::ranges::any_of(
        tests, [&](const auto& other) { return other.first.parent_path() == folder; });
  });
  if (folders.size() < 2) {
    return std::nullopt;
  }
  const auto states_points = [&](const fs::path& folder) {
    return is_file(parts.folder / folder / "points");
  };
  const bool has_points = std::ranges::any_of(folders, states_points);
  ScoreNode root{.name = "", .rule = Rule::sum, .passing = Passing::always};
  for (const fs::path& folder : folders) {
    const double points = has_points ? number_in_file(parts.folder / folder / "points", "30")
                                     : usual_total / static_cast<double>(folders.size());
    root.parts.push_back(all_or_nothing(folder, points, tests[folder]));
  }
  return root;
}

double number_in_file(const fs::path& file, std::string_view example) {
  const std::string text = read_text_file(file);
  const std::vector<std::string_view> tokens = tokens_of(text);
  const std::optional<double> number =
      tokens.size() == 1 ? parse_real(tokens.front()) : std::nullopt;
  if (!number || *number < 0) {
    throw UsageError{concat(printable(file.string()), ":1: expected one number, such as ", example,
                            ", found ", in_quotes(text))};
  }
  return *number;
}

}  // namespace quod::tester
