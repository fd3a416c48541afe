// The ICPC problem package format: legacy, 2023-07-draft and 2025-09.
#include "tester/layouts/icpc.hpp"

#include <algorithm>

#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/strings.hpp"
#include "tester/layouts/scores.hpp"
#include "tester/toolchain/shell_words.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

/// The format has a judge behave as if files with any other name were not there.
bool has_allowed_name(const fs::path& path) {
  constexpr std::string_view allowed =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-";
  // The format's own table of languages lists this extension.
  const std::string name = path.extension() == ".c++" ? path.stem() : path.filename();
  return !name.starts_with('-') && name.find_first_not_of(allowed) == std::string::npos;
}

/// In the order of their base names, in which the tests run.
std::vector<fs::path> package_entries(const fs::path& folder) {
  std::vector<fs::path> entries = entries_of(folder);
  std::erase_if(entries, [](const fs::path& path) {
    return !has_allowed_name(path) || path.filename() == "__pycache__" ||
           path.filename() == "__MACOSX";
  });
  std::ranges::stable_sort(entries, {}, [](const fs::path& path) { return path.stem(); });
  return entries;
}

bool is_program(const fs::path& path, const Languages& languages) {
  return is_folder(path) || languages.of_file(path) != nullptr || is_executable_program(path);
}

/// Unlike a program in a language that quod does not know, it needs no mention.
bool is_header_or_remark(const fs::path& path) {
  const fs::path extension = path.extension();
  return is_file(path) && (extension == ".h" || extension == ".hpp" || extension == ".md" ||
                           extension == ".txt" || path.filename() == "README");
}

/// A folder that holds nothing but one more folder stands for that one.
fs::path program_folder(const fs::path& path) {
  const std::vector<fs::path> inside = package_entries(path);
  return inside.size() == 1 && is_folder(inside.front()) ? inside.front() : path;
}

/// The first program of the installed languages: compiled ones first, since they are quick.
std::optional<Part> choose_reference(const FolderQuery& query, const Parts& parts) {
  std::optional<Part> best;
  int best_rank = 0;
  for (const fs::path& path : package_entries(query.folder / "submissions/accepted")) {
    for (const fs::path& file : is_folder(path) ? package_entries(path) : std::vector{path}) {
      const Language* language = query.languages->of_file(file);
      if (language == nullptr) {
        continue;
      }
      const bool is_usable =
          !find_on_path(language->tools.front()).empty() && language->key != "python2";
      const int rank = 1 + (is_usable ? 2 : 0) + (language->is_c_or_cpp() ? 1 : 0);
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
    for (const fs::path& path : package_entries(query.folder / name)) {
      if (is_program(path, *query.languages)) {
        parts.validators.push_back({.source = {.path = path}, .convention = Convention::icpc});
      } else if (!is_header_or_remark(path)) {
        parts.notes.push_back(concat(printable(path.filename().string()),
                                     " is left out: quod does not know its language"));
      }
    }
  }
}

bool is_of_kind(const Node& problem, std::string_view kind) {
  return std::ranges::count(problem["type"].words(), kind) > 0 ||
         std::ranges::count(problem["validation"].words(), kind) > 0;
}

bool is_legacy(const Node& problem) {
  return problem["problem_format_version"].text("legacy").starts_with("legacy");
}

void read_submissions(const FolderQuery& query, Parts& parts) {
  const auto add = [&](const char* kind, std::vector<fs::path>& solutions) {
    std::ranges::copy_if(package_entries(query.folder / "submissions" / kind),
                         std::back_inserter(solutions),
                         [&](const fs::path& path) { return is_program(path, *query.languages); });
  };
  add("accepted", parts.right_solutions);
  for (const char* kind : {"wrong_answer", "time_limit_exceeded", "run_time_error", "rejected",
                           "brute_force", "partially_accepted"}) {
    add(kind, parts.wrong_solutions);
  }
}

void read_checker(const FolderQuery& query, const Node& problem, Parts& parts) {
  const auto is = [&](std::string_view kind) { return is_of_kind(problem, kind); };
  if (is("multi-pass") || is("submit-answer")) {
    throw UsageError{concat(printable((query.folder / "problem.yaml").string()),
                            ": quod cannot judge a ",
                            is("multi-pass") ? "multi-pass" : "submit-answer", " problem")};
  }
  std::vector<fs::path> programs = package_entries(query.folder / "output_validators");
  std::erase_if(programs, is_header_or_remark);
  if (!package_entries(query.folder / "output_validator").empty()) {
    programs = {program_folder(query.folder / "output_validator")};
  } else if (is_legacy(problem) && !is("custom")) {
    programs.clear();
  }
  if (programs.size() > 1 || (programs.empty() && (is("custom") || is("interactive")))) {
    throw UsageError{concat(printable(query.folder.string()),
                            ": expected one output validator, found ", programs.size())};
  }
  parts.has_icpc_comparison = programs.empty();
  if (programs.empty()) {
    return;
  }
  const Part validator{.source = {.path = programs.front()}, .convention = Convention::icpc};
  if (is("interactive")) {
    parts.interactor = validator;
  } else {
    parts.checker = validator;
  }
}

std::optional<double> time_limit_of(const fs::path& folder, const Node& problem) {
  constexpr double longest = 1e9;
  if (const std::optional<double> stated = problem["limits"]["time_limit"].number()) {
    return stated;
  }
  for (const auto& [name, key] :
       {std::pair{".timelimit", ""}, {"domjudge-problem.ini", "timelimit"}}) {
    const std::string text =
        is_file(folder / name) ? read_document(folder / name, largest_yaml) : "";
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
  for (const fs::path& path : package_entries(group)) {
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
           .is_sample = name.starts_with("sample/"),
           .repair = Repair::none});
    }
  }
}

/// The English one, or else the first.
fs::path statement_in(const fs::path& folder) {
  fs::path found;
  for (const char* place : {"statement", "problem_statement"}) {
    for (const fs::path& file : package_entries(folder / place)) {
      if (file.filename().string().starts_with("problem.") &&
          (file.extension() == ".md" || file.extension() == ".tex") &&
          (found.empty() || file.stem() == "problem.en" || file.stem() == "problem")) {
        found = file;
      }
    }
  }
  return found;
}

void read_constants(const Node& constants, Parts& parts) {
  NamedTexts& values = parts.context.constants;
  for (const Node& constant : constants.children()) {
    if (constant.is_map()) {
      for (const Node& variant : constant.children()) {
        values[concat(constant.key(), '.', variant.key())] = variant.text();
      }
    }
    const std::string value = constant.is_map() ? constant["value"].text() : constant.text();
    values[constant.key()] = value;
    values[constant.key() + ".value"] = value;
  }
  for (const auto& [name, value] : values) {
    parts.statement_macros[concat("\\constant{", name, '}')] = value;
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

bool read_icpc_package(const FolderQuery& query, Parts& parts) {
  const fs::path& folder = query.folder;
  const bool generates = is_file(folder / "generators/generators.yaml");
  if (!is_file(folder / "problem.yaml") || (!is_folder(folder / "data") && !generates)) {
    return false;
  }
  const Node problem = read_yaml(folder / "problem.yaml");
  parts.layout = Layout::icpc;
  parts.layout_name =
      concat("ICPC package, ", printable(problem["problem_format_version"].text("legacy")));
  parts.title = title_in(problem["name"]);
  parts.statement = statement_in(folder);
  parts.context.package = fs::weakly_canonical(folder / ".");
  parts.time_limit = seconds_from(time_limit_of(folder, problem), 1);
  parts.memory_limit_bytes = bytes_from_mib(problem["limits"]["memory"].number().value_or(2048));
  parts.output_limit_bytes = bytes_from_mib(problem["limits"]["output"].number());
  parts.has_all_tests = true;
  parts.included_files = folder / "include";
  // BAPCtools deletes the tests that it did not make, and no test may lie beside a group.
  if (!generates && std::ranges::none_of(package_entries(folder / "data/secret"), is_folder)) {
    parts.kept.folder = folder / "data/secret";
  }
  read_constants(problem["constants"], parts);
  parts.reference = choose_reference(query, parts);
  read_validators(query, parts);
  read_checker(query, problem, parts);

  const TestArguments arguments = with_group_settings({}, folder / "data", parts);
  read_group(folder / "data/sample", arguments, 0, parts);
  read_group(folder / "data/secret", arguments, 0, parts);
  if (generates) {
    read_bapctools_generators(parts);
  }
  complete_arguments(problem, parts);
  read_submissions(query, parts);
  if (is_of_kind(problem, "scoring")) {
    parts.scoring = icpc_scores(is_legacy(problem), parts);
  }
  return true;
}

}  // namespace quod::tester
