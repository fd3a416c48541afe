#include "export/package.hpp"

#include <algorithm>
#include <chrono>
#include <string>
#include <utility>

#include "catalog/catalog.hpp"
#include "catalog/dataset_reader.hpp"
#include "catalog/generation.hpp"
#include "catalog/suggest.hpp"
#include "export/bundle.hpp"
#include "export/statement.hpp"
#include "lab/built_in_problem.hpp"

namespace quod {
namespace {

/// Where a format keeps its tests.
struct TestLayout {
  std::string_view sample_prefix;
  std::string_view secret_prefix;
  std::string_view answer_extension;
};

/// The sample, and a suite like the offline judge's, of which no two seeds share a test's seed.
FileTree test_files(const Entry& entry, std::uint64_t seed, const TestLayout& layout) {
  FileTree files;
  const auto add_unless_there = [&](const std::string& name, std::string input) {
    if (std::ranges::none_of(files, [&](const auto& file) { return file.second == input; })) {
      files[concat(name, layout.answer_extension)] = answer_all(entry, input);
      files[name + ".in"] = std::move(input);
    }
  };
  add_unless_there(concat(layout.sample_prefix, 1), sample_input_of(entry));
  const lab::BuiltInProblem problem{entry};
  const lab::Suite& suite = problem.suite();
  const std::size_t digits = concat(suite.judge_tests).size();
  for (std::uint64_t test = 1; test <= suite.judge_tests; ++test) {
    const std::uint64_t test_seed = (seed * suite.judge_tests) + test;
    const lab::Test made = problem.generate(test_seed);
    // The largest tests make up a package's bulk, so they come from the first round only.
    if (!made.is_at_limits || test <= suite.round_length) {
      const std::string number = concat(test);
      add_unless_there(concat(layout.secret_prefix, std::string(digits - number.size(), '0'),
                              number, '-', made.name, '-', made.shape),
                       problem.join(made.file));
    }
  }
  return files;
}

/// With a `build` script, since a judge's own compile command may not select C++20.
void add_validator(FileTree& files, std::string_view parent, std::string_view name,
                   std::string source) {
  const std::string folder = concat(parent, '/', name, '/');
  files[concat(folder, name, ".cpp")] = std::move(source);
  files[folder + "build"] = concat("#!/bin/sh\ncd \"$(dirname \"$0\")\" || exit\n",
                                   "exec ${CXX:-g++} -std=gnu++20 -O2 -o run ", name, ".cpp\n");
}

std::string validation_keys(const Entry& entry, bool has_validator) {
  if (has_validator) {
    return "validation: custom\n";
  }
  const std::optional<double> tolerance = entry.tolerance();
  return tolerance
             ? concat("validator_flags: float_absolute_tolerance ", Fixed{*tolerance, 9}, '\n')
             : "validator_flags: case_sensitive\n";
}

}  // namespace

FileTree icpc_package(const Entry& entry, std::uint64_t seed) {
  const Facts& facts = entry.facts();
  FileTree files = test_files(entry, seed,
                              {.sample_prefix = "data/sample/",
                               .secret_prefix = "data/secret/",
                               .answer_extension = ".ans"});
  const std::optional<std::string> output_validator = bundled_output_validator(entry);
  if (output_validator) {
    add_validator(files, "output_validators", "check", *output_validator);
  }
  add_validator(files, "input_validators", "validate", bundled_input_validator(entry));
  files["submissions/accepted/solution.cpp"] = bundled_solution(entry);
  files["problem_statement/problem.en.tex"] = latex_statement(entry);
  files["problem_statement/problem.html"] = html_statement(entry);
  files["problem.yaml"] = concat("name: \"", facts.title, "\"\nsource: \"", facts.origin,
                                 "\"\nlimits:\n  memory: ", facts.memory_limit_mib, '\n',
                                 validation_keys(entry, output_validator.has_value()));
  // A legacy problem.yaml has no key for the time limit.
  const Fixed seconds{std::chrono::duration<double>{facts.time_limit}.count(), 1};
  files[".timelimit"] = concat(seconds, '\n');
  files["domjudge-problem.ini"] = concat("timelimit = ", seconds, '\n');
  return files;
}

FileTree oj_package(const Entry& entry, std::uint64_t seed) {
  return test_files(entry, seed,
                    {.sample_prefix = "test/sample-",
                     .secret_prefix = "test/secret-",
                     .answer_extension = ".out"});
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
