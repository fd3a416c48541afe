#include "export/package.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "catalog/catalog.hpp"
#include "catalog/dataset_reader.hpp"
#include "catalog/generation.hpp"
#include "core/text/strings.hpp"
#include "export/bundle.hpp"
#include "export/statement.hpp"
#include "tester/campaign/built_in_problem.hpp"

namespace quod {
namespace {

/// The sample, and a suite like the offline judge's, of which no two seeds share a test's seed.
std::vector<PackagedTest> tests_of(const Entry& entry, std::uint64_t seed) {
  std::vector<std::string> flags;
  if (!entry.has_own_judge()) {
    const std::optional<double> tolerance = entry.tolerance();
    flags = tolerance
                ? std::vector<std::string>{"float_absolute_tolerance", concat(Fixed{*tolerance, 9})}
                : std::vector<std::string>{"case_sensitive"};
  }
  std::vector<PackagedTest> tests;
  const auto add_unless_there = [&](std::string name, const std::string& input) {
    if (std::ranges::count(tests, input, &PackagedTest::input) == 0) {
      tests.push_back({.name = std::move(name),
                       .input = input,
                       .answer = answer_all(entry, input),
                       .is_sample = tests.empty(),
                       .arguments = {.checker = flags}});
    }
  };
  add_unless_there("1", sample_input_of(entry));
  const tester::BuiltInProblem problem{entry};
  const tester::Suite& suite = problem.problem().suite;
  for (std::uint64_t test = 1; test <= suite.judge_tests; ++test) {
    const std::uint64_t test_seed = (seed * suite.judge_tests) + test;
    const tester::Test made = problem.suite_test(test_seed);
    // The largest tests make up a package's bulk, so they come from the first round only.
    if (!made.is_at_limits || test <= suite.round_length) {
      add_unless_there(
          concat(padded_number(test, suite.judge_tests), '-', made.name, '-', made.shape),
          problem.join(made.file));
    }
  }
  return tests;
}

}  // namespace

Contents contents_of(const Entry& entry, std::uint64_t seed) {
  const Facts& facts = entry.facts();
  Contents contents{
      .title = std::string{facts.title},
      .source = std::string{facts.origin},
      .limits = {.time = facts.time_limit, .memory_bytes = facts.memory_limit_mib << 20U},
      .tests = tests_of(entry, seed),
      .input_validators = {with_build_script("validate", bundled_input_validator(entry))},
      .accepted = {{"solution.cpp", bundled_solution(entry)}},
      .latex = latex_statement(entry),
      .html = html_statement(entry)};
  if (const std::optional<std::string> source = bundled_output_validator(entry)) {
    contents.output_validator = with_build_script("check", *source);
  }
  return contents;
}

std::vector<const Entry*> contest_problems(std::string_view contest) {
  std::vector<const Entry*> problems;
  const std::string prefix = lower_case(contest) + '-';
  for (const Entry* entry : all_entries()) {
    if (std::ranges::any_of(entry->facts().judge_ids,
                            [&](std::string_view id) { return id.starts_with(prefix); })) {
      problems.push_back(entry);
    }
  }
  return problems;
}

}  // namespace quod
