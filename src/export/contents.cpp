#include "export/contents.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>
#include <string_view>
#include <utility>

#include "core/text/text.hpp"
#include "tester/toolchain/cache.hpp"

namespace quod {
namespace {

constexpr std::size_t mib = std::size_t{1} << 20U;

std::string yaml_quoted(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string quoted = "\"";
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    if (byte < ' ' || byte == 0x7F) {
      append(quoted, "\\x", hex[byte / 16], hex[byte % 16]);
    } else {
      append(quoted, character == '"' || character == '\\' ? "\\" : "", character);
    }
  }
  return quoted + '"';
}

std::string yaml_list(std::vector<std::string> words) {
  std::ranges::transform(words, words.begin(), yaml_quoted);
  return concat('[', joined(words, ", "), ']');
}

/// The settings of a test or a group in the 2025-09 format.
std::string argument_keys(const tester::TestArguments& arguments) {
  std::string keys;
  if (!arguments.solution.empty()) {
    append(keys, "args: ", yaml_list(arguments.solution), '\n');
  }
  if (!arguments.checker.empty()) {
    append(keys, "output_validator_args: ", yaml_list(arguments.checker), '\n');
  }
  keys += arguments.validators.empty() ? "" : "input_validator_args:\n";
  for (const auto& [name, words] : arguments.validators) {
    append(keys, "  ", name.empty() ? "" : yaml_quoted(name) + ": ", yaml_list(words), '\n');
  }
  return keys;
}

[[noreturn]] void refuse_in_legacy(const PackagedTest& test, std::string_view what) {
  throw UsageError{concat("the test ", test.name, " has ", what,
                          ", which the legacy format cannot hold: give --format 2025-09")};
}

/// The legacy format has one string, which judges split at blanks.
std::string legacy_flags(std::string_view key, const std::vector<std::string>& words,
                         const PackagedTest& test) {
  for (const std::string& word : words) {
    if (word.empty() || std::ranges::any_of(word, is_blank)) {
      refuse_in_legacy(test, concat("the argument ", in_quotes(word)));
    }
  }
  const std::string text = joined(words, " ");
  const bool is_plain =
      (text.starts_with("case_") || text.starts_with("float_")) &&
      text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_. ") == std::string::npos;
  return text.empty() ? "" : concat(key, ": ", is_plain ? text : yaml_quoted(text), '\n');
}

std::string legacy_argument_keys(const PackagedTest& test, bool with_checker) {
  if (!test.arguments.solution.empty()) {
    refuse_in_legacy(test, "arguments for the solution");
  }
  std::string keys =
      with_checker ? legacy_flags("output_validator_flags", test.arguments.checker, test) : "";
  for (const auto& [name, words] : test.arguments.validators) {
    if (!name.empty()) {
      refuse_in_legacy(test, "different arguments for each input validator");
    }
    keys += legacy_flags("input_validator_flags", words, test);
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
               const std::function<std::string(const PackagedTest&)>& keys_of) {
  std::vector<std::pair<PackagedTest*, std::string>> chosen;
  for (PackagedTest& test : tests) {
    if (test.is_sample == samples) {
      chosen.emplace_back(&test, keys_of(test));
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

/// The keys that both versions have. It ends inside `limits`.
std::string shared_keys(const Contents& contents) {
  constexpr std::size_t usual_output_mib = 8;
  std::size_t output_mib = 0;
  for (const PackagedTest& test : contents.tests) {
    output_mib = std::max(output_mib, (2 * test.answer.size() / mib) + 1);
  }
  return concat(
      "name: ", yaml_quoted(contents.title), '\n',
      contents.source.empty() ? "" : concat("source: ", yaml_quoted(contents.source), '\n'),
      "limits:\n  memory: ", contents.limits.memory_bytes / mib, '\n',
      output_mib > usual_output_mib ? concat("  output: ", output_mib, '\n') : "");
}

void add_legacy_files(FileTree& files, Contents& contents) {
  const PackagedTest& first = contents.tests.front();
  // DOMjudge reads the checker's flags from problem.yaml only.
  const bool share_flags = std::ranges::all_of(contents.tests, [&](const PackagedTest& test) {
    return test.arguments.checker == first.arguments.checker;
  });
  std::string keys = shared_keys(contents);
  if (contents.output_validator) {
    append(keys, "validation: custom", contents.is_interactive ? " interactive\n" : "\n");
    add_below(files, "output_validators/" + contents.output_validator->name,
              contents.output_validator->files);
  }
  files["problem.yaml"] =
      keys + (share_flags ? legacy_flags("validator_flags", first.arguments.checker, first) : "");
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
  // The limit must be a multiple of the resolution, which is a second unless it is given.
  files["problem.yaml"] =
      concat("problem_format_version: 2025-09\ntype: ",
             contents.is_interactive ? "interactive" : "pass-fail", "\nuuid: ", uuid_of(contents),
             '\n', shared_keys(contents), "  time_limit: ", seconds, '\n',
             seconds.ends_with(".0") ? "" : concat("  time_resolution: ", seconds, '\n'));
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
  (format == PackageFormat::icpc_legacy ? add_legacy_files : add_2025_09_files)(files, contents);
  return files;
}

}  // namespace quod
