#include "export/contents.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>
#include <string_view>
#include <utility>

#include "core/text/text.hpp"
#include "tester/documents/documents.hpp"
#include "tester/toolchain/cache.hpp"

namespace quod {
namespace {

constexpr std::size_t mib = std::size_t{1} << 20U;

Value unquoted(const auto& value) {
  return Value{Value::Written{concat(value)}};
}

Value list_of(const std::vector<std::string>& words) {
  return Value{Value::List(words.begin(), words.end())};
}

/// The settings of a test or a group in the 2025-09 format.
Value::Record argument_keys(const tester::TestArguments& arguments) {
  Value::Record keys;
  if (!arguments.solution.empty()) {
    keys.push_back({"args", list_of(arguments.solution)});
  }
  if (!arguments.checker.empty()) {
    keys.push_back({"output_validator_args", list_of(arguments.checker)});
  }
  Value::Record by_name;
  for (const auto& [name, words] : arguments.validators) {
    by_name.push_back({name, list_of(words)});
  }
  if (!by_name.empty()) {
    keys.push_back({"input_validator_args",
                    by_name.front().name.empty() ? by_name.front().value : Value{by_name}});
  }
  return keys;
}

[[noreturn]] void refuse_in_legacy(const PackagedTest& test, std::string_view what) {
  throw UsageError{concat("the test ", test.name, " has ", what,
                          ", which the legacy format cannot hold: give --format 2025-09")};
}

/// The legacy format has one string, which judges split at blanks.
void add_legacy_flags(Value::Record& keys, const std::string& key,
                      const std::vector<std::string>& words, const PackagedTest& test) {
  for (const std::string& word : words) {
    if (word.empty() || std::ranges::any_of(word, is_blank)) {
      refuse_in_legacy(test, concat("the argument ", in_quotes(word)));
    }
  }
  if (!words.empty()) {
    keys.push_back({key, Value{joined(words, " ")}});
  }
}

Value::Record legacy_argument_keys(const PackagedTest& test, bool with_checker) {
  if (!test.arguments.solution.empty()) {
    refuse_in_legacy(test, "arguments for the solution");
  }
  Value::Record keys;
  if (with_checker) {
    add_legacy_flags(keys, "output_validator_flags", test.arguments.checker, test);
  }
  for (const auto& [name, words] : test.arguments.validators) {
    if (!name.empty()) {
      refuse_in_legacy(test, "different arguments for each input validator");
    }
    add_legacy_flags(keys, "input_validator_flags", words, test);
  }
  return keys;
}

void add_below(FileTree& files, const std::string& folder, FileTree more) {
  for (auto& [name, text] : more) {
    files[concat(folder, '/', name)] = std::move(text);
  }
}

void add_unless_empty(FileTree& files, const std::string& path, std::string text) {
  if (!text.empty()) {
    files[path] = std::move(text);
  }
}

void add_test(FileTree& files, std::string_view prefix, PackagedTest& test,
              std::string_view answer_extension) {
  files[concat(prefix, test.name, ".in")] = std::move(test.input);
  files[concat(prefix, test.name, answer_extension)] = std::move(test.answer);
}

/// Adds the samples or the secret tests. Settings that all of them share are written once. Others
/// are written for each test, or in the legacy format for each run of like tests, as a group.
void add_tests(FileTree& files, std::vector<PackagedTest>& tests, bool samples, bool is_legacy,
               const std::function<Value::Record(const PackagedTest&)>& keys_of) {
  std::vector<std::pair<PackagedTest*, std::string>> chosen;
  for (PackagedTest& test : tests) {
    if (test.is_sample == samples) {
      chosen.emplace_back(&test, tester::yaml_text(keys_of(test)));
    }
  }
  const bool are_alike = std::ranges::all_of(
      chosen, [&](const auto& test) { return test.second == chosen.front().second; });
  const std::string top = samples ? "data/sample/" : "data/secret/";
  std::string folder = top;
  for (std::size_t index = 0; index < chosen.size(); ++index) {
    const auto& [test, keys] = chosen[index];
    if (is_legacy && !are_alike && (index == 0 || keys != chosen[index - 1].second)) {
      if (samples && index > 0) {
        refuse_in_legacy(*test, "other arguments than the sample before it");
      }
      folder = samples ? top : concat(top, "from-", padded_number(index + 1, chosen.size()), '/');
    }
    const std::string own = are_alike ? "test_group" : test->name;
    add_unless_empty(files, concat(folder, is_legacy ? "testdata" : own, ".yaml"), keys);
    add_test(files, folder, *test, ".ans");
  }
}

/// Version 8, which is for ids made in one's own way. It does not depend on the secret tests' seed.
std::string uuid_of(const Contents& contents) {
  const PackagedTest& first = contents.tests.front();
  const std::string hash = tester::hash_of(
      concat(contents.title, '\n', contents.source, '\n', first.is_sample ? first.input : ""));
  return concat(hash.substr(0, 8), '-', hash.substr(8, 4), "-8", hash.substr(13, 3), "-a",
                hash.substr(17, 3), '-', hash.substr(20, 12));
}

/// The keys that both versions have.
void add_shared_keys(Value::Record& keys, const Contents& contents, Value::Record limits) {
  constexpr std::size_t usual_output_mib = 8;
  std::size_t output_mib = 0;
  for (const PackagedTest& test : contents.tests) {
    output_mib = std::max(output_mib, (2 * test.answer.size() / mib) + 1);
  }
  limits.push_back({"memory", unquoted(contents.limits.memory_bytes / mib)});
  if (output_mib > usual_output_mib) {
    limits.push_back({"output", unquoted(output_mib)});
  }
  keys.push_back({"name", Value{contents.title}});
  if (!contents.source.empty()) {
    keys.push_back({"source", Value{contents.source}});
  }
  keys.push_back({"limits", Value{std::move(limits)}});
}

void add_legacy_files(FileTree& files, Contents& contents) {
  const PackagedTest& first = contents.tests.front();
  // DOMjudge reads the checker's flags from problem.yaml only.
  const bool share_flags = std::ranges::all_of(contents.tests, [&](const PackagedTest& test) {
    return test.arguments.checker == first.arguments.checker;
  });
  Value::Record keys;
  add_shared_keys(keys, contents, {});
  if (contents.output_validator) {
    keys.push_back(
        {"validation", unquoted(contents.is_interactive ? "custom interactive" : "custom")});
    add_below(files, "output_validators/" + contents.output_validator->name,
              contents.output_validator->files);
  }
  if (share_flags) {
    add_legacy_flags(keys, "validator_flags", first.arguments.checker, first);
  }
  files["problem.yaml"] = tester::yaml_text(std::move(keys));
  // A legacy problem.yaml has no key for the time limit.
  const std::string seconds = exact_decimal(contents.limits.time.count());
  files[".timelimit"] = seconds + '\n';
  files["domjudge-problem.ini"] = concat("timelimit = ", seconds, '\n');
  files["problem_statement/problem.en.tex"] = contents.latex;
  add_unless_empty(files, "problem_statement/problem.html", contents.html);
  add_unless_empty(files, "problem_statement/problem.txt", contents.plain_text);
  for (const bool samples : {true, false}) {
    add_tests(files, contents.tests, samples, true,
              [&](const PackagedTest& test) { return legacy_argument_keys(test, !share_flags); });
  }
}

void add_2025_09_files(FileTree& files, Contents& contents) {
  const std::string seconds = exact_decimal(contents.limits.time.count());
  Value::Record limits{{"time_limit", unquoted(seconds)}};
  // The limit must be a multiple of the resolution, which is a second unless it is given.
  if (!seconds.ends_with(".0")) {
    limits.push_back({"time_resolution", unquoted(seconds)});
  }
  Value::Record keys{{"problem_format_version", unquoted("2025-09")},
                     {"type", unquoted(contents.is_interactive ? "interactive" : "pass-fail")},
                     {"uuid", unquoted(uuid_of(contents))}};
  add_shared_keys(keys, contents, std::move(limits));
  files["problem.yaml"] = tester::yaml_text(std::move(keys));
  if (contents.output_validator) {
    add_below(files, "output_validator", contents.output_validator->files);
  }
  // The format allows one statement for each language.
  if (contents.markdown.empty()) {
    files["statement/problem.en.tex"] = contents.latex;
  } else {
    files["statement/problem.en.md"] = contents.markdown;
  }
  for (const bool samples : {true, false}) {
    add_tests(files, contents.tests, samples, false,
              [](const PackagedTest& test) { return argument_keys(test.arguments); });
  }
}

}  // namespace

PackagedProgram with_build_script(const std::string& name, std::string source) {
  return {name,
          {{name + ".cpp", std::move(source)},
           {"build", concat("#!/bin/sh\ncd \"$(dirname \"$0\")\" || exit\n",
                            "exec ${CXX:-g++} -std=gnu++20 -O2 -o run ", name, ".cpp\n")}}};
}

std::string padded_number(std::uint64_t number, std::uint64_t largest) {
  return concat(std::string(concat(largest).size() - concat(number).size(), '0'), number);
}

std::string exact_decimal(double number) {
  std::array<char, 400> digits{};
  const std::string text{
      digits.data(),
      std::to_chars(digits.begin(), digits.end(), number, std::chars_format::fixed).ptr};
  return text.find('.') == std::string::npos ? text + ".0" : text;
}

FileTree package_files(Contents contents, PackageFormat format) {
  FileTree files;
  if (format == PackageFormat::oj) {
    for (PackagedTest& test : contents.tests) {
      add_test(files, test.is_sample ? "test/sample-" : "test/secret-", test, ".out");
    }
    return files;
  }
  for (const PackagedProgram& validator : contents.input_validators) {
    add_below(files, "input_validators/" + validator.name, validator.files);
  }
  add_below(files, "submissions/accepted", contents.accepted);
  add_below(files, "include", contents.included);
  if (format == PackageFormat::icpc_legacy) {
    add_legacy_files(files, contents);
  } else {
    add_2025_09_files(files, contents);
  }
  return files;
}

}  // namespace quod
