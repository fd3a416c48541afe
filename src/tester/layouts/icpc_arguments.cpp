// The arguments that an ICPC package gives to solutions and validators, for each test.
#include <algorithm>
#include <map>
#include <tuple>

#include "tester/layouts/icpc.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

/// The legacy format's way to give flags to one validator.
bool is_name_and_flags(const Node& given) {
  return given.is_map() && given.key().ends_with("_flags") && (given["name"] || given["flags"]);
}

std::map<std::string, std::vector<std::string>> validator_arguments(const Node& given) {
  if (is_name_and_flags(given)) {
    return {{given["name"].text(), given["flags"].words()}};
  }
  if (!given.is_map()) {
    return {{"", given.words()}};
  }
  std::map<std::string, std::vector<std::string>> by_name;
  for (const Node& validator : given.children()) {
    by_name[validator.key()] = validator.words();
  }
  return by_name;
}

/// The settings in generators.yaml are parsed before the constants are put in.
void fill_in_constants(std::vector<std::string>& words, const NamedTexts& constants) {
  for (std::string& word : words) {
    word = with_constants(std::move(word), constants);
  }
}

void complete(TestArguments& arguments, const std::vector<std::string>& checker_flags,
              const NamedTexts& constants) {
  arguments.checker.insert(arguments.checker.begin(), checker_flags.begin(), checker_flags.end());
  fill_in_constants(arguments.checker, constants);
  fill_in_constants(arguments.solution, constants);
  // Every input validator gets the solution's arguments after its own.
  if (!arguments.solution.empty()) {
    arguments.validators.try_emplace("");
  }
  for (auto& [name, words] : arguments.validators) {
    fill_in_constants(words, constants);
    words.insert(words.end(), arguments.solution.begin(), arguments.solution.end());
  }
}

/// The commonest in the last group, which has the widest limits where there are subtasks.
TestArguments commonest_arguments(const std::vector<TestSource>& tests) {
  using Words = std::vector<std::string>;
  const fs::path group = fs::path{tests.back().name}.parent_path();
  std::map<std::tuple<Words, Words, std::map<std::string, Words>>, int> counts;
  TestArguments commonest;
  int most = 0;
  for (const TestSource& test : tests) {
    if (fs::path{test.name}.parent_path() != group) {
      continue;
    }
    const TestArguments& given = test.arguments;
    const int count = ++counts[{given.solution, given.checker, given.validators}];
    if (count >= most) {
      most = count;
      commonest = given;
    }
  }
  return commonest;
}

}  // namespace

Node read_settings(const fs::path& file, const Parts& parts) {
  if (!is_file(file)) {
    return {};
  }
  const std::string text = read_document(file, largest_yaml);
  // Constants can multiply a file's size, as aliases can.
  std::size_t longest = 0;
  for (const auto& [name, value] : parts.context.constants) {
    longest = std::max(longest, value.size());
  }
  const auto most_uses = static_cast<std::size_t>(std::ranges::count(text, '{')) / 2;
  if (most_uses * longest > largest_expansion) {
    throw UsageError{concat(printable(file.string()), ": its constants may make it larger than ",
                            largest_expansion >> 20U, " MiB")};
  }
  return parse_yaml(with_constants(text, parts.context.constants), file);
}

TestArguments with_settings(TestArguments arguments, const Node& settings) {
  if (settings["args"]) {
    arguments.solution = settings["args"].words();
  }
  for (const char* key : {"output_validator_flags", "output_validator_args"}) {
    if (const Node given = settings[key]) {
      arguments.checker = is_name_and_flags(given) ? given["flags"].words() : given.words();
    }
  }
  for (const char* key : {"input_validator_flags", "input_validator_args"}) {
    if (const Node given = settings[key]) {
      arguments.validators = validator_arguments(given);
    }
  }
  return arguments;
}

TestArguments with_group_settings(TestArguments arguments, const fs::path& group,
                                  const Parts& parts) {
  for (const char* name : {"testdata.yaml", "test_group.yaml"}) {
    arguments = with_settings(std::move(arguments), read_settings(group / name, parts));
  }
  return arguments;
}

void complete_arguments(const Node& problem, Parts& parts) {
  if (parts.tests.empty()) {
    const fs::path data = parts.folder / "data";
    parts.usual_arguments =
        with_group_settings(with_group_settings({}, data, parts), data / "secret", parts);
  } else {
    parts.usual_arguments = commonest_arguments(parts.tests);
  }
  const std::vector<std::string> flags = problem["validator_flags"].words();
  complete(parts.usual_arguments, flags, parts.context.constants);
  for (std::vector<TestSource>* list : {&parts.tests, &parts.generators}) {
    for (TestSource& test : *list) {
      complete(test.arguments, flags, parts.context.constants);
    }
  }
}

}  // namespace quod::tester
