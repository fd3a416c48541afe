// The ICPC problem package format: legacy, 2023-07-draft and 2025-09.
#include "lab/layouts/icpc.hpp"

#include <algorithm>

#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/strings.hpp"
#include "lab/toolchain/shell_words.hpp"

namespace quod::lab {

namespace fs = std::filesystem;

namespace {

Node read_settings(const fs::path& file, const Parts& parts) {
  return is_file(file)
             ? parse_yaml(with_constants(read_text_file(file), parts.context.constants), file)
             : Node{};
}

/// A folder that holds nothing but one more folder stands for that one.
fs::path program_folder(const fs::path& path) {
  const std::vector<fs::path> inside = entries_of(path);
  return inside.size() == 1 && is_folder(inside.front()) ? inside.front() : path;
}

/// The first program of the installed languages: compiled ones first, since they are quick.
std::optional<Part> choose_reference(const FolderQuery& query, const Parts& parts) {
  std::optional<Part> best;
  int best_rank = 0;
  for (const fs::path& path : entries_of(query.folder / "submissions/accepted")) {
    for (const fs::path& file : is_folder(path) ? entries_of(path) : std::vector{path}) {
      const Language* language = query.languages->of_file(file);
      if (language == nullptr) {
        continue;
      }
      const int rank =
          1 +
          (find_on_path(language->tools.front()).empty() || language->key == "python2" ? 0 : 2) +
          (language->is_c_or_cpp() ? 1 : 0);
      if (rank > best_rank) {
        best = Part{.source = as_solution(parts, {.path = path}, *query.languages)};
        best_rank = rank;
      }
    }
  }
  return best;
}

void read_validators(const FolderQuery& query, Parts& parts) {
  for (const char* name : {"input_validators", "input_format_validators"}) {
    for (const fs::path& path : entries_of(query.folder / name)) {
      if (is_folder(path) || query.languages->of_file(path) != nullptr ||
          is_executable_program(path)) {
        parts.validators.push_back({.source = {.path = path}, .convention = Convention::icpc});
      } else if (path.extension() != ".h" && path.extension() != ".md") {
        parts.notes.push_back(concat(printable(path.filename().string()),
                                     " is left out: quod does not know its language"));
      }
    }
  }
}

void read_checker(const FolderQuery& query, const Node& problem, Parts& parts) {
  std::vector<std::string> kinds = problem["type"].words();
  std::ranges::copy(problem["validation"].words(), std::back_inserter(kinds));
  const auto is = [&](std::string_view kind) { return std::ranges::count(kinds, kind) > 0; };
  if (is("multi-pass") || is("submit-answer")) {
    throw UsageError{concat(printable((query.folder / "problem.yaml").string()),
                            ": quod cannot judge a ",
                            is("multi-pass") ? "multi-pass" : "submit-answer", " problem")};
  }
  if (is("scoring") || is("score")) {
    parts.notes.emplace_back("scores are not computed: a solution must pass every test");
  }
  std::vector<fs::path> programs = entries_of(query.folder / "output_validators");
  const bool is_legacy = problem["problem_format_version"].text("legacy").starts_with("legacy");
  if (is_folder(query.folder / "output_validator")) {
    programs = {program_folder(query.folder / "output_validator")};
  } else if (is_legacy && !is("custom")) {
    programs.clear();
  }
  if (programs.size() > 1 || (programs.empty() && (is("custom") || is("interactive")))) {
    throw UsageError{concat(printable(query.folder.string()),
                            ": expected one output validator, found ", programs.size())};
  }
  parts.has_icpc_comparison = programs.empty();
  if (!programs.empty()) {
    (is("interactive") ? parts.interactor : parts.checker) =
        Part{.source = {.path = programs.front()}, .convention = Convention::icpc};
  }
}

std::optional<double> time_limit_of(const fs::path& folder, const Node& problem) {
  constexpr double longest = 1e9;
  if (const std::optional<double> stated = problem["limits"]["time_limit"].number()) {
    return stated;
  }
  for (const auto& [name, key] :
       {std::pair{".timelimit", ""}, {"domjudge-problem.ini", "timelimit"}}) {
    const std::string text = is_file(folder / name) ? read_text_file(folder / name) : "";
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
      ++number;
      const std::vector<std::string> words = split_words(replaced(std::string{line}, "=", " "));
      const std::size_t start = *key == '\0' ? 0 : 1;
      if (words.empty() || (start == 1 && words.front() != key)) {
        continue;
      }
      const std::optional<double> seconds = parse_real(start < words.size() ? words[start] : "");
      if (!(seconds > 0 && seconds <= longest)) {
        throw UsageError{concat(printable((folder / name).string()), ':', number,
                                ": expected a time limit in seconds, found ", in_quotes(line))};
      }
      return seconds;
    }
  }
  return std::nullopt;
}

void read_group(const fs::path& group, const TestArguments& inherited, int depth, Parts& parts) {
  constexpr int deepest = 16;  // A link may lead in a circle.
  const TestArguments arguments = with_group_settings(inherited, group, parts);
  for (const fs::path& path : entries_of(group)) {
    const std::string name =
        fs::path{path}.replace_extension().lexically_relative(parts.folder / "data");
    if (path.extension() == ".files") {
      throw UsageError{
          concat(printable(path.string()), ": quod cannot give a test files of its own")};
    }
    if (is_folder(path) && depth < deepest) {
      read_group(path, arguments, depth + 1, parts);
    } else if (path.extension() == ".in") {
      const fs::path answer = fs::path{path}.replace_extension(".ans");
      parts.tests.push_back(
          {.name = name,
           .input_file = path,
           .answer_file = is_file(answer) ? answer : "",
           .arguments = with_settings(
               arguments, read_settings(fs::path{path}.replace_extension(".yaml"), parts)),
           .is_sample = name.starts_with("sample/")});
    }
  }
}

/// The English one, or else the first.
fs::path statement_in(const fs::path& folder) {
  fs::path found;
  for (const char* place : {"statement", "problem_statement"}) {
    for (const fs::path& file : entries_of(folder / place)) {
      if (file.filename().string().starts_with("problem.") &&
          (file.extension() == ".md" || file.extension() == ".tex") &&
          (found.empty() || file.stem() == "problem.en")) {
        found = file;
      }
    }
  }
  return found;
}

/// For the settings that generators.yaml holds, which are parsed before the constants are put in.
void fill_in_constants(TestArguments& arguments, const NamedTexts& constants) {
  const auto fill_in = [&](std::vector<std::string>& words) {
    for (std::string& word : words) {
      word = with_constants(std::move(word), constants);
    }
  };
  fill_in(arguments.solution);
  fill_in(arguments.checker);
  for (auto& [name, words] : arguments.validators) {
    fill_in(words);
  }
}

std::string title_in(const Node& name) {
  if (!name.is_map()) {
    return name.text();
  }
  const std::vector<Node> names = name.children();
  return name["en"].text(names.empty() ? "" : names.front().text());
}

}  // namespace

TestArguments with_settings(TestArguments arguments, const Node& settings) {
  if (settings["args"]) {
    arguments.solution = settings["args"].words();
  }
  for (const Node& given :
       {settings["output_validator_flags"], settings["output_validator_args"]}) {
    arguments.checker = given ? given.words() : arguments.checker;
  }
  for (const Node& given : {settings["input_validator_flags"], settings["input_validator_args"]}) {
    if (given.is_map()) {
      arguments.validators.clear();
      for (const Node& validator : given.children()) {
        arguments.validators[validator.key()] = validator.words();
      }
    } else if (given) {
      arguments.validators = {{"", given.words()}};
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

bool read_icpc_package(const FolderQuery& query, Parts& parts) {
  const fs::path& folder = query.folder;
  const bool generates = is_file(folder / "generators/generators.yaml");
  if (!is_file(folder / "problem.yaml") || (!is_folder(folder / "data") && !generates)) {
    return false;
  }
  const Node problem = read_yaml(folder / "problem.yaml");
  parts.layout =
      concat("ICPC package, ", printable(problem["problem_format_version"].text("legacy")));
  parts.title = title_in(problem["name"]);
  parts.statement = statement_in(folder);
  parts.context.package = fs::weakly_canonical(folder / ".");
  parts.time_limit = seconds_from(time_limit_of(folder, problem), 1);
  parts.memory_limit_bytes = bytes_from_mib(problem["limits"]["memory"].number().value_or(2048));
  parts.has_all_tests = true;
  parts.included_files = folder / "include";
  // BAPCtools deletes the tests that it did not make, and no test may lie beside a group.
  if (!generates && std::ranges::none_of(entries_of(folder / "data/secret"), is_folder)) {
    parts.kept.folder = folder / "data/secret";
  }
  for (const Node& constant : problem["constants"].children()) {
    for (const Node& variant : constant.is_map() ? constant.children() : std::vector<Node>{}) {
      parts.context.constants[concat(constant.key(), '.', variant.key())] = variant.text();
    }
    parts.context.constants[constant.key()] = parts.context.constants[constant.key() + ".value"] =
        (constant.is_map() ? constant["value"] : constant).text();
  }
  for (const auto& [name, value] : parts.context.constants) {
    parts.statement_macros[concat("\\constant{", name, '}')] = value;
  }
  parts.reference = choose_reference(query, parts);
  read_validators(query, parts);
  read_checker(query, problem, parts);

  const TestArguments arguments = with_group_settings({}, folder / "data", parts);
  read_group(folder / "data/sample", arguments, 0, parts);
  read_group(folder / "data/secret", arguments, 0, parts);
  if (generates) {
    read_bapctools_generators(parts);
  }
  const std::vector<std::string> flags = problem["validator_flags"].words();
  for (std::vector<TestSource>* list : {&parts.tests, &parts.generators}) {
    for (TestSource& test : *list) {
      test.arguments.checker.insert(test.arguments.checker.begin(), flags.begin(), flags.end());
      fill_in_constants(test.arguments, parts.context.constants);
    }
  }
  return true;
}

}  // namespace quod::lab
