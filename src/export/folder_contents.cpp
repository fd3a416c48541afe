#include "export/folder_contents.hpp"

#include <algorithm>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "export/bundle.hpp"
#include "export/program_files.hpp"
#include "export/statement.hpp"
#include "export/wrappers.hpp"
#include "platform/files.hpp"
#include "platform/interrupt.hpp"
#include "tester/folder/solution_building.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod {
namespace {

std::vector<std::string> checker_arguments(const tester::Parts& parts, const tester::Test& test) {
  if (const std::optional<tester::Part>& judge =
          parts.interactor ? parts.interactor : parts.checker) {
    return judge->convention == tester::Convention::icpc ? test.arguments.checker
                                                         : std::vector<std::string>{};
  }
  if (parts.has_icpc_comparison) {
    return test.arguments.checker;
  }
  const tester::Comparison& rules = parts.comparison;
  std::vector<std::string> words;
  if (!rules.ignores_case) {
    words.emplace_back("case_sensitive");
  }
  if (rules.compares_spacing) {
    words.emplace_back("space_change_sensitive");
  }
  for (const auto& [flag, error] : {std::pair{"float_absolute_tolerance", rules.absolute_error},
                                    {"float_relative_tolerance", rules.relative_error}}) {
    if (error) {
      words.insert(words.end(), {flag, exact_decimal(*error)});
    }
  }
  return words;
}

/// By the validators' names in the package, or under the empty name if all get the same.
std::map<std::string, std::vector<std::string>> validator_arguments(const tester::Parts& parts,
                                                                    const Contents& contents,
                                                                    const tester::Test& test) {
  std::map<std::string, std::vector<std::string>> all;
  for (std::size_t index = 0; index < contents.input_validators.size(); ++index) {
    std::vector<std::string>& words = all[contents.input_validators[index].name];
    for (const auto& [name, given] : test.arguments.validators) {
      if (index < parts.validators.size() &&
          (name.empty() || name == parts.validators[index].source.path.stem() ||
           name == parts.validators[index].source.path.filename())) {
        words = given;
      }
    }
  }
  if (!all.empty() && std::ranges::all_of(all, [&](const auto& one) {
        return one.second == all.begin()->second;
      })) {
    all = {{"", all.begin()->second}};
  }
  std::erase_if(all, [](const auto& one) { return one.second.empty(); });
  return all;
}

/// A judge would accept it too.
void warn_of_wrong_solutions_that_pass(const Contents& contents,
                                       const std::vector<tester::Test>& tests,
                                       const tester::FolderProblem& folder,
                                       tester::Toolchain& toolchain,
                                       const FolderPackaging& request) {
  for (const std::filesystem::path& path : folder.parts().wrong_solutions) {
    const std::string name = printable(path.string());
    try {
      const tester::Solution solution = build_solution(
          folder.parts(), toolchain,
          {.source = {{.path = path}}, .limits = contents.limits, .say = [](std::string_view) {}});
      const tester::Referee referee{folder.problem(), solution};
      std::size_t passed = 0;
      for (; passed < tests.size(); ++passed) {
        tester::Test test = tests[passed];
        test.file = {contents.tests[passed].input};
        test.answer = contents.tests[passed].answer;
        if (referee.try_test(std::move(test)).failed()) {
          break;
        }
      }
      if (passed == tests.size()) {
        request.warn(concat("the wrong solution ", name,
                            " passes every test: `quod stress FOLDER --keep` hunts for more"));
      }
    } catch (const UsageError& fault) {
      const std::string_view cause = fault.what();
      request.warn(concat("the wrong solution ", name,
                          " was not tried: ", cause.substr(0, cause.find('\n'))));
    }
  }
}

void add_folder_tests(Contents& contents, const tester::FolderProblem& folder,
                      tester::Toolchain& toolchain, const FolderPackaging& request) {
  const tester::Parts& parts = folder.parts();
  const std::uint64_t stored = parts.tests.size();
  const std::uint64_t total = folder.problem().suite.judge_tests;
  // The usual seed, 1, gives the tests that `judge` runs. No two seeds share a test's seed.
  const std::uint64_t seeds_before = (request.seed ^ 1U) * (total - stored);
  // Their texts are in the contents.
  std::vector<tester::Test> tests;
  for (std::uint64_t number = 1; number <= total; ++number) {
    if (is_interrupted()) {
      throw Interrupted{};
    }
    const bool is_stored = number <= stored;
    tester::Test test =
        folder.problem().inputs->suite_test(is_stored ? number : seeds_before + number);
    if (test.is_unjudged) {
      request.warn(concat("a test is left out, since the reference ",
                          test.is_invalid ? "fails an assertion on it: " : "is too slow for it: ",
                          test.name, ", ", test.shape));
    }
    if (!is_stored && (test.is_unjudged || std::ranges::count(contents.tests, test.file[0],
                                                              &PackagedTest::input) > 0)) {
      continue;
    }
    if (is_stored && !parts.tests[number - 1].generator &&
        folder.problem().validator->refusal(test.file[0], test.arguments)) {
      request.warn(concat("the validator refuses the test ", printable(test.name)));
    }
    std::string answer =
        test.answer ? std::move(*test.answer) : folder.problem().oracle->answer(test);
    // The format wants a last line end, and only its own checker can be told to look at one.
    if (!parts.has_icpc_comparison) {
      answer = tester::with_last_line_end(std::move(answer));
    }
    contents.tests.push_back(
        {.name = concat(padded_number(number, total), '-', fit_name(test.name)),
         .input = std::move(test.file[0]),
         .answer = std::move(answer),
         .is_sample = test.is_sample,
         .arguments = {.solution = test.arguments.solution,
                       .checker = checker_arguments(parts, test),
                       .validators = validator_arguments(parts, contents, test)}});
    tests.push_back(std::move(test));
  }
  warn_of_wrong_solutions_that_pass(contents, tests, folder, toolchain, request);
  if (total == stored && request.seed != 1) {
    request.warn("--seed changes nothing, since the folder fixes all its tests");
  }
}

void add_input_validators(Contents& contents, const tester::Parts& parts,
                          tester::Toolchain& toolchain, const FolderPackaging& request) {
  for (const tester::Part& validator : parts.validators) {
    PackagedProgram program = input_validator_of(validator, parts, toolchain);
    while (std::ranges::count(contents.input_validators, program.name, &PackagedProgram::name) >
           0) {
      program.name += '2';
    }
    contents.input_validators.push_back(std::move(program));
  }
  if (contents.input_validators.empty()) {
    request.warn(
        "there is no input validator, and judges' tools want one: give --validator PROGRAM");
  }
}

void add_reference(Contents& contents, const tester::Parts& parts, tester::Toolchain& toolchain,
                   const FolderPackaging& request) {
  if (!parts.reference) {
    request.warn("there is no accepted solution, and judges' tools want one: give --brute PROGRAM");
    return;
  }
  tester::ProgramSource source = parts.reference->source;
  const tester::Language* language = toolchain.language_of(source);
  if (language == nullptr) {
    request.warn(concat("the reference ", printable(source.path.string()),
                        " is left out: an accepted solution must be source code"));
    return;
  }
  // The judge adds these itself.
  std::erase_if(source.companions, [&](const std::filesystem::path& file) {
    return !parts.included_files.empty() &&
           file.parent_path().parent_path() == parts.included_files;
  });
  ProgramFiles gathered{parts.context};
  const std::string first = gathered.add(source, language).front();
  const bool is_single = !is_folder(source.path);
  if (is_single && gathered.files().size() == 1) {
    contents.accepted = gathered.files();
    return;
  }
  const char* python_start =
      request.format == PackageFormat::icpc_legacy ? "main.py" : "__main__.py";
  for (const auto& [name, text] : gathered.files()) {
    const bool starts = is_single && name == first && name.ends_with(".py");
    contents.accepted[concat(fit_name(source.path.stem().string()), '/',
                             starts ? python_start : name)] = text;
  }
}

/// Its first group is the title.
std::optional<format::Match> title_in_statement(std::string_view text, bool is_markdown) {
  std::optional<format::Match> title =
      format::find(text, is_markdown ? R"(^\s*# +([^\n]*?)[ #]*\n)"
                                     : R"(\\(?:problemname|begin\{problem\})\{([^{}\n]+)\})");
  const bool is_a_section =
      title &&
      format::has(title->groups[1], "^(?i:(problem )?statement|problem|description|input)$");
  return is_a_section ? std::nullopt : title;
}

void add_statement(Contents& contents, const tester::Parts& parts, const FolderPackaging& request) {
  std::string text = tester::with_last_line_end(statement_of(parts));
  const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
  const std::string name = printable(parts.statement.string());
  const bool is_markdown = parts.statement.extension() == ".md";
  const bool is_latex = parts.statement.extension() == ".tex";
  const std::optional<format::Match> own_title = title_in_statement(text, is_markdown);
  if (own_title && parts.title.empty()) {
    contents.title = printable(own_title->groups[1]);
  }
  if (text.empty()) {
    request.warn("there is no statement, so the package's has only the title");
  } else if (has("\\includegraphics") || has("\\illustration") || has("\\input{") || has("![")) {
    request.warn(concat("the pictures and other files that ", name, " uses are left out"));
  }
  // Polygon's LaTeX needs a style file that no ICPC tool has.
  if (is_latex && !has("\\begin{problem}")) {
    for (const auto& [constant, value] : parts.context.constants) {
      text = replaced(std::move(text), concat("\\constant{", constant, '}'), value);
    }
    const std::string title = latex_of_text(contents.title, "", false);
    contents.latex = has("\\problemname") ? replaced(text, "\\problemname{}", title) : title + text;
    return;
  }
  if (is_latex) {
    request.warn(
        concat("the commands of ", name,
               ", but for its formulas, are shown as text in problem.en.tex: edit that file"));
  }
  // A judge prints the title itself.
  const std::string body = is_markdown && own_title ? text.substr(own_title->end) : text;
  contents.latex = latex_of_text(contents.title, body, is_markdown);
  contents.plain_text = text;
  contents.markdown = is_markdown ? text : "";
}

void require_packable(const tester::FolderProblem& folder, PackageFormat format) {
  const tester::Parts& parts = folder.parts();
  if (folder.problem().suite.judge_tests == 0) {
    throw UsageError{
        "there is no test to package: give --sample FILE, or --gen PROGRAM and --brute PROGRAM"};
  }
  if (!parts.input_file.empty() || !parts.output_file.empty()) {
    throw UsageError{
        concat("solutions use the file ",
               in_quotes(parts.input_file.empty() ? parts.output_file : parts.input_file),
               ", but a package has only standard input and output")};
  }
  if (format == PackageFormat::oj && parts.interactor) {
    throw UsageError{concat("--format oj cannot hold the interactor ",
                            printable(parts.interactor->source.path.string()))};
  }
}

void warn_of_what_oj_lacks(const Contents& contents, const tester::Parts& parts,
                           const FolderPackaging& request) {
  const auto any_test = [&](const auto& has) { return std::ranges::any_of(contents.tests, has); };
  if (parts.checker) {
    request.warn(concat("the checker ", printable(parts.checker->source.path.string()),
                        " is left out: give oj --judge-command 'quod check FOLDER'"));
  } else if (any_test([](const PackagedTest& test) {
               return joined(test.arguments.checker, " ").find("float_") != std::string::npos;
             })) {
    request.warn("the tolerance is left out: give oj --judge-command 'quod check FOLDER'");
  }
  if (any_test([](const PackagedTest& test) { return !test.arguments.solution.empty(); })) {
    request.warn("the tests' arguments for the solution are left out");
  }
}

}  // namespace

Contents contents_of(const tester::FolderProblem& folder, tester::Toolchain& toolchain,
                     const FolderPackaging& request) {
  require_packable(folder, request.format);
  folder.problem().oracle->check_itself();
  const tester::Parts& parts = folder.parts();
  Contents contents{.title = printable(request.title),
                    .limits = folder.problem().limits,
                    .is_interactive = parts.interactor.has_value()};
  if (request.format == PackageFormat::oj) {
    add_folder_tests(contents, folder, toolchain, request);
    warn_of_what_oj_lacks(contents, parts, request);
    return contents;
  }
  if (parts.validators.empty() && folder.formats().stated() != nullptr) {
    contents.input_validators.push_back(with_build_script(
        "validate", bundled_format_validator(notation_of(*folder.formats().stated()))));
  }
  add_input_validators(contents, parts, toolchain, request);
  if (parts.checker || parts.interactor) {
    contents.output_validator = output_validator_of(parts, toolchain);
  }
  add_reference(contents, parts, toolchain, request);
  for (const std::filesystem::path& file : files_below(parts.included_files)) {
    contents.included[file] = tester::with_constants(read_whole_file(parts.included_files / file),
                                                     parts.context.constants);
  }
  add_statement(contents, parts, request);
  add_folder_tests(contents, folder, toolchain, request);
  if (std::ranges::all_of(contents.tests, &PackagedTest::is_sample)) {
    request.warn("every test is a sample, and judges' tools want a secret one: give --gen PROGRAM");
  }
  return contents;
}

}  // namespace quod
